"""Playing a character from its sheet, on a phone with no signal."""

import re

from playwright.sync_api import expect

from rules_core.hero4.characters.starting.written import Written
from tests.browser.store import call, until
from tests.browser.test_campaigns import MARKUP, go, press
from tests.browser.test_passing import kept
from tests.rules_core.hero4.fight.table import character

WAKE_LOCK = "navigator.wakeLock.request = async () => ((window.awake = true), { release: () => (awake = false) })"
LINES = (
    Written(line="Multipower, 40 point reserve", slots=("u 8d6 EB", 'u 20" Flight')),
    "1d6 RKA, 4 Charges",
    "Force Field (10 PD, 10 ED)",
    "+2 Combat Skill Levels: All Combat",
    "Acrobatics",
)
FIGURES = {"dex": 18, "con": 20, "pd": 5, "rec": 8, "end": 40, "stun": 30}


def expect_pools(page, **left):
    for key, value in left.items():
        expect(page.locator(f'[data-pool="{key.replace("_", "-")}"]')).to_have_attribute("data-left", str(value))


def test_a_character_is_played_with_one_thumb_and_its_build_never_changes(offline_phone):
    page, hero = offline_phone, {**character("Ox", *LINES, **FIGURES), "name": MARKUP}
    page.add_init_script(WAKE_LOCK)
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto("characters/")
    call(page, "documents", "putDocument", hero)
    press(page, f"Play {MARKUP}")
    result, status = page.get_by_title("Show the working"), page.locator(".playing-status")
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.get_by_label("Undo")).to_be_disabled()

    page.locator('[data-attack="e-0-0"]').tap()
    press(page, "Yes")
    expect(result).to_contain_text("hits DCV")
    page.locator('[data-attack="e-1"]').tap()
    expect_pools(page, end=36, e_1=3)
    press(page, "Options for Energy Blast")
    page.get_by_text("More options").tap()
    page.get_by_label("Push", exact=True).fill("5")
    press(page, "Roll")
    expect(result).to_contain_text("9d6")
    expect_pools(page, end=27)
    press(page, "Put this result away")
    expect(result).to_be_hidden()
    for placed in (0, 1):
        press(page, f"DCV {placed}")
    expect(status).to_have_text("DCV 8")
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    press(page, "Take a hit")
    page.get_by_label("STUN rolled", exact=True).fill("27")
    page.get_by_label("BODY rolled", exact=True).fill("16")
    press(page, "Do it")
    expect_pools(page, stun=18, body=9)
    result.tap()
    page.get_by_role("dialog").locator("summary").last.tap()
    expect(page.get_by_role("dialog").get_by_role("link").first).to_be_visible()
    press(page, "Close")
    press(page, "Recover")
    expect_pools(page, stun=26)
    press(page, "Undo")
    page.locator('[data-pool="stun"]').tap()
    for key in ("1", "2", "Lose"):
        press(page, key)
    press(page, "Raise STUN")
    expect_pools(page, stun=7, end=27)

    press(page, "Skills")
    press(page, "Lower Modifier")
    press(page, "Acrobatics 13-")
    expect(result).to_contain_text("Acrobatics 12-")
    press(page, "Powers")
    page.get_by_role("switch", name="Flight").tap()
    expect(page.get_by_role("switch", name="Energy Blast")).not_to_be_checked()
    press(page, "More actions")
    page.get_by_label("Keep the screen awake").tap()
    until(page, "window.awake")

    page.reload()
    expect(page.get_by_role("switch", name="Flight")).to_be_checked()
    press(page, "Undo")
    expect(page.get_by_role("switch", name="Energy Blast")).to_be_checked()
    page.get_by_role("link", name="Edit").tap()
    until(page, "window.awake === false")
    go(page, "characters/")
    assert kept(page, "character") == [hero]
    assert kept(page, "play")[0]["combatant"]["stun_lost"] == 23

    call(page, "documents", "putDocument", character("Ox", **FIGURES | {"stun": 40}))
    page.get_by_role("link", name=re.compile("^Ox")).tap()
    page.get_by_role("link", name="Play", exact=True).tap()
    expect_pools(page, stun=17, body=9)
    expect(status).to_have_text("DCV 6")
    page.once("dialog", lambda asked: asked.accept())
    press(page, "More actions")
    press(page, "Start fresh")
    expect_pools(page, stun=40, end=40, body=10)
