from playwright.sync_api import expect

from tests.browser.test_campaigns import link_to
from tests.rules_core.hero4.fight.table import character

MARKUP = '<img id="injected">'


def column(page, key):
    cells = page.locator(f'.matchup-rows [data-key="{key}"][data-value]')
    return cells.evaluate_all("(cells) => cells.map((each) => Number(each.dataset.value))")


def test_a_pasted_hero_is_ranked_sorted_and_opened_in_odds(page):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto("fights/matchups/")
    page.get_by_label("Target", exact=True).select_option(index=1)
    page.get_by_label("Attacker", exact=True).select_option("link")
    pasted = page.get_by_label("Attacker's link")
    pasted.fill("nonsense")
    expect(page.get_by_role("alert")).to_contain_text("not a character's share link")
    hero = character(MARKUP, "14d6 EB vs ED", "+2 with all combat", dex=23) | {"id": "hero"}
    pasted.fill("#c=" + link_to(hero).rpartition("=")[2])
    first = page.locator(".matchup-rows button").first
    expect(first).to_contain_text("14d6")
    expect(page.locator(".matchups [role=status]")).to_contain_text(MARKUP)
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    near = first.locator('[data-key="hit"]').text_content()
    page.get_by_label("Range", exact=True).fill("20")
    expect(first.locator('[data-key="hit"]')).not_to_have_text(near)
    first.tap()
    expect(page.get_by_role("dialog")).to_contain_text("Range 20")
    page.get_by_role("link", name="Open one hit in Odds").tap()
    expect(page.locator("[name=dice]")).to_have_value("14d6")

    page.go_back()
    expect(page.get_by_label("Range", exact=True)).to_have_value("20")
    by_dcv = page.get_by_role("button", name="Sort by Your DCV")
    by_dcv.tap()
    expect(by_dcv).to_have_attribute("aria-pressed", "true")
    values = column(page, "dcv")
    assert values == sorted(values, reverse=True)
    assert values[0] > values[-1]
