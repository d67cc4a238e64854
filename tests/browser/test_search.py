import re

from playwright.sync_api import expect

from tests.browser.phone import SHARE_SHEET, shared


def test_a_search_link_lists_title_chapter_and_snippet_without_python(page):
    page.route(re.compile("pyodide|python"), lambda route: None)  # Left hanging, as on a slow line.
    page.goto("search/?q=haymakr")
    first = page.locator("[data-results] a").first
    expect(first).to_have_text(re.compile(r"^Haymaker HERO · Maneuvers, p\. \d+ \w+.{30}"))
    first.tap()
    expect(page.locator("h1")).to_have_text("Haymaker")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("haymakr")


def test_typing_searches_and_the_query_stays_text(page):
    held = []
    page.route("**/components/search.js", lambda route: held.append(route))
    page.add_init_script(SHARE_SHEET)
    with page.expect_request("**/components/search.js"):
        page.goto("search/", wait_until="domcontentloaded")
    page.get_by_role("searchbox").fill("knock back")  # Before the script has come.
    held[0].continue_()
    expect(page.locator("[data-results] a").first).to_have_text(re.compile("^Knockback HERO · Damage, p"))
    expect(page).to_have_url(re.compile(r"\?q=knock\+back$"))
    assert shared(page, "Share this page")["url"] == page.url
    page.get_by_role("searchbox").fill("<xqzzy>")
    expect(page.locator(".search [role=status]")).to_contain_text("“<xqzzy>”")
