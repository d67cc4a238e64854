"""How pages look and read on a phone."""

import pytest
from playwright.sync_api import expect

from site_plugins.project import ROOT

RULE = "hero4/presence/presence-attacks/"
LAYOUTS = ("", "rules/", "hero4/attacks/", RULE, "tools/", "glossary/", "rulings/", "saved/", "more/", "about/")
ANSWERED = {"search/?q=grab": "[data-results] a", "tools/damage/?dice=8d6&con=10&seed=1": ".tool-working"}
NARROW = {"width": 320, "height": 640}
NAVIGATE = "async ([site, url]) => (await import(`${site}assets/js/navigation.js`)).navigate(site + url)"

# Lays out each page's markup in one document, which is far quicker than loading it. A redirect has none.
WIDTHS = """async (urls) => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  const widths = [];
  for (const url of urls) {
    const main = new DOMParser().parseFromString(await (await fetch(url)).text(), "text/html").querySelector("main");
    for (const group of main?.querySelectorAll("details") ?? []) group.open = true;
    if (main) document.querySelector("main").replaceWith(main);
    widths.push(document.documentElement.scrollWidth);
  }
  return widths;
}"""
# Lists that grow with the site repeat one pattern, so their first few items stand for the rest.
SHORTEN_LISTS = """() => [".ruling", ".glossary > *", ".page-list li"]
  .flatMap((items) => [...document.querySelectorAll(items)].slice(12))
  .forEach((each) => each.remove())"""
# Links and dice within a sentence or a table are exempt, as in WCAG. A switch is tapped by its label,
# and a badge by the margin around it.
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, select, summary")]
  .filter((each) => each.checkVisibility() && getComputedStyle(each).display !== "inline")
  .filter((each) => !each.matches("[data-dice], label > [type=checkbox], .badge"))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 100))"""
SERIOUS_FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_layout_is_accessible_and_fit_for_a_thumb(new_page, site, scheme):
    page = new_page(color_scheme=scheme, viewport=NARROW)
    page.goto(RULE)
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    faults = {}
    for url in (*LAYOUTS, *ANSWERED):
        page.evaluate(NAVIGATE, [site, url])
        page.wait_for_selector(ANSWERED.get(url, "main"))
        page.evaluate(SHORTEN_LISTS)
        faults[url] = page.evaluate(SERIOUS_FINDINGS) + page.evaluate(SMALL_TARGETS)
    assert {url: found for url, found in faults.items() if found} == {}


def test_no_page_scrolls_sideways_at_320_px(new_page, built_site):
    page = new_page(viewport=NARROW)
    page.goto("")
    urls = [path.relative_to(built_site).as_posix() for path in built_site.rglob("index.html")]
    widths = dict(zip(urls, page.evaluate(WIDTHS, urls), strict=True))
    assert {url: width for url, width in widths.items() if width != 320} == {}


def test_rules_read_without_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("")
    page.get_by_role("navigation", name="Site").get_by_text("Rules").tap()
    page.locator("main a[href$='/presence/']").tap()
    page.locator("main a[href$='/presence-attacks/']").tap()
    expect(page.locator(".lead")).to_contain_text("1d6 per 5 PRE")
    expect(page.get_by_role("cell", name="Awed", exact=True)).to_be_visible()
    page.locator("a.term").first.tap()
    expect(page.locator("dt:target")).to_be_in_viewport()


def test_a_chosen_theme_is_in_place_before_any_module_runs(page):
    background = "getComputedStyle(document.body).backgroundColor"
    page.goto("about/")
    light = page.evaluate(background)
    page.get_by_label("Switch between light and dark").tap()
    dark = page.evaluate(background)
    page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    assert page.evaluate(background) == dark != light
    page.emulate_media(media="print")
    assert page.evaluate(background) == "rgb(255, 255, 255)"


def test_tapping_a_term_defines_it_in_place_and_leads_to_its_rule(page, site):
    page.goto(RULE)
    term = page.locator("a.term").first
    index = page.request.get("assets/rules.json").json()
    defined = index["terms"][term.get_attribute("href").partition("#")[2]]
    term.tap()
    expect(page.get_by_role("dialog")).to_contain_text(defined["definition"])
    assert page.url == site + RULE
    page.get_by_role("dialog").get_by_role("link").tap()
    expect(page.locator("h1")).to_have_text(index["rules"][defined["rule"].partition("#")[0]]["title"])
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_tapping_dice_rolls_them(page):
    page.goto("hero4/attacks/rolling-dice/")
    page.get_by_role("button", name="3d6", exact=True).first.tap()
    assert 3 <= int(page.locator("dialog [data-key=total]").get_attribute("data-value")) <= 18


def test_bookmarks_and_recent_pages_are_kept(page):
    page.goto(RULE)
    page.get_by_label("Bookmark this page").tap()
    page.goto("hero4/attacks/rolling-dice/")
    page.goto("")
    expect(page.get_by_role("region", name="Recent").get_by_role("link")).to_have_text(
        ["Rolling Dice", "Presence Attacks"]
    )
    page.goto("saved/")
    bookmarks = page.get_by_role("region", name="Bookmarks")
    expect(bookmarks.get_by_role("link")).to_have_text(["Presence Attacks"])
    bookmarks.get_by_label("Remove Presence Attacks").tap()
    page.reload()
    expect(bookmarks).to_contain_text("None yet")


def test_a_long_list_narrows_to_the_words_typed_or_else_offers_search(page, site):
    page.goto("tools/")
    page.get_by_label("Find a tool").fill("LIFE knockback")
    expect(page.locator(".page-list b:visible")).to_have_text(["Knockback Die"], ignore_case=True)
    expect(page.locator("main h2:visible")).to_have_count(1)
    page.get_by_label("Find a tool").fill("zeppelin")
    page.get_by_role("link", name="Search the whole site").tap()
    expect(page).to_have_url(f"{site}search/?q=zeppelin")
