"""Moving between pages without a reload."""

from playwright.sync_api import expect

from site_plugins.pages.library import Doc, Head
from site_plugins.pages.render import Site
from site_plugins.pages.templating import environment
from site_plugins.project import DOCS
from tests.browser.phone import place

RULE = "hero4/presence/presence-attacks/"


def test_pages_change_without_a_reload_and_back_restores_the_scroll(page, site):
    page.goto(RULE)
    page.evaluate("window.survivor = true; scrollTo(0, 700)")
    place(page, "Rules").tap()
    expect(page).to_have_title("Rules · Segment Twelve")
    expect(page.locator("main")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    page.locator("main a[href$='/attacks/']").tap()
    expect(page).to_have_url(f"{site}hero4/attacks/")
    page.evaluate("history.go(-2)")
    expect(page.locator("h1")).to_have_text("Presence Attacks")
    assert page.evaluate("[window.survivor, scrollY]") == [True, 700]


def test_a_link_that_changes_only_the_query_starts_the_page_afresh(page):
    page.goto("")
    page.get_by_role("searchbox").fill("presence attack")
    page.keyboard.press("Enter")
    expect(page.locator("[data-results] a").first).to_contain_text("Presence Attack")
    place(page, "Search").tap()
    expect(page.get_by_role("searchbox")).to_have_value("")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("presence attack")


def test_a_slow_page_does_not_replace_a_later_one(page, site):
    held = []
    page.route("**/rules/", lambda route: held.append(route))
    page.goto("about/")
    with page.expect_request("**/rules/"):
        place(page, "Rules").tap()
    with page.expect_event("requestfailed"):
        place(page, "Tools").tap()
    expect(page.locator("h1")).to_have_text("Tools")
    assert page.url == f"{site}tools/"


def test_a_moved_page_falls_back_to_a_real_load_and_lands_highlighted_on_its_anchor(page, site):
    moved = Doc(RULE.rstrip("/") + ".md", Head(title="Presence Attacks", summary="Moved."))
    redirect = environment().get_template("redirect.html").render(doc=moved, site=Site.read(DOCS), root="../")
    page.route("**/old/*", lambda route: route.fulfill(body=redirect, content_type="text/html"))
    page.goto("about/")
    page.locator("main a").first.evaluate("(link) => { link.href = '../old/?a=1#repeating'; link.click(); }")
    expect(page).to_have_url(f"{site}{RULE}?a=1#repeating")
    expect(page.locator("#repeating")).to_be_in_viewport()
    expect(page.locator("#repeating")).to_have_css("background-color", "rgb(255, 210, 38)")
