"""Work in hand when Python dies, a release arrives or storage is denied."""

import shutil

from playwright.sync_api import expect

from rules_core.games import GAMES
from site_plugins.bundle.release import write_service_worker
from tests.browser.harness import serve
from tests.browser.phone import store_site
from tests.browser.test_offline_releases import Hosting, look_for_update
from tests.browser.test_sheet_page import NAVIGATE, START, add, button
from tests.browser.test_tools import result
from tests.browser.tracker import GM

ROLL = "tools/roll/?dice=2d6&faces=3,4"
THUG = "Thug SPD 2 DEX 11"
# The worker does the work of a call that mentions `word`, and dies before it answers.
CRASH = """(word) => {
    const post = postMessage;
    self.postMessage = (message) => {
        if (message.stopped || message.reply?.includes(word)) throw new RangeError("Out of memory");
        post(message);
    };
}"""
DENY_STORAGE = """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(self, name, { get() { throw new DOMException("Denied", "SecurityError"); } });
}"""


def type_stat_line(gm):
    gm.tap("Add combatants", gm.page)
    gm.tap("Add from a stat line")
    gm.sheet.get_by_label("Stat line").fill(THUG)


def test_one_python_serves_every_page_and_its_death_in_mid_call_loses_nothing(page, site):
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    gm = GM(page, "Docks")
    fight = page.url
    page.evaluate(NAVIGATE, site + ROLL)
    expect(result(page, "total")).to_have_attribute("data-value", "7")
    assert len(workers) == 1

    workers[-1].evaluate(CRASH, "margin")
    page.fill("[name=target]", "9")
    expect(page.locator(".tool-failure")).to_contain_text("Python stopped")
    button(page, "Try again").tap()
    expect(result(page, "margin")).to_have_attribute("data-value", "2")

    page.evaluate(START)
    workers[-1].evaluate(CRASH, '"document"')
    add(page, "Acrobatics")
    expect(page.get_by_role("alert")).to_contain_text("Python stopped")
    expect(page.get_by_label("Add anything")).to_have_value("Acrobatics")
    button(page, "Add").tap()
    expect(page.locator("[data-entry]")).to_have_count(1)

    page.evaluate(NAVIGATE, fight)
    type_stat_line(gm)
    workers[-1].evaluate(CRASH, "Thug")
    gm.tap("Do it")
    expect(gm.sheet.get_by_role("alert")).to_contain_text("Python stopped")
    assert gm.step == 0
    gm.tap("Do it")
    gm.closed()
    assert (gm.step, len(workers)) == (1, 4)


def test_an_update_from_another_tab_loses_no_line_write_up_or_fight(new_page, built_site, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "site", ignore=shutil.ignore_patterns(*GAMES, "manual"))
    write_service_worker(folder)
    hosting = Hosting(folder)
    with serve(folder, host=hosting.handler()) as address:
        sheet = new_page(snapshot=False, base_url=address, service_workers="allow")
        store_site(sheet, "characters/")
        sheet.evaluate(START)
        sheet.get_by_label("Add anything").fill("8d6 Energy Bl")
        gm = GM(sheet.context.new_page(), "Docks")
        type_stat_line(gm)
        importing = sheet.context.new_page()
        importing.goto("characters/import/")
        importing.get_by_label("Write-up").fill("Glasswind\n15 STR 5")

        hosting.publish(one="second")
        assert look_for_update(importing) == "installed"
        with sheet.expect_event("load"), importing.expect_event("load"):
            button(importing, "Update").tap()
        expect(importing.get_by_label("Write-up")).to_have_value("Glasswind\n15 STR 5")
        importing.close()
        expect(sheet.get_by_label("Add anything")).to_have_value("8d6 Energy Bl")
        with gm.page.expect_event("load"):
            gm.tap("Do it")
        expect(gm.page.locator(".tracker-row")).to_contain_text("Thug")
        sheet.context.close()


def test_with_storage_denied_each_list_says_what_to_do_and_the_tools_work(page, site):
    page.add_init_script(DENY_STORAGE)
    page.goto("./")
    for address, adding in (("characters/", None), ("fights/", "New fight"), ("campaigns/", "New campaign")):
        page.evaluate(NAVIGATE, site + address)
        expect(page.get_by_role("alert")).to_contain_text("Allow site data")
        if adding:
            button(page, "Dismiss").tap()
            button(page, adding).tap()
            expect(page.get_by_role("alert")).to_contain_text("Allow site data")
    page.evaluate(NAVIGATE, site + ROLL)
    expect(result(page, "total")).to_have_attribute("data-value", "7")
    button(page, "Report a problem").tap()
    assert "SecurityError: Denied" in page.get_by_role("textbox", name="Report").input_value()
