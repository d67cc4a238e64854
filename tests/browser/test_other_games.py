import re

from playwright.sync_api import expect

from tests.browser.phone import SHARE_SHEET, shared


def test_search_follows_the_game_that_the_reader_came_from(page):
    first = page.locator("[data-results] a").first
    for start, label in (("larger-than-life/", "Larger Than Life"), ("rules/", "HERO")):
        page.goto(start)
        page.get_by_role("navigation", name="Site").get_by_role("link", name="Search").tap()
        page.locator(".search input").fill("knockback")
        expect(first).to_have_text(re.compile(f"^Knockback {label}"))
        page.reload()
        expect(first).to_have_text(re.compile(f"^Knockback {label}"))


def test_a_squad_is_counted_down_and_shared_with_its_games_title(page):
    page.add_init_script(SHARE_SHEET)
    page.goto("tools/larger-than-life-goon-squad/?power=6&fast=true&hits=1")
    expect(page.locator("[data-key=power]")).to_have_attribute("data-value", "4")
    page.locator("[name=broke_hits]").fill("1")
    expect(page.locator("[data-key=power]")).to_have_attribute("data-value", "1")
    assert "Larger Than Life, Goon Squads" in str(shared(page, "Share this result"))


def test_a_term_of_a_game_without_pages_leads_to_its_rule_by_title(page):
    page.goto("hero-builder/beyond/hb-missing-rules/")
    page.locator("a.term", has_text="Power Points").tap()
    expect(page.get_by_role("dialog").get_by_role("link")).to_have_text("Small Power")
