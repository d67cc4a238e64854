"""An iPhone's notch, keyboard and number pad, as far as Chromium can stand in for them."""

from playwright.sync_api import expect

from tests.browser.test_sheet_page import START, add, button
from tests.browser.tracker import GM

TOP, BOTTOM, KEYBOARD = 47, 34, 336
HEIGHT = 844
# As on an iPhone, the page keeps its size and only the visual viewport shrinks.
COVER = """(covered) => {
    Object.defineProperty(visualViewport, "height", { value: innerHeight - covered, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
ZOOMING_BOXES = """() => [...document.querySelectorAll("input, select, textarea")]
    .filter((box) => parseFloat(getComputedStyle(box).fontSize) < 16).map((box) => box.outerHTML)"""


def iphone(new_page):
    page = new_page(reduced_motion="reduce")
    insets = {"top": TOP, "bottom": BOTTOM}
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    return page


def assert_clear(target, of):
    """It lies below the status bar and above the lowest `of` pixels, with nothing over it."""
    box = target.bounding_box()
    assert TOP <= box["y"] <= HEIGHT - of - box["height"], box
    assert target.evaluate(
        "(it, box) => it.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))", box
    )


def test_the_sheet_keeps_clear_of_the_notch_and_the_keyboard_and_takes_a_minus(new_page):
    page = iphone(new_page)
    page.goto("characters/")
    page.evaluate(START)
    strength = page.locator("input[aria-label=STR]")
    strength.fill("5")
    button(page, "Change the sign of STR").tap()
    expect(strength).to_be_focused()
    expect(page.locator("[data-characteristic=str] .entry-points")).to_have_text("-15")

    add(page, "8d6 Energy Blast")
    expect(page.locator("[data-entry]")).to_have_count(1)
    page.evaluate(COVER, KEYBOARD)
    assert_clear(page.locator(".builder-dock input"), of=KEYBOARD)
    page.evaluate(COVER, 0)
    button(page, "Stop adding").tap()
    page.locator("[data-entry] .entry-words").tap()
    editor = page.get_by_role("dialog", name="Edit entry")
    assert_clear(button(editor, "Done"), of=BOTTOM)
    box = editor.locator("input:not([type]):visible").last
    box.focus()
    page.evaluate(COVER, KEYBOARD)
    assert_clear(box, of=KEYBOARD)
    assert page.evaluate(ZOOMING_BOXES) == []
    page.evaluate(COVER, 0)
    button(editor, "Done").tap()
    assert_clear(page.locator("[data-total=left]"), of=BOTTOM)
    assert_clear(page.locator(".places a").first, of=BOTTOM)


def test_a_fights_forms_rise_above_the_keyboard_and_take_a_minus(new_page):
    page = iphone(new_page)
    gm = GM(page, "Docks")
    gm.tap("Add combatants", page)
    assert_clear(button(gm.sheet, "Done"), of=BOTTOM)
    gm.tap("Add from a stat line")
    line = gm.sheet.get_by_label("Stat line")
    line.fill("Thug SPD 2 DEX 11 STUN 20")
    page.evaluate(COVER, KEYBOARD)
    assert_clear(line, of=KEYBOARD)
    assert_clear(button(gm.sheet, "Do it"), of=KEYBOARD)
    assert page.evaluate(ZOOMING_BOXES) == []
    gm.tap("Do it")
    page.evaluate(COVER, 0)
    gm.closed()

    page.locator(".tracker-row").tap()
    gm.tap("STUN", exact=False)
    gm.tap("8")
    gm.tap("Change the sign")
    expect(button(gm.sheet, "Lose")).to_be_disabled()
    gm.tap("Set to")
    expect(page.locator(".tracker-row [data-pool=stun] b")).to_have_text("−8")
