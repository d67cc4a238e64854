"""The calculators' shared behavior, at phone size."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from playwright.sync_api import expect

from rules_core import run

MARKUP = '"><img src=x id=injected><script>alert(1)</script>'
FAILING = "postMessage({ stopped: 'No memory.' });"


def result(page, key):
    return page.locator(f'[data-key="{key}"]')


def fault(page, name):
    return page.locator(f'[data-field="{name}"] .tool-error')


def query(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_roll_is_made_once_and_kept_until_its_dice_change(page):
    rolled = run("roll", {"dice": "20d6", "seed": 5})
    faces = ",".join(map(str, rolled["faces"]))
    page.goto("tools/roll/?dice=20d6&seed=5")
    expect(result(page, "faces")).to_have_attribute("data-value", faces)
    expect(page.locator(".die")).to_have_count(20)
    assert query(page) == {"dice": "20d6", "faces": faces}

    page.reload()
    page.fill("[name=target]", "200")
    expect(result(page, "margin")).to_have_attribute("data-value", str(200 - rolled["total"]))
    expect(result(page, "success")).to_have_attribute("data-value", "true")

    page.fill("[name=dice]", "")
    page.locator("[name=dice]").press_sequentially("2d100")
    expect(page.get_by_text("Ready to roll")).to_be_visible()
    expect(page.locator("[data-key]")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(page.locator(".die")).to_have_count(2)
    press(page, "12d6")
    expect(page.locator(".die")).to_have_count(12)

    rolls = page.locator(".tool-history a")
    expect(rolls).to_have_count(3)
    rolls.last.click()
    expect(result(page, "faces")).to_have_attribute("data-value", faces)
    expect(rolls).to_have_count(3)
    press(page, "Clear")
    expect(rolls).to_have_count(0)


def test_typed_dice_survive_edits_and_the_roll_button_stays_out_of_the_link(page):
    page.goto("tools/presence-attack/")
    expect(result(page, "dice")).to_have_attribute("data-value", "4")
    press(page, "Roll")
    expect(result(page, "total")).to_be_visible()
    assert query(page).keys() == {"pre", "faces"}
    press(page, "Raise Attacker's PRE")
    expect(result(page, "total")).to_have_count(0)

    page.get_by_text("Real dice").click()
    page.fill("[name=faces]", "6 6 6 1")
    page.fill("[name=pre]", "25")
    expect(fault(page, "faces")).to_contain_text("needs 5 faces")
    page.fill("[name=pre]", "20")
    expect(result(page, "total")).to_have_attribute("data-value", "19")
    expect(result(page, "total")).to_be_in_viewport()

    page.evaluate("() => { navigator.share = async (content) => { window.shared = content; }; }")
    press(page, "Share this result")
    shared = page.evaluate("window.shared")
    assert shared["url"] == page.url
    assert re.match(r"A Presence Attack of 19 .*\nHERO System 4th Edition, p\. \d+ \(", shared["text"])


def test_a_link_may_use_any_spelling_and_its_faults_are_named_in_place(page):
    page.goto("tools/presence-attack/?PRE=30&bystander=1&situations=In Combat,suprise&repeets=2")
    expect(fault(page, "situations")).to_contain_text("Did you mean “surprise”?")
    expect(fault(page, "situations")).to_be_visible()
    expect(page.locator("[name=pre]")).to_have_value("30")
    expect(page.locator("[name=bystander]")).to_be_checked()
    expect(page.get_by_label("In combat")).to_be_checked()
    expect(page.locator("[data-key]")).to_have_count(0)

    page.get_by_label("suprise").click()
    expect(result(page, "dice")).to_have_attribute("data-value", "5")
    expect(page.get_by_text("Did you mean “repeats”?")).to_be_visible()
    assert query(page) == {"pre": "30", "bystander": "true", "situations": "in-combat"}


def test_nothing_in_a_link_becomes_markup(page):
    names = ("dice", "kind", "defense", "hardened", "__proto__", "constructor", MARKUP, f"opt.{MARKUP}")
    page.goto("tools/odds/?" + urlencode(dict.fromkeys(names, MARKUP)))
    expect(fault(page, "kind")).to_contain_text("<img src=x id=injected>")
    expect(page.locator("[name=kind]")).to_have_value(MARKUP)
    expect(page.locator("[name=dice]")).to_have_value(MARKUP)
    expect(page.locator(".tool :is(img, script)")).to_have_count(0)


def test_a_failed_start_is_reported_and_can_be_tried_again(page):
    page.context.route("**/worker.js", lambda route: route.fulfill(content_type="text/javascript", body=FAILING))
    page.goto("tools/roll/?dice=2d6&faces=3,4")
    expect(page.get_by_text("Python could not start")).to_be_visible()
    page.context.unroute("**/worker.js")
    press(page, "Try again")
    expect(result(page, "total")).to_have_attribute("data-value", "7")


def test_dice_in_the_text_roll_in_place(page):
    page.goto("hero4/attacks/rolling-dice/")
    page.locator("[data-dice]").first.click()
    total = result(page, "total").get_attribute("data-value")
    page.get_by_role("link", name="Open in Dice").click()
    expect(page.locator(".tool [data-key=total]")).to_have_attribute("data-value", total)
    expect(page.locator(".tool-history a")).to_have_count(1)


def test_a_calculator_in_a_rule_leaves_the_address_alone_and_shares_its_tool(page, site):
    page.goto("hero4/presence/presence-attacks/")
    page.locator(".tool").scroll_into_view_if_needed()
    expect(result(page, "dice")).to_have_attribute("data-value", "4")
    page.fill("[name=pre]", "35")
    expect(result(page, "dice")).to_have_attribute("data-value", "7")
    assert query(page) == {}
    press(page, "QR code for this result")
    expect(page.get_by_label("Link", exact=True)).to_have_value(f"{site}tools/presence-attack/?pre=35")


def test_without_javascript_a_calculator_says_so(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("tools/roll/")
    assert "needs JavaScript" in page.locator(".tool").inner_text()
    expect(page.locator("[name=dice]")).to_be_hidden()
