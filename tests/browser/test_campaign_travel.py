"""A campaign travels as a QR code, a file or a backup, and every way to build a character follows it."""

from random import Random

from playwright.sync_api import expect

from site_plugins.project import ROOT
from tests.browser.store import call, everything
from tests.browser.test_campaigns import campaign, go, link_to, paste, press, result
from tests.browser.test_sharing import READ_QR
from tests.rules_core.hero4.characters.write_ups.reading import sample

OPTIONS = {"powers/energy-blast.parts.dice.points": 6, "characteristics/dex.cost": 2}


def send(page, name):
    press(page, f"Actions for {name}")
    press(page, "Send to the table")


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).tap()
    return download.value.path()


def test_a_campaign_arrives_whole_by_qr_code_by_file_and_from_a_backup(new_page):
    gm, player = new_page(), new_page()
    small = campaign(options=OPTIONS, notes={"haymaker": "Zoë shouts it first."})
    large = campaign(id="saga", name="Saga", notes={rule: Random(rule).randbytes(2400).hex() for rule in "abcd"})
    gm.goto("campaigns/")
    player.goto("campaigns/")
    for each in (small, large):
        call(gm, "documents", "addDocument", each)
    gm.reload()

    send(gm, "Saga")
    expect(gm.get_by_role("dialog")).to_contain_text("too large for a link")
    expect(gm.get_by_role("button", name="Send the link")).to_have_count(0)
    player.locator("[type=file]").set_input_files(downloaded(gm, "Save as a file"))
    press(player, "Accept and use it")
    expect(player.locator("[data-campaign]")).to_have_text("Saga")
    assert [each["document"] for each in everything(player)] == [large]

    send(gm, "The Docks")
    press(gm, "Show a QR code")
    gm.evaluate((ROOT / "node_modules/jsqr/dist/jsQR.js").read_text("utf-8"))
    paste(player, gm.get_by_role("img", name="QR code").evaluate(READ_QR))
    press(player, "Accept and use it")
    expect(player.locator("[data-campaign]")).to_have_text("The Docks")

    go(player, "characters/")
    backup = downloaded(player, "Back up")
    gm.get_by_role("dialog").get_by_label("Close").tap()
    for each in (small, large):
        call(gm, "documents", "deleteDocument", each["id"])
        call(gm, "documents", "eraseDocument", each["id"])
    assert everything(gm) == []
    go(gm, "characters/")
    gm.locator("input[type=file]").first.set_input_files(backup)
    expect(gm.locator(".roster-notice")).to_contain_text("Added")
    assert {each["document"]["id"]: each["document"] for each in everything(gm)} == {"docks": small, "saga": large}


def test_the_builders_the_audit_and_the_printed_sheet_follow_the_campaign(page):
    page.goto(link_to(campaign(options=OPTIONS)))
    press(page, "Accept and use it")
    named = page.locator("[data-campaign]")
    expect(named).to_have_text("The Docks")

    go(page, "hero4/start/first-fight/")
    expect(page.locator(".campaign-caveat")).to_contain_text("are the book's")
    go(page, "tools/cost/")
    page.fill("[name=power]", "10d6 EB")
    expect(result(page, "active")).to_have_attribute("data-value", "60")
    expect(page.locator(".campaign-caveat")).to_have_count(0)

    go(page, "characters/new/")
    page.get_by_role("link", name="Blaster").tap()
    # Its 12d6 cost 12 more, and its DEX 23 costs 13 less.
    expect(page.locator(".guide-bar [role=status]")).to_contain_text("249 of 250")
    expect(named).to_have_text("The Docks")

    go(page, "characters/import/")
    page.get_by_label("Write-up").fill(sample("glasswind"))
    press(page, "Check it")
    expect(result(page, "characteristics")).to_have_text("100")
    expect(named).to_have_text("The Docks")
    press(page, "Save")
    page.wait_for_url("**/sheet/**")
    go(page, f"characters/print/?{page.url.partition('?')[2]}")
    page.emulate_media(media="print")
    expect(page.locator(".paper-totals")).to_contain_text("Total cost238")
    expect(page.locator(".paper").first).to_contain_text("The Docks")
