"""Printing a character and sending it elsewhere, at phone size."""

import json
import re

from playwright.sync_api import expect

from rules_core.hero4.characters.sheet.write_up.styles import write_up
from tests.browser.phone import SHARE_SHEET
from tests.browser.test_tools import MARKUP
from tests.rules_core.hero4.characters.write_ups.long_character import long_character
from tests.rules_core.hero4.characters.write_ups.reading import read_write_up, sample

STORE = """async (document) => {
    const { addDocument } = await import(new URL("../assets/js/store/documents.js", location));
    const { savePortrait } = await import(new URL("../assets/js/store/portraits.js", location));
    await addDocument(document);
    await savePortrait(document.id, await (await fetch("../assets/icons/icon-512.png")).blob());
}"""


def open_stored(page, document, place):
    page.goto("characters/")
    page.evaluate(STORE, document)
    go(page, f"{place}/?id={document['id']}")


def go(page, address):
    """Without a reload, so that Python starts once."""
    page.evaluate(
        "async ([site, to]) => (await import(`${site}assets/js/navigation.js`)).navigate(`${site}characters/${to}`)",
        [page.url.split("characters/")[0], address],
    )


def pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def saved(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).tap()
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def test_a_character_leaves_as_a_file_as_text_on_paper_and_by_link(new_page):
    page = new_page(color_scheme="dark")
    page.add_init_script(SHARE_SHEET)
    document = read_write_up(sample("glasswind"))
    open_stored(page, document, "sheet")
    page.get_by_role("button", name="Share or print").tap()
    name, text = saved(page, "Character file")
    assert (name, json.loads(text)) == ("Glasswind.json", document)
    for label, ending, style in (("Plain text", "txt", "text"), ("Markdown", "md", "markdown")):
        page.get_by_role("button", name=label).tap()
        assert saved(page, "Save as a file") == (f"Glasswind.{ending}", write_up(document, style))
        page.get_by_role("dialog", name=label).get_by_label("Close").tap()
    page.get_by_role("button", name="Share a link").tap()
    link = page.evaluate("window.shared.url")

    page.get_by_role("link", name="Print").tap()
    expect(page.locator(".paper-totals")).to_contain_text("Total cost250")
    expect(page.get_by_alt_text("Portrait")).to_be_visible()
    page.emulate_media(media="print")
    expect(page.locator(".paper td").first).to_have_css("color", "rgb(25, 23, 34)")
    assert [pages(page, paper) for paper in ("A4", "Letter")] == [1, 1]

    go(page, f"print/#{link.partition('#')[2]}")
    expect(page.get_by_role("heading", name="Glasswind")).to_be_visible()
    expect(page.get_by_alt_text("Portrait")).to_have_count(0)


def test_long_blank_and_missing_sheets_on_a_small_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 640})
    open_stored(page, long_character(MARKUP + "w" * 200, repeats=5), "print")
    expect(page.locator(".paper")).to_have_count(4)
    expect(page.locator("h1")).to_contain_text(MARKUP)
    assert page.locator("#injected").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    go(page, "print/")
    expect(page.locator(".paper.blank")).to_contain_text("STUN")
    assert not any(page.locator(".paper :is(dd, td.figure)").all_text_contents())
    assert [pages(page, paper) for paper in ("A4", "Letter")] == [2, 2]

    for address, message in (("?id=gone", "not stored on this device"), ("#c=eJy", "cut off or damaged")):
        go(page, f"print/{address}")
        expect(page.get_by_role("alert")).to_contain_text(message)
