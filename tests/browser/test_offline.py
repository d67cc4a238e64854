"""With the server stopped and the browser restarted, and when Python fails."""

import hashlib

import pytest
from playwright.sync_api import expect

from tests.browser.phone import OFFER_INSTALL, expect_offline_state

RULE = "hero4/presence/presence-attacks"
CALL = """async ([method, args]) => {
    const { callCore } = await import(new URL("core.js", document.querySelector("script[src$='main.js']").src));
    return callCore(method, args).catch(({ kind, field, message }) => ({ kind, field, message }));
}"""
HASHES = """(urls) => Promise.all(urls.map(async (url) => {
    const digest = await crypto.subtle.digest("SHA-256", await (await fetch(url)).arrayBuffer());
    return [...new Uint8Array(digest)];
}))"""


def roll(page, dice):
    return page.evaluate(CALL, ["view", {"tool": "roll", "args": {"dice": dice}}])


def test_every_page_and_asset_is_served_byte_for_byte(offline_phone, built_site):
    paths = sorted({*built_site.rglob("index.html"), *filter(lambda p: p.is_file(), built_site.glob("assets/**/*"))})
    offline_phone.goto("./")
    expect_offline_state(offline_phone, "ready")
    served = offline_phone.evaluate(HASHES, [path.relative_to(built_site).as_posix() for path in paths])
    assert served == [list(hashlib.sha256(path.read_bytes()).digest()) for path in paths]


def test_links_in_any_form_and_the_core_work_offline(offline_phone):
    for link in (f"{RULE}/?from=chat", f"{RULE}/index.html", f"{RULE}?from=chat#top"):
        offline_phone.goto(link)
        expect(offline_phone.locator("h1")).to_contain_text("Presence Attacks")
    assert offline_phone.url.endswith(f"{RULE}/?from=chat#top")
    assert roll(offline_phone, "3d6")["answer"].startswith("3d6")
    offline_phone.goto("offline/")
    expect(offline_phone.locator(".offline-status")).to_contain_text("Ready offline")


def test_an_unknown_page_offers_the_way_home(offline_phone, watch):
    assert offline_phone.goto("no/such/page/").status == 404
    offline_phone.get_by_role("link", name="Go to the rules").click()
    expect_offline_state(offline_phone, "ready")
    watch.errors[:] = [error for error in watch.errors if "404" not in error]


def test_the_core_tells_bad_input_from_bugs_and_carries_on(page):
    page.goto("./")
    refused = roll(page, "lots")
    assert (refused["kind"], refused["field"]) == ("input", "dice")
    assert page.evaluate(CALL, ["no-such-method", {}])["kind"] == "fault"
    assert "answer" in roll(page, "3d6")


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "stdlib.zip", "worker.js"])
def test_python_that_cannot_start_says_so_and_is_tried_again(page, watch, lost):
    page.context.route(f"**/{lost}", lambda route: route.abort())
    page.goto(f"{RULE}/")
    failure = roll(page, "3d6")
    assert failure["kind"] == "unavailable"
    assert "could not start" in failure["message"]
    expect(page.locator("h1")).to_contain_text("Presence Attacks")
    watch.errors.clear()  # The browser logs the lost file.
    page.context.unroute(f"**/{lost}")
    assert "answer" in roll(page, "3d6")


def test_the_install_button_appears_when_the_browser_offers_it(page):
    page.goto("offline/")
    expect_offline_state(page, "unsupported")
    button = page.get_by_role("button", name="Install the app")
    expect(page.locator(".offline-status")).to_contain_text("Online only")
    expect(button).to_be_hidden()
    page.evaluate(OFFER_INSTALL)
    button.click()
    assert page.evaluate("self.asked")


def test_the_browser_finds_the_site_installable(offline_phone):
    offline_phone.goto("./")
    devtools = offline_phone.context.new_cdp_session(offline_phone)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
