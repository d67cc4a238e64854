"""A GM writes a campaign on a phone and sends it, and the table plays by it."""

import json
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from rules_core import run
from rules_core.campaigns.document import FORMAT
from tests.browser.phone import SHARE_SHEET, place, shared
from tests.browser.store import add, everything, until

MARKUP = '"><img src=x id=injected>'
HAYMAKER = "hero4/maneuvers/haymaker/"
DCV = '.facts [data-figure="hero4/maneuvers/haymaker.dcv:signed"]'


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def go(page, address):
    """Changes page as a tap would, so that Python need not start again."""
    script = "async (to) => (await import('/table/assets/js/navigation.js')).navigate(`/table/${to}`)"
    page.evaluate(script, address)


def result(page, key):
    return page.locator(f'[data-key="{key}"]')


def campaign(**fields):
    return {"format": FORMAT, "version": 1, "id": "docks", "name": "The Docks", "options": {}, "notes": {}, **fields}


def link_to(document):
    return "campaigns/#campaign=" + urlsafe_b64encode(zlib.compress(json.dumps(document).encode())).decode().rstrip("=")


def paste(page, text):
    press(page, "Paste a link")
    page.get_by_label("Campaign link").fill(text)
    press(page, "Open")


def write_campaign(gm):
    gm.goto("campaigns/")
    press(gm, "New campaign")
    gm.get_by_label("Name", exact=True).fill("The Docks")
    gm.get_by_label("Filter the rules").fill("haymaker")
    gm.locator('[data-setting="house-haymaker"] input').check()
    gm.get_by_text("Costs and figures").tap()
    gm.get_by_label("Find a cost or a maneuver").fill("haymaker")
    figure = gm.locator('[data-setting="maneuvers/haymaker.ocv"]')
    figure.locator("input").fill("lots")
    expect(figure.get_by_role("alert")).to_contain_text("lots")
    figure.locator("input").fill("-2")
    gm.locator('[data-setting="maneuvers/haymaker.dcv"] input').fill("-3")
    gm.get_by_label("Find a cost or a maneuver").fill("")
    figure.locator("input").fill("")
    expect(figure).to_have_attribute("data-changed", "false")
    figure.locator("input").fill("-2")
    gm.get_by_text("Added maneuvers").tap()
    gm.get_by_label("New maneuver's name").fill("Dock Hook")
    press(gm, "Add")
    gm.locator('[data-setting="maneuvers/custom-dock-hook.ocv"] input').fill("3")
    press(gm, "Use it")
    expect(gm.locator("[data-campaign]")).to_have_text("The Docks")
    go(gm, HAYMAKER)
    press(gm, "Add a GM's note")
    gm.get_by_label("GM's note").fill(MARKUP)
    press(gm, "Save")
    expect(gm.locator('.campaign-rule[data-kind="note"] p')).to_have_text(MARKUP)
    expect(gm.get_by_role("button", name="Change the GM's note")).to_be_focused()
    go(gm, "campaigns/")
    press(gm, "Actions for Combat and You")
    press(gm, "Read its rules")
    expect(gm.locator("#house-haymaker")).to_contain_text("on in your campaign")
    expect(gm.locator("#house-sweep")).to_contain_text("off in your campaign")
    go(gm, "campaigns/")
    press(gm, "Actions for The Docks")
    press(gm, "Send to the table")
    press(gm, "Send the link")
    until(gm, "window.shared")
    return gm.evaluate("shared.url")


def test_a_link_changes_haymaker_on_its_page_and_in_the_tools_of_another_phone_offline(page, site, offline_phone):
    gm, player = page, offline_phone
    gm.add_init_script(SHARE_SHEET)
    player.add_init_script(SHARE_SHEET)
    player.goto(write_campaign(gm).removeprefix(site))
    expect(player.get_by_role("region", name="Preview")).to_contain_text(f"Haymaker: {MARKUP}")
    assert everything(player) == []
    press(player, "Accept and use it")
    expect(player.locator("[data-campaign]")).to_have_text("The Docks")

    go(player, HAYMAKER)
    expect(player.locator(DCV)).to_have_text("-3")
    expect(player.locator('.house-rule[data-option="house-haymaker"]')).to_be_visible()
    expect(player.locator('.campaign-rule[data-kind="note"] p')).to_have_text(MARKUP)
    expect(player.locator("#injected")).to_have_count(0)

    go(player, "tools/to-hit/")
    player.fill("[name=ocv]", "8")
    player.fill("[name=dcv]", "5")
    player.select_option("[name=maneuver]", label="Dock Hook")
    expect(result(player, "needs")).to_have_attribute("data-value", "17")
    player.select_option("[name=maneuver]", "haymaker")
    expect(result(player, "needs")).to_have_attribute("data-value", "12")
    sent = "tools/" + shared(player, "Share this result")["url"].split("/tools/")[1]
    assert "dock-hook" not in sent

    # At the same table, the result needs no remark. Under another campaign it keeps its number, and says so.
    go(gm, sent)
    expect(result(gm, "needs")).to_have_attribute("data-value", "12")
    expect(gm.locator("[name=maneuver] option", has_text="Dock Hook")).to_have_count(1)
    expect(gm.locator(".campaign-differs")).to_have_count(0)
    go(gm, link_to(campaign(id="other", name="Uptown", options={"maneuvers/haymaker.ocv": 1})))
    press(gm, "Accept and use it")
    expect(gm.locator("[data-campaign]")).to_have_text("Uptown")
    go(gm, sent)
    expect(gm.locator(".campaign-differs")).to_contain_text("not those of Uptown")
    expect(result(gm, "needs")).to_have_attribute("data-value", "12")
    press(gm, "Use my campaign")
    expect(result(gm, "needs")).to_have_attribute("data-value", "15")
    expect(gm.locator(".campaign-differs")).to_have_count(0)

    # The page needs no Python, and the book comes back whole.
    player.add_init_script("window.Worker = class {}")
    player.goto(HAYMAKER)
    expect(player.locator(DCV)).to_have_text("-3")
    go(player, "campaigns/")
    player.get_by_role("button", name="The book").tap()
    go(player, HAYMAKER)
    expect(player.locator(DCV)).to_have_text("-5")
    expect(player.locator(".campaign-bar")).to_have_count(0)


def test_damage_changes_nothing_and_an_update_reaches_sheets_and_the_party(page):
    first = campaign(edited=1, options={"power-level": "heroic", "base-points": 60})
    page.goto(link_to(first))
    press(page, "Accept and use it")
    expect(page.locator("[data-campaign]")).to_have_text("The Docks")
    paste(page, link_to(first)[:-9])
    expect(page.get_by_role("alert")).to_contain_text("cut off or damaged")
    damaged = json.dumps(campaign(options={"limit-spd": "fast"})).encode()
    page.locator("[type=file]").set_input_files({"name": "c.json", "mimeType": "application/json", "buffer": damaged})
    expect(page.get_by_role("alert")).to_contain_text("limit-spd")
    assert [each["document"] for each in everything(page)] == [first]

    options = first["options"] | {"limit-spd": 4, "characteristics/dex.cost": 2, "powers/flight.parts.inches.points": 3}
    paste(page, link_to(campaign(edited=2, options=options)))
    press(page, "Update and use it")
    expect(page.get_by_text("now follow The Docks")).to_be_visible()
    assert [each["document"]["options"] for each in everything(page)] == [options]

    blur = add(page, name="Blur", heroic=True, base_points=60, characteristics={"dex": 20, "spd": 5})
    go(page, f"characters/sheet/?id={blur['id']}")
    # DEX costs 20, not the book's 30. SPD costs 30, since its last point is past the heroic maximum.
    expect(page.locator("[data-panel=points] [data-key=characteristics]")).to_have_attribute("data-value", "50")
    go(page, "characters/new/")
    press(page, "Start blank")
    expect(page.locator("[data-panel=points] [data-key=base]")).to_have_attribute("data-value", "60")
    go(page, "campaigns/party/")
    expect(page.get_by_text("1 of 2 pass")).to_be_visible()
    expect(page.locator(".campaign-member", has_text="Blur")).to_contain_text("SPD is 5; the campaign's limit is 4.")

    flight = '10" Flight'
    active = str(run("cost", {"power": flight}, {"options": options})["active"])
    assert active != str(run("cost", {"power": flight})["active"])
    place(page, "Search").tap()
    page.get_by_role("searchbox").fill(flight)
    expect(result(page, "active")).to_have_attribute("data-value", active)
    page.get_by_role("link", name="Open in").tap()
    expect(page.locator(".tool").locator(result(page, "active"))).to_have_attribute("data-value", active)
    assert dict(parse_qsl(urlsplit(page.url).query))["opt.limit-spd"] == "4"

    # As if an older release had worked out the overlay.
    key = "seg12:/table/:campaign"
    stale = json.loads(page.evaluate("(key) => localStorage[key]", key))
    stale["overlay"]["name"] = "Stale"
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(stale | {"release": "old"})])
    page.reload()
    expect(page.locator("[data-campaign]")).to_have_text("The Docks")
