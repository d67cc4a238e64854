"""The bars that stay on screen never cover what the keyboard has reached."""

from playwright.sync_api import expect

from tests.browser.store import call
from tests.rules_core.hero4.fight.table import character

IS_UNCOVERED = """(control) => {
    const box = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(box.left + box.width / 2, box.top + 20));
}"""


def expect_uncovered(control, hidden_at=5):
    control.evaluate("(control, top) => scrollBy(0, control.getBoundingClientRect().top - top)", hidden_at)
    assert not control.evaluate(IS_UNCOVERED)
    control.focus()
    assert control.evaluate(IS_UNCOVERED)


def test_the_focus_comes_out_from_under_a_bar(new_page):
    page = new_page(is_mobile=False, has_touch=False, viewport={"width": 1366, "height": 500})
    page.goto("characters/")
    hero = character("Ox", "10d6 Energy Blast")
    call(page, "documents", "putDocument", hero)
    page.goto(f"characters/play/?id={hero['id']}")
    expect_uncovered(page.get_by_label("Lower STUN"))

    page.goto("tools/cost/?power=10d6+EB")
    expect(page.locator('[data-key="real"]')).to_have_attribute("data-value", "50")
    expect_uncovered(page.get_by_role("link", name="Roll 10d6 damage"))

    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(f"characters/sheet/?id={hero['id']}")
    expect_uncovered(page.get_by_label("Background"), hidden_at=730)


def test_a_row_that_scrolls_sideways_shows_the_whole_of_its_focused_link(page):
    page.goto("gm-screen/")
    links = page.locator(".screen-controls .chips a:visible")
    expect(links.last).not_to_be_in_viewport()
    for link in links.all():
        link.focus()
        expect(link).to_be_in_viewport(ratio=0.99, timeout=2000)
