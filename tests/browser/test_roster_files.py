"""Files and links, good and bad, through the roster."""

import json
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.phone import place
from tests.browser.store import add, call, character, everything, roster, saved

SAMPLES = Path(__file__).parents[1] / "rules_core/saved/samples"
HERO = json.loads((SAMPLES / "character-1.json").read_bytes())
MARKUP = '<img src=x onerror="throw 1"> & נוגה 稲妻'


def open_file(page, content):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    picker = page.locator("input[type=file]").first
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": data})
    return page.locator(".roster-notice")


def link_to(content):
    return "https://example.org/characters/sheet/#c=" + urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def test_a_backup_restores_everything_and_overwrites_nothing(page):
    backup = json.loads((SAMPLES / "backup-1.json").read_bytes())
    page.goto("characters/")
    expect(open_file(page, backup)).to_contain_text("Added")
    expect(roster(page)).to_have_text([HERO["name"]])
    expect(page.get_by_text("Deleted (1)")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up").tap()
    again = json.loads(download.value.path().read_bytes())
    by_id = {each["id"]: each for each in again["documents"]}
    assert by_id == {each["id"]: each for each in backup["documents"]}
    assert (again["deleted"], again["logs"]) == (backup["deleted"], backup["logs"])

    call(page, "documents", "saveDocument", {**HERO, "name": MARKUP}, 1)
    expect(open_file(page, backup)).to_contain_text(f"differs: {HERO['name']}.")
    expect(roster(page)).to_have_text([HERO["name"], MARKUP])
    expect(page.locator("img.roster-face")).to_have_count(2)
    before = everything(page)
    expect(open_file(page, HERO)).to_have_text(f"Already here: {HERO['name']}.")
    assert everything(page) == before

    page.get_by_label(f"Actions for {MARKUP}").tap()
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(MARKUP)
    assert saved(page, HERO["id"])["document"]["name"] == MARKUP


def test_a_backup_too_large_to_open_is_made_in_parts(page):
    page.goto("characters/")
    sizes = page.evaluate("""async () => {
        const { addDocument } = await import("../assets/js/store/documents.js");
        for (const id of "abc") await addDocument({ format: "segment-twelve/note", id, text: "é".repeat(2e6) });
        const texts = await (await import("../assets/js/store/backup.js")).backupTexts();
        return texts.map((text) => JSON.parse(text).documents.length);
    }""")
    assert sizes == [2, 1]


def test_bad_files_and_links_say_why_and_leave_the_roster_alone(page):
    page.goto("characters/")
    add(page, id="a", name="Safe")
    before = everything(page)
    many = character(id="b", entries=[{"id": str(each), "custom": {"name": "x"}} for each in range(1001)])
    half_good = {"format": "segment-twelve/backup", "version": 1, "documents": [HERO, character(id="c", name=7)]}
    for content, words in [
        (b" " * 10_000_001, "over the limit of 10 MB"),
        (json.dumps(HERO).encode()[:-40], "cut off or damaged at line 1"),
        (b"", "is empty"),
        (b'{"a":' * 100_000, "nests more than"),
        ({**HERO, "version": 2}, "saved by a newer release"),
        (many, "1,001 entries"),
        (half_good, "Document 2 of the backup"),
    ]:
        expect(open_file(page, content)).to_contain_text(words)

    link = call(page, "links", "characterLink", {**HERO, "name": MARKUP})
    assert call(page, "links", "readCharacterLink", f"Look: {link}.") == {**HERO, "name": MARKUP}
    page.get_by_role("link", name="Scan or paste").tap()
    for pasted, words in [
        (link[:-2], "cut off or damaged"),
        (link_to(b" " * 50_000_000), "over the limit of 10 MB"),
        (link[: len(link) // 2], "cut off or damaged"),
        (link_to(json.dumps({**HERO, "version": 2}).encode()), "saved by a newer release"),
        ("hello", "not a link to"),
    ]:
        page.get_by_label("Paste a link").fill(pasted)
        page.get_by_role("button", name="Read", exact=True).tap()
        expect(page.locator(".roster-notice")).to_contain_text(words)
    assert everything(page) == before

    page.get_by_label("Paste a link").fill(call(page, "links", "characterLink", character(id="a", name=MARKUP)))
    page.get_by_role("button", name="Read", exact=True).tap()
    page.get_by_role("link", name="Look first").tap()
    page.get_by_role("button", name="Save a copy").tap()
    page.wait_for_url("**/sheet/?id=*")
    place(page, "Characters").tap()
    expect(roster(page)).to_have_text([MARKUP, "Safe"])


def test_a_portrait_is_stored_small_and_a_bad_one_changes_nothing(page):
    page.goto("characters/")
    size, refusal = page.evaluate("""async () => {
        const { loadPortrait, savePortrait } = await import("../assets/js/store/portraits.js");
        const photo = new OffscreenCanvas(1280, 960);
        photo.getContext("2d");
        await savePortrait("a", await photo.convertToBlob());
        const refusal = await savePortrait("a", new Blob(["words"])).catch((error) => error.message);
        const image = Object.assign(new Image(), { src: await loadPortrait("a") });
        await image.decode();
        return [[image.width, image.height], refusal];
    }""")
    assert size == [640, 480]
    assert "not a picture" in refusal
