"""Sending a rule to someone else."""

from playwright.sync_api import expect

from site_plugins.project import ROOT
from tests.browser.phone import SHARE_SHEET, shared

RULE = "hero4/presence/presence-attacks/"
READ_QR = """(code) => {
  const pen = new OffscreenCanvas(400, 400).getContext("2d");
  pen.imageSmoothingEnabled = false;
  pen.drawImage(code, 0, 0, 400, 400);
  return jsQR(pen.getImageData(0, 0, 400, 400).data, 400, 400).data;
}"""


def test_shared_text_carries_the_answer_the_page_and_whose_word_it_is(page, site):
    page.add_init_script(SHARE_SHEET)
    page.goto(RULE)
    whole = shared(page, "Share this page")
    assert whole["url"] == site + RULE
    assert "Roll 1d6 per 5 PRE" in whole["text"]
    assert "HERO System 4th Edition, p. 170 (book), read with our rulings" in whole["text"]
    section = shared(page, "Share Repeating it")
    assert section["url"] == f"{site}{RULE}#repeating"
    assert "Each further try" in section["text"]
    ruling = shared(page, "Share When friends are inspired")
    assert "Friends are inspired at the third level" in ruling["text"]
    assert "(our ruling: When friends are inspired)" in ruling["text"]


def test_without_a_share_sheet_the_text_and_link_are_copied(new_page, site):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    page.goto(RULE)
    page.get_by_label("Share Effects").tap()
    expect(page.locator(".toast", has_text="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "p. 170" in copied
    assert copied.endswith(f"\n{site}{RULE}#effects")


def test_a_qr_code_reads_back_as_the_link(page, site):
    page.goto(RULE)
    page.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text("utf-8"))
    page.get_by_label("QR code for Effects").tap()
    assert page.get_by_role("img", name="QR code").evaluate(READ_QR) == f"{site}{RULE}#effects"


def test_a_glossary_term_is_shared_with_its_definition_and_page(page, site):
    page.add_init_script(SHARE_SHEET)
    page.goto("glossary/")
    term = shared(page, "Share Knockback (KB)")
    assert term["url"] == f"{site}glossary/#knockback"
    definition, source = term["text"].removeprefix("Knockback (KB). ").split("\n")
    expect(page.locator("#knockback + dd")).to_contain_text(definition)
    assert source.startswith("HERO System 4th Edition, p. 16")


def test_a_house_rule_is_never_cited_as_the_book(page):
    page.goto("tools/combat-proficiency/")
    expect(page.locator(".tool-source")).to_contain_text("Combat and You, Combat Proficiency (house rule")
    page.goto("tools/maneuver-damage/?str=30&maneuver=haymaker&opt.house-haymaker=true")
    expect(page.locator(".tool-source")).to_contain_text("house rule: Haymaker")
