"""Importing a write-up at phone size, with no network."""

import re

from playwright.sync_api import expect

from tests.browser.test_tools import MARKUP, press
from tests.rules_core.hero4.characters.write_ups.reading import sample

TEXT = (
    sample("glasswind")
    .replace("5u      10d6 Energy Blast", "6u      10d6 Energy Blast")
    .replace("Enhanced Senses (Infrared Vision)", "Glassy stare")
)


def test_a_write_up_is_audited_corrected_and_saved_offline(offline_phone):
    page = offline_phone
    page.goto("characters/import/")
    box, problems = page.get_by_label("Write-up"), page.locator(".import-bar [role=status]")
    picker = page.locator(".import input[type=file]")
    picker.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG\r\n\x1a\n" + bytes(40)})
    expect(page.get_by_role("alert")).to_contain_text("Save As")
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        text = TEXT.replace("Glasswind", f"Zoë’s {encoding}").replace("1/2", "½")
        content = text.replace("\n", "\r\n").encode(encoding)
        picker.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": content})
        expect(box).to_have_value(text)
        expect(problems).to_have_text("2 problems")

    box.fill(pasted := TEXT.replace("Show-off", MARKUP.replace("\n", " ")).replace("KS: Stained Glass 11-", "Lore"))
    page.reload()
    expect(box).to_have_value(pasted)
    press(page, "Check it")
    differences = page.get_by_role("region", name="Differences")
    expect(differences.locator(".import-row").first).to_contain_text(re.compile("Printed 6 Rules 5.*50 / 10"))
    page.get_by_label("Power level").select_option("heroic")
    expect(page.locator("[data-key=characteristics]")).not_to_have_text("113")
    page.get_by_label("Power level").select_option("superheroic")
    expect(page.locator("[data-key=characteristics]")).to_have_text("113")
    differences.locator(".import-row", has_text="Glassy stare").get_by_role("button").tap()
    page.get_by_label("Reword it").fill("Infrared Vision")
    press(page, "Cost it by the rules")
    expect(differences).not_to_contain_text("Glassy stare")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.locator("#injected").count() == 0

    press(page, "Save")
    expect(page.locator(".entry", has_text="10d6 Energy Blast")).to_contain_text("Printed as 6")
    expect(page.locator(".entry", has_text="Infrared Vision")).to_have_attribute("data-kind", "power")
    page.get_by_role("button", name=re.compile("^Lore")).tap()
    expect(page.locator(".import-source")).to_contain_text("printed cost 2")
    page.get_by_label("Reword it").fill("KS: Lore 11-")
    press(page, "Cost it by the rules")
    expect(page.locator(".entry", has_text="KS: Lore")).to_have_attribute("data-kind", "purchase")
