"""The product's main job from end to end, by taps on a phone."""

import shutil

from playwright.sync_api import expect

from tests.browser.harness import serve
from tests.browser.phone import OFFER_INSTALL, SHARE_SHEET, expect_offline_state, phone, place, shared


def value(page, key):
    return page.locator(f"[data-key={key}]")


def dice_shown(page):
    return [int(die.get_attribute("data-pips")) for die in page.locator(".die").all()]


def install(page):
    page.get_by_role("link", name="More", exact=True).tap()
    page.locator("main a[href$='offline/']").tap()
    expect(page.locator(".offline-status")).to_contain_text("Ready offline")
    page.evaluate(OFFER_INSTALL)  # A headless browser has no prompt of its own.
    page.get_by_role("button", name="Install the app").tap()
    assert page.evaluate("self.asked")


def find_knockback(page):
    place(page, "Search").tap()
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("knock back")
    expect(page.locator("[data-results] a").first).to_contain_text("Knockback HERO · Damage, p. 166")
    page.locator("[data-results] a").first.tap()
    expect(page.locator("h1")).to_have_text("Knockback")
    expect(page.locator(".lead")).to_contain_text("BODY minus 2d6")


def work_out_a_move_through(page):
    place(page, "Tools").tap()
    page.locator("main a[href$='/to-hit/']").tap()
    expect(value(page, "needs")).to_be_visible()
    page.locator("[name=maneuver]").select_option(label="Move Through")
    for name, text in {"ocv": "8", "dcv": "2", "velocity": "15"}.items():
        page.locator(f"[name={name}]").fill(text)
    page.get_by_role("button", name="Raise OCV", exact=True).tap()
    page.locator("summary", has_text="Damage").tap()
    page.locator("[name=str]").fill("30")
    expect(value(page, "needs")).to_have_attribute("data-value", "15")  # 11 + OCV 9 - 3 for velocity - DCV 2
    expect(value(page, "needs")).to_be_in_viewport()


def roll_until_it_hits(page):
    """The dice are the system's own, and miss about once in twenty."""
    for _ in range(10):
        page.locator(".tool-bar").get_by_role("button", name="Roll").tap()
        expect(page.locator(".tool-output:not([aria-busy]) .die")).to_have_count(3)
        faces = dice_shown(page)
        expect(value(page, "hit")).to_have_attribute("data-value", str(sum(faces) <= 15).lower())
        if sum(faces) <= 15:
            return faces
    raise AssertionError("Ten misses in a row.")


def test_a_player_installs_loses_signal_finds_a_rule_rolls_an_attack_and_sends_it_on(
    playwright, built_site, tmp_path, watch, page, site
):
    with serve(built_site) as address, phone(playwright, tmp_path, address) as player:
        watch(player.context)
        player.goto("hero4/maneuvers/move-through/")
        expect(player.locator("h1")).to_have_text("Move Through")
        expect(player.locator(".lead")).to_be_in_viewport()
        install(player)

    # The server has stopped, and the browser starts afresh without its HTTP cache.
    shutil.rmtree(tmp_path / "Default" / "Cache", ignore_errors=True)
    with phone(playwright, tmp_path, address) as player:
        watch(player.context).add_init_script(SHARE_SHEET)
        player.goto("./")
        expect_offline_state(player, "ready")
        find_knockback(player)
        work_out_a_move_through(player)
        faces = roll_until_it_hits(player)
        sent = shared(player, "Share this result")
        assert f"needed 15- and rolled {sum(faces)}: hit" in sent["text"]
        assert "HERO System 4th Edition, p. " in sent["text"]

        player.get_by_role("link", name="Roll 11d6 damage").tap()  # 6d6 for STR and 5d6 for velocity
        expect(player.locator("h1")).to_have_text("Damage")
        expect(player.get_by_role("figure", name="11d6").locator(".die")).to_have_count(11)

    # A friend with a signal sees the very same roll.
    page.goto(sent["url"].replace(address, site))
    expect(value(page, "needs")).to_have_attribute("data-value", "15")
    assert dice_shown(page) == faces
