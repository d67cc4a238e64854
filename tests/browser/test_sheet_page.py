"""The sheet page, as a player uses it on a phone."""

import re
import shutil

import pytest
import yaml
from playwright.sync_api import expect

from site_plugins.project import ROOT
from tests.browser.harness import PHONE, Host
from tests.browser.phone import phone
from tests.browser.test_reading import SERIOUS_FINDINGS, SMALL_TARGETS

CASES = yaml.safe_load((ROOT / "tests/rules_core/hero4/characters/sheet/cases/whole.yaml").read_text("utf-8"))
CHARACTERS = [each for each in CASES if each["name"] in ("Glasswind", "Tamsin Quill")]
LOAD = f"const load = (path) => import('{Host.prefix}assets/js/' + path);"
START = f"""async () => {{ {LOAD}
    const modules = ["core.js", "store/documents.js", "site.js", "navigation.js"];
    const [core, store, site, pages] = await Promise.all(modules.map(load));
    const blank = await core.callCore("new_sheet", {{ id: store.newId() }});
    const {{ document: added }} = await store.addDocument(blank);
    await pages.navigate(site.siteUrl(`characters/sheet/?id=${{added.id}}`));
}}"""
NAVIGATE = f"""async (url) => {{ {LOAD} await (await load("navigation.js")).navigate(url); }}"""
LINK = f"""async () => {{ {LOAD}
    const id = new URLSearchParams(location.search).get("id");
    const stored = await (await load("store/documents.js")).loadDocument(id);
    return (await load("store/links.js")).characterLink(stored.document);
}}"""
HOLD_CORE = """() => {
    const [post, held] = [Worker.prototype.postMessage, []];
    Worker.prototype.postMessage = function (message) { held.push([this, message]); };
    window.releaseCore = () => {
        Worker.prototype.postMessage = post;
        for (const [worker, message] of held) worker.postMessage(message);
    };
}"""
MARKUP = "<img src=x onerror=alert(1)> 影"


@pytest.fixture(scope="module")
def tab(browser, site):
    """One page for all, since starting Python is most of a test's time."""
    context = browser.new_context(**PHONE, base_url=site, service_workers="block")
    page = context.new_page()
    page.goto("characters/")
    yield page
    context.close()


@pytest.fixture
def sheet(tab, watch):
    watch(tab.context)
    tab.evaluate(START)
    return tab


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def add(page, *lines):
    box = page.locator(".builder-dock input")
    for line in lines:
        box.fill(line)
        box.press("Enter")


def browse(page, adder, offer):
    button(page, adder).tap()
    page.locator(".builder-offers button").filter(has=page.get_by_text(offer, exact=True)).tap()
    return page.get_by_role("dialog", name="Edit entry")


def expect_totals(page, **totals):
    for key, value in totals.items():
        expect(page.locator(f"[data-panel=points] [data-key={key}]")).to_have_text(str(value))


def rows(page, section):
    return page.locator(f"[data-panel={section}] .entry-words > span")


def enter(page, character):
    """Each line has its cost in a column before it, which is left out."""
    page.get_by_label("Name", exact=True).fill(character["name"])
    page.get_by_label("Type", exact=True).select_option(character["type"])
    bought = []
    for line in character["lines"].splitlines():
        if stated := re.fullmatch(r"(\d+) +([A-Z]+) +\d+", line):
            page.locator(f"input[aria-label={stated[2]}]").fill(stated[1])
        else:
            bought.append(re.sub(r"^\d+", "", line))
    add(page, *bought)
    expect(page.locator("[data-entry]")).to_have_count(len(bought))


def expect_totals_of(page, character):
    characteristics, abilities, disadvantages = character["totals"]
    expect_totals(page, characteristics=characteristics, abilities=abilities, disadvantages=disadvantages)
    expect(page.locator("[data-total=left]")).to_have_text("0 Left")
    expect(page.locator("[data-total=problems]")).to_contain_text("Legal")


def test_two_characters_entered_offline_give_their_totals_and_survive_a_restart(playwright, installed, tmp_path, watch):
    profile, address = installed
    shutil.copytree(profile, tmp_path / "profile", ignore=shutil.ignore_patterns("Cache", "Singleton*"))
    with phone(playwright, tmp_path / "profile", address) as page:
        watch(page.context)
        page.goto("characters/")
        for character in CHARACTERS:
            page.evaluate(START)
            enter(page, character)
            expect_totals_of(page, character)
    with phone(playwright, tmp_path / "profile", address) as page:
        watch(page.context)
        page.goto("characters/")
        expect(page.get_by_role("link", name=re.compile("Glasswind|Tamsin Quill"))).to_have_count(2)
        for character in CHARACTERS:
            page.get_by_role("link", name=character["name"]).tap()
            expect_totals_of(page, character)
            page.go_back()


def test_an_entry_is_picked_edited_moved_copied_deleted_and_brought_back(sheet):
    add(sheet, "Acrobatics")
    button(sheet, "Stop adding").tap()
    editor = browse(sheet, "Add a Skill", "Stealth")
    editor.get_by_role("button", name="Raise").first.tap()
    expect(editor.locator("[data-key=points]")).to_have_text("5")
    button(editor, "Up").tap()
    button(editor, "Duplicate").tap()
    expect(rows(sheet, "skill")).to_have_text(["Stealth 12-", "Stealth 12-", "Acrobatics 11-"])
    button(editor, "Delete").tap()
    expect_totals(sheet, total=8)
    button(sheet, "Undo").tap()
    expect_totals(sheet, total=13)
    button(sheet, "Redo").tap()
    expect_totals(sheet, total=8)
    button(sheet, "5: working for Stealth 12-").tap()
    sheet.locator(".tool-working a").first.tap()
    expect(sheet.locator("main")).to_have_attribute("data-kind", "rule")
    sheet.go_back()
    button(sheet, "Undo").tap()
    expect_totals(sheet, total=13)


def test_a_keyboard_never_loses_its_place(new_page):
    page = new_page(is_mobile=False, has_touch=False)
    page.goto("characters/")
    page.evaluate(START)
    button(page, "Add a Power").press("Enter")
    page.keyboard.press("Escape")
    expect(button(page, "Add a Power")).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.type("energy b")
    expect(page.locator(".builder-offers button").first).to_contain_text("Energy Blast")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    button(page, "+ Limitation").press("Enter")
    expect(page.get_by_label("Find by name")).to_be_focused()
    page.keyboard.type("gestures\n")
    page.get_by_label("Remove Gestures").press("Enter")
    expect(button(page, "Lower Dice")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("[data-entry] .entry-words")).to_be_focused()
    page.keyboard.press("Enter")
    button(page, "Delete").press("Enter")
    expect(button(page, "Add a Power")).to_be_focused()


def test_a_framework_takes_slots_and_a_vehicle_charges_its_owner(sheet):
    editor = browse(sheet, "Add a Power", "Multipower")
    editor.get_by_label("Reserve", exact=True).fill("50")
    button(editor, "Done").tap()
    editor = browse(sheet, "Add a slot", "Energy Blast")
    editor.get_by_label("Line").fill("10d6 EB")
    editor.get_by_label("Fixed slot (ultra)").check()
    expect(editor.locator("[data-key=points]")).to_have_text("5u")
    button(editor, "Done").tap()
    browse(sheet, "Add a Perk", "New Vehicle")
    expect(sheet.get_by_role("heading", name="Vehicle Characteristics")).to_be_visible()
    add(sheet, '25" Flight')
    expect_totals(sheet, total=50)
    sheet.get_by_role("button", name="Back to Unnamed").tap()
    expect_totals(sheet, total=65)


def test_gear_has_settings_and_a_package_takes_members(sheet):
    add(sheet, "Package: Sailor", "Navigation", "Chainmail")
    button(sheet, "Stop adding").tap()
    rows(sheet, "gear").tap()
    sheet.get_by_label("Hit locations covered").fill("elbow")
    sheet.keyboard.press("Enter")
    expect(sheet.get_by_role("dialog")).to_contain_text("elbow")
    sheet.get_by_label("Hit locations covered").fill("9-13")
    button(sheet, "Done").tap()
    expect(rows(sheet, "gear")).to_contain_text("9-13")
    rows(sheet, "skill").tap()
    sheet.get_by_label("Part of").select_option(index=1)
    button(sheet, "Done").tap()
    expect(rows(sheet, "package").last).to_have_text("Navigation 11-")


def test_a_problem_can_be_waived_and_experience_pays_for_it(sheet):
    add(sheet, "21d6 EB")
    button(sheet, "Stop adding").tap()
    expect(sheet.locator("[data-total=left]")).to_have_text("5 Over")
    button(sheet, "Earn points with a Disadvantage").tap()
    expect(sheet.locator(".builder-offers")).to_contain_text("Hunted")
    button(sheet, "Stop adding").tap()
    sheet.get_by_label("GM allows it").check()
    expect(sheet.locator("[data-total=problems]")).to_contain_text("Legal")
    sheet.locator("[name=points]").fill("7")
    button(sheet, "Log an award").tap()
    expect(sheet.locator("[data-total=left]")).to_have_text("2 Left")
    sheet.get_by_role("button", name="Awarded").tap()
    line = sheet.get_by_role("form", name="Change this line")
    line.get_by_label("What for").fill("The heist")
    line.get_by_label("Points").fill("many")
    button(sheet, "Save").tap()
    expect(line.get_by_role("alert")).to_contain_text("many")
    line.get_by_label("Points").fill("9")
    button(sheet, "Save").tap()
    expect(sheet.locator("[data-total=left]")).to_have_text("4 Left")
    sheet.get_by_role("button", name="The heist Awarded").tap()
    line.get_by_label("Kind").select_option("spent")
    button(sheet, "Save").tap()
    sheet.get_by_role("button", name="The heist Spent").tap()
    expect(line.get_by_label("Kind")).to_have_value("spent")


def test_a_spare_fraction_of_speed_can_be_sold_and_kept_again(sheet):
    add(sheet, "DEX 18")
    button(sheet, "Stop adding").tap()
    box = sheet.get_by_label("Sell the spare fraction of SPD")
    box.tap()
    expect_totals(sheet, total=16)
    box.tap()
    expect_totals(sheet, total=24)


def test_a_shared_sheet_is_read_only_until_a_copy_is_saved(sheet):
    sheet.get_by_label("Name", exact=True).fill(MARKUP)
    add(sheet, "Acrobatics")
    expect_totals(sheet, total=3)
    original = sheet.url
    sheet.evaluate(NAVIGATE, sheet.evaluate(LINK))
    expect(button(sheet, "Save a copy")).to_be_visible()
    expect(sheet.locator("h1")).to_have_text(MARKUP)
    expect(sheet.locator("main :is(input, textarea):enabled")).to_have_count(0)
    button(sheet, "Save a copy").tap()
    expect(sheet.get_by_label("Name", exact=True)).to_have_value(MARKUP)
    assert sheet.url != original
    sheet.evaluate(NAVIGATE, "./#c=eJyr")
    expect(sheet.get_by_role("alert")).to_contain_text("cut off")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_sheet_is_accessible_and_fit_for_a_thumb(sheet, scheme):
    def faults():
        overflow = ["sideways scroll"] * sheet.evaluate("document.documentElement.scrollWidth > 320")
        return (
            overflow
            + sheet.evaluate(SERIOUS_FINDINGS)
            + [each for each in sheet.evaluate(SMALL_TARGETS) if "file" not in each]
        )

    sheet.emulate_media(color_scheme=scheme, reduced_motion="reduce")
    sheet.set_viewport_size({"width": 320, "height": 640})
    sheet.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    add(sheet, "Multipower, 60 point reserve", "u 14d6 EB, OAF", "30 PD Armor", "Secret Identity")
    sheet.locator(".builder-dock input").fill("flight")
    expect(sheet.locator(".builder-offers")).to_contain_text("Flight")
    assert faults() == []
    button(sheet, "Stop adding").tap()
    rows(sheet, "power").nth(1).tap()
    expect(sheet.get_by_label("Choose the Power")).to_be_visible()
    assert faults() == []
    sheet.set_viewport_size(PHONE["viewport"])


def test_a_slow_core_loses_no_typing_and_no_taps(sheet):
    sheet.evaluate(HOLD_CORE)
    name = sheet.get_by_label("Name", exact=True)
    name.press_sequentially("Ink Heron")
    button(sheet, "Raise STR").evaluate("(raise) => [1, 2, 3].forEach(() => raise.click())")
    box = sheet.locator(".builder-dock input")
    box.press_sequentially("Xyzzy\nStealth\nClimb")
    sheet.evaluate("releaseCore()")
    expect_totals(sheet, characteristics=3, abilities=3)
    expect(name).to_have_value("Ink Heron")
    expect(sheet.locator("h1")).to_have_text("Ink Heron")
    expect(sheet.locator(".builder-dock [role=alert]")).to_contain_text("Xyzzy")
    expect(box).to_have_value("Climb")
