"""The ways to start a character, at phone size."""

import re

from playwright.sync_api import expect

from rules_core.hero4.characters.sheet.session import apply_to_sheet
from tests.browser.test_tools import MARKUP, press

STORED = """async () => {
    const { loadDocument } = await import(new URL("../../assets/js/store/documents.js", location));
    return (await loadDocument(new URLSearchParams(location.search).get("id"))).document;
}"""


def opened(page):
    expect(page).to_have_url(re.compile(r"characters/sheet/\?id="))
    document = page.evaluate(STORED)
    return document, apply_to_sheet(document)["view"]


def test_the_guided_build_ends_in_a_legal_hero_and_a_reload_loses_nothing(page):
    page.goto("characters/new/")
    page.get_by_role("link", name="Blaster").tap()
    total = page.locator(".guide-bar [role=status]")
    expect(total).to_contain_text("250 of 250")
    press(page, "Next")
    page.get_by_label("A bag of tricks").tap()
    expect(total).to_contain_text("17 over")
    press(page, "Step 5, Finish")
    page.get_by_label("Hero's name").fill(MARKUP)

    page.reload()
    expect(total).to_contain_text("17 over")
    expect(page.get_by_label("Hero's name")).to_have_value(MARKUP)
    expect(page.get_by_role("button", name="Open my hero")).to_be_disabled()
    page.get_by_role("button", name=re.compile("Change “Agile”")).tap()
    expect(page.get_by_text("Your hero is legal")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    press(page, "Open my hero")

    document, view = opened(page)
    assert (document["name"], view["problems"], view["totals"]["total"]) == (MARKUP, [], 247)
    assert any("Flash" in each["text"] for each in view["entries"])
    assert page.locator("#injected").count() == 0


def test_a_ready_made_and_a_blank_sheet_open_in_the_editor(page):
    page.goto("characters/new/")
    page.get_by_text("Caisson", exact=True).tap()
    press(page, "Start from Caisson")
    document, view = opened(page)
    assert (document["name"], view["totals"]["total"]) == ("Caisson", 250)

    page.go_back()
    page.get_by_label("Character type").select_option("hero")
    press(page, "Start blank")
    assert opened(page)[1]["totals"]["left"] == 75
