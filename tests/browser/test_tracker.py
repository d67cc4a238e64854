import json

from playwright.sync_api import expect

from rules_core.saved.files import read_file
from tests.browser.store import call
from tests.browser.tracker import GM
from tests.rules_core.hero4.fight.table import character

MARKUP = '<img id="injected" src="x">'
FULL_DEVICE = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; null"


def test_a_fight_is_stored_step_by_step_undone_to_any_depth_and_backed_up(page):
    page.goto("fights/")
    link = call(page, "links", "characterLink", character(MARKUP, spd=4, dex=20))
    gm = GM(page, "Docks")
    gm.tap("Add combatants", page)
    gm.tap("A link")
    gm.sheet.get_by_label("share link").fill(link[:-9])
    gm.tap("Add from the link")
    expect(gm.sheet.get_by_role("alert")).to_contain_text("cut off")
    gm.sheet.get_by_label("share link").fill(link)
    gm.tap("Add from the link")
    expect(gm.sheet.get_by_role("status")).to_contain_text(f"{MARKUP} joins")
    gm.tap("Add from a stat line")
    gm.sheet.get_by_label("Stat line").fill("Thug x200 SPD 2 DEX 11")
    gm.tap("Do it")
    expect(gm.sheet.get_by_role("alert")).to_contain_text("the limit is 200")
    gm.sheet.get_by_label("Stat line").fill("Thug x2 SPD 2 DEX 11")
    gm.tap("Do it")
    gm.closed()

    gm.press("Start")
    for _ in range(24):
        gm.press("Next")
    reached = gm.now, gm.acting
    page.set_viewport_size({"width": 320, "height": 640})
    for part in ("Turn", "Combatants", "Log"):
        gm.tap(part, page)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    log = page.get_by_role("list", name="Log")
    expect(log).not_to_contain_text("joins")
    gm.tap("Earlier", page)
    expect(log).to_contain_text(f"{MARKUP} joins")
    expect(page.locator("#injected")).to_have_count(0)
    with page.expect_download() as download:
        gm.tap("Export as text", page)
    assert "Thug 1 to Thug 2 join. <http" in download.value.path().read_text()

    for _ in range(27):
        page.keyboard.press("Control+z")
    expect(page.locator(".tracker-page")).to_have_attribute("data-step", "0")
    page.reload()
    gm.settle()
    expect(page.get_by_label("Undo")).to_be_disabled()
    for _ in range(27):
        page.keyboard.press("Control+y")
    gm.settle()
    assert (gm.now, gm.acting) == reached

    gm.press("Undo")
    gm.press("Undo")
    gm.press("Hold")
    expect(page.get_by_label("Redo")).to_be_disabled()

    before = gm.step, gm.acting
    page.evaluate(FULL_DEVICE)
    gm.press("Next")
    expect(page.locator(".toast")).to_contain_text("no room left")
    assert (gm.step, gm.acting) == before

    page.goto("fights/")
    (text,) = call(page, "backup", "backupTexts")
    assert len(read_file(text.encode())["logs"][0]["events"]) == json.loads(text)["documents"][0]["at"] == 26
    page.get_by_label("Actions for Docks").tap()
    gm.tap("Duplicate")
    page.get_by_label("Actions for Docks", exact=True).tap()
    gm.tap("Delete")
    fights = page.get_by_role("list", name="Fights")
    expect(fights.locator("b")).to_have_text(["Docks (copy)"])
    expect(fights).to_contain_text("3 combatants")
