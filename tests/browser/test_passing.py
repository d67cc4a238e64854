"""A character and a campaign pass between two phones that have no signal."""

import json
import re

from playwright.sync_api import expect

from rules_core.hero4.fight.play_state import play_state
from rules_core.hero4.fight.session import apply_to_fight
from tests.browser.store import call, everything, until
from tests.browser.test_campaigns import MARKUP, campaign, go, link_to, press
from tests.rules_core.hero4.characters.write_ups.reading import read_write_up, sample

# Shows a picture a little blurred and askew, as a hand would hold it.
CAMERA = """() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 960, height: 720 });
    const pen = canvas.getContext("2d");
    let code;
    window.hold = (address) => void (code = Object.assign(new Image(), { src: address }));
    setInterval(() => {
        pen.reset();
        pen.fillRect(0, 0, 960, 720);
        pen.translate(480, 360);
        pen.rotate(0.1);
        Object.assign(pen, { imageSmoothingEnabled: false, filter: "blur(0.6px) contrast(0.7)" });
        if (code) pen.drawImage(code, -270, -270, 540, 540);
    }, 150);
    navigator.mediaDevices.getUserMedia = async () => (window.stream = canvas.captureStream());
}"""
FILM = """async (dialog) => {
    const codes = new Set();
    const count = Number(/of (\\d+)/.exec(dialog.textContent)?.[1] ?? 1);
    for (; codes.size < count; await new Promise(requestAnimationFrame))
        codes.add(dialog.querySelector("canvas").toDataURL());
    return [...codes];
}"""
FILE_SHEET = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => (window.sent = { name: file.name, text: await file.text() });
}"""
REFUSE = "() => { navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotAllowedError')) }"


def wounded(character, stun):
    state = apply_to_fight({}, {"do": "join", "character": character})["state"]
    document = play_state(state, "glasswind")
    document["combatant"]["stun_lost"] = stun
    return document


def kept(page, kind):
    return [each["document"] for each in everything(page) if each["document"]["format"] == f"segment-twelve/{kind}"]


def passed(sender):
    """The codes that the sender shows, and the file that it shares."""
    sender.evaluate(FILE_SHEET)
    sender.get_by_role("button", name="Pass to a phone").tap()
    codes = sender.get_by_role("dialog", name=re.compile("^Pass ")).evaluate(FILM)
    press(sender, "Send as a file")
    until(sender, "window.sent")
    return codes, sender.evaluate("window.sent")


def scan(page, codes):
    press(page, "Scan QR codes")
    for number, code in enumerate(reversed(codes), 1):
        page.evaluate("(code) => hold(code)", code)
        if number < len(codes):
            expect(page.get_by_text(f"{number} of {len(codes)} codes read")).to_be_visible()
    return page.get_by_role("region", name="Preview")


def open_file(page, text):
    go(page, "receive/")
    page.locator("[type=file]").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()})


def paste(page, text):
    page.get_by_label("Paste a link").fill(text)
    press(page, "Read")


def test_a_wounded_character_and_a_campaign_pass_by_codes_and_overwrite_nothing(offline_phones):
    sender, page = offline_phones(), offline_phones()
    hero, docks = read_write_up(sample("glasswind")), campaign(name=MARKUP, options={"hit-locations": True})
    play = wounded(hero, 7)
    sender.goto("characters/")
    for document in (hero, play, docks):
        call(sender, "documents", "putDocument", document)
    sender.get_by_label("Actions for Glasswind").tap()
    press(sender, "Share, print or export")
    codes, file = passed(sender)
    assert len(codes) > 1
    assert (file["name"], json.loads(file["text"])["documents"]) == ("Glasswind.txt", [hero, play])

    page.goto("receive/")
    page.evaluate(CAMERA)
    most = apply_to_fight({}, {"do": "join", "character": hero})["view"]["combatants"][0]["stun"]["most"]
    expect(scan(page, codes)).to_contain_text(f"STUN {most - 7} of {most}")
    until(page, "!stream.active")
    assert everything(page) == []
    press(page, "Keep it")
    expect(page.locator(".toast")).to_have_text("Added: Glasswind.")
    go(page, "receive/")
    assert (kept(page, "character"), kept(page, "play")) == ([hero], [play])

    worse = json.dumps({**json.loads(file["text"]), "documents": [hero, wounded(hero, 20)]})
    for text, outcome in ((file["text"], "Already here"), (worse, "Added as a copy"), (worse, "Already here")):
        open_file(page, text)
        expect(page.get_by_text("Yours stays as it is")).to_be_visible()
        press(page, "Keep it")
        expect(page.locator(".toast")).to_contain_text(outcome)
    go(page, "receive/")
    wounds = {each["owner"] == hero["id"]: each["combatant"]["stun_lost"] for each in kept(page, "play")}
    assert (wounds, len(kept(page, "character"))) == ({True: 7, False: 20}, 2)

    mine = campaign(name="My docks")
    call(page, "documents", "putDocument", mine)
    go(sender, "campaigns/")
    sender.get_by_label(f"Actions for {MARKUP}").tap()
    press(sender, "Send to the table")
    expect(scan(page, passed(sender)[0]).get_by_role("heading")).to_have_text(MARKUP)
    press(page, "Accept and use it")
    expect(page.get_by_text("now follow")).to_be_visible()
    assert {each["name"]: each["id"] == "docks" for each in kept(page, "campaign")} == {"My docks": True, MARKUP: False}


def test_any_link_can_be_pasted_and_trouble_says_what_to_do(page, site):
    page.goto("receive/")
    page.evaluate(REFUSE)
    press(page, "Scan QR codes")
    expect(page.get_by_role("alert")).to_contain_text("allow Camera")
    hero = link_to(read_write_up(sample("glasswind"))).replace("campaigns/#campaign=", "characters/sheet/#c=")
    for text, title in (
        (f"Glasswind {site}{hero}", "Glasswind"),
        (site + link_to(campaign()), "The Docks"),
        (f"See {site}hero4/maneuvers/haymaker/.", "Haymaker"),
    ):
        paste(page, text)
        expect(page.get_by_role("region", name="Preview").get_by_role("heading")).to_have_text(title)
        press(page, "Not now")
    for text, fault in (
        ("hello", "not a link to a Segment Twelve"),
        (site + hero[:-20], "cut off or damaged"),
        (f"{site}receive/#part=abcdefgh.1.1.abcdefgh", "do not match their checksum"),
    ):
        paste(page, text)
        expect(page.get_by_role("alert")).to_contain_text(fault)
    assert everything(page) == []
    paste(page, site.replace("/table/", "/another-copy/") + "tools/to-hit/?ocv=8&dcv=6")
    page.get_by_role("link", name="Open it").tap()
    expect(page.locator('[data-key="needs"]')).to_have_attribute("data-value", "13")
    assert page.url.startswith(f"{site}tools/to-hit/")
