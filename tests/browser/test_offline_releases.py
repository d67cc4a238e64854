"""Downloads that go wrong, and updates. Hosts here serve a cut-down site, to keep the tests quick."""

import re
import shutil
from threading import Event

import pytest
from playwright.sync_api import expect

from rules_core.games import GAMES
from site_plugins.bundle.release import release_tiers, write_service_worker
from tests.browser.harness import PATIENCE_MS, PHONE, Host, serve
from tests.browser.phone import expect_offline_state, store_site
from tests.browser.store import STALL, add, edit, keep_open, roster, saved, until

CORE = "assets/python/core.zip"
RULE = "hero4/presence/presence-attacks/"
DAMAGE = """async (hash) => {
    const cache = await caches.open("seg12:/table/");
    const key = (await cache.keys()).find(({ url }) => url.includes(hash));
    await cache.put(key, new Response("damaged (", { headers: (await cache.match(key)).headers }));
}"""


class Hosting:
    """A copy of the site on a host that lists what it is asked for, and redirects index.html as some do."""

    def __init__(self, folder):
        self.folder = folder
        self.asked = []
        self.cut = set()
        self.sent_of_core = None
        self.sending = Event()
        self.sending.set()

    def handler(hosting):
        class Handler(Host):
            def do_GET(self):
                path = self.path.removeprefix(self.prefix)
                hosting.asked.append(path)
                if path.endswith("index.html"):
                    self.send_response(308)
                    self.send_header("Location", self.path.removesuffix("index.html"))
                    self.end_headers()
                elif path not in hosting.cut:
                    del self.headers["If-Modified-Since"]  # Its one-second grain would hide a quick edit.
                    super().do_GET()

            def copyfile(self, source, output):
                if self.path.endswith(CORE) and hosting.sent_of_core is not None:
                    output.write(source.read()[: hosting.sent_of_core])
                    return
                if self.path.endswith(CORE):
                    output.write(source.read(1000))
                    hosting.sending.wait()
                super().copyfile(source, output)

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")
                super().end_headers()

        return Handler

    def publish(self, **texts):
        for name, text in texts.items():
            (self.folder / f"{name}.txt").write_text(text)
        write_service_worker(self.folder)


@pytest.fixture
def hosting(built_site, tmp_path):
    folder = tmp_path / "site"
    shutil.copytree(built_site, folder, ignore=shutil.ignore_patterns(*GAMES, "manual", "pyodide"))
    for tool in folder.glob("tools/*/"):
        shutil.rmtree(tool)
    (folder / "assets/js/worker.js").write_text("")
    hosting = Hosting(folder)
    hosting.publish(one="first", two="first")
    with serve(folder, host=hosting.handler()) as hosting.address:
        yield hosting


@pytest.fixture
def tab(browser, hosting):
    """Not watched for errors, since the browser logs each request that these tests break."""
    context = browser.new_context(**PHONE, base_url=hosting.address)
    context.set_default_timeout(PATIENCE_MS)
    yield context.new_page()
    context.close()


def read(page, *names):
    fetch = "(name) => fetch(`../${name}.txt`).then((reply) => reply.ok ? reply.text() : null, () => null)"
    return [page.evaluate(fetch, name) for name in names]


def regain_signal(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def try_again(page):
    """Has the download go on, and returns how it ended."""
    return page.evaluate("""() => new Promise((resolve) => {
        new BroadcastChannel("seg12:/table/").onmessage = ({ data: { state, hasReference } }) =>
            state === "storing" || resolve({ state, hasReference });
        navigator.serviceWorker.controller.postMessage("store");
    })""")


def look_for_update(page):
    """Waits until the new worker has installed or given up, and returns which."""
    return page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
    }""")


def test_a_cut_download_keeps_the_reference_and_resumes(hosting, tab):
    hosting.cut = {CORE}
    tab.goto("offline/")
    expect_offline_state(tab, "paused")
    expect(tab.locator(".offline-status")).to_contain_text("Rules and search already work offline.")
    expect(tab.locator(".offline-progress")).to_contain_text("paused at")
    hosting.asked.clear()
    hosting.cut = set()
    regain_signal(tab)
    expect(tab.locator(".toast")).to_contain_text("Ready offline")
    expect_offline_state(tab, "ready")
    assert set(hosting.asked) - {"sw.js"} == {CORE}


def test_a_download_cut_anywhere_goes_on_and_the_reference_works_before_python(hosting, tab, built_site):
    shutil.copytree(built_site / RULE, hosting.folder / RULE)
    hosting.publish()
    tiers = release_tiers(hosting.folder)
    hosting.cut = {"one.txt"}
    tab.goto("offline/")
    expect_offline_state(tab, "paused")
    expect(tab.locator(".offline-status")).not_to_contain_text("already work offline")

    hosting.cut = set()
    for hosting.sent_of_core in (0, tiers["python"][CORE][1] // 2, -1):
        try_again(tab)  # The first may join a try that began before the cut moved.
        assert try_again(tab) == {"state": "paused", "hasReference": True}

    hosting.cut = {*tiers["reference"], *tiers["python"], "sw.js"}
    tab.goto("search/?q=presence+attacks")
    tab.locator(f"[data-results] a[href*='{RULE}']").first.tap()
    expect(tab.locator("h1")).to_have_text("Presence Attacks")

    hosting.cut, hosting.sent_of_core = set(), None
    try_again(tab)
    expect_offline_state(tab, "ready")


def test_damaged_files_are_replaced_and_a_page_that_lacks_one_says_what_to_do(hosting, tab):
    script = "assets/js/components/roster.js"
    hashes = {name: hash for name, (hash, _) in release_tiers(hosting.folder)["reference"].items()}
    store_site(tab, "offline/")
    add(tab, id="a", name="Kept")
    tab.evaluate(DAMAGE, hashes[script])
    hosting.cut = {script}
    tab.goto("characters/")
    expect(tab.get_by_role("alert")).to_contain_text("Reload it when you have a signal")
    expect_offline_state(tab, "paused")
    hosting.cut = set()
    tab.get_by_role("button", name="Reload").tap()
    expect(roster(tab)).to_have_text(["Kept"])

    # With this one damaged, no script runs that could ask for a check.
    tab.evaluate(DAMAGE, hashes["assets/js/main.js"])
    tab.reload()
    until(tab, "(await (await fetch('../assets/js/main.js')).text()).includes('import')")
    tab.reload()
    expect(roster(tab)).to_have_text(["Kept"])


def test_progress_shows_on_any_page_until_the_last_byte(hosting, tab):
    hosting.sending.clear()
    tab.goto("./")
    expect(tab.locator(".offline-progress")).to_contain_text(re.compile(r"Storing for offline [5-9]\d%"))
    expect_offline_state(tab, "storing")
    hosting.sending.set()
    expect_offline_state(tab, "ready")
    expect(tab.locator(".offline-progress")).to_be_hidden()


def test_an_update_fetches_only_changes_is_offered_and_reloads_every_tab(hosting, tab):
    store_site(tab, "offline/")
    other = tab.context.new_page()
    store_site(other, "offline/")
    hosting.publish(one="second", two="second, too")
    hosting.asked.clear()
    hosting.cut = {"two.txt"}
    assert look_for_update(tab) == "redundant"
    assert set(hosting.asked) - {"sw.js"} == {"one.txt", "two.txt"}
    expect(tab.locator(".offline-offer")).to_be_hidden()

    hosting.cut = set()
    regain_signal(tab)
    expect(other.locator(".offline-offer")).to_be_visible()
    assert hosting.asked.count("one.txt") == 1
    assert read(tab, "one", "two") == ["first", "first"]

    with tab.expect_event("load"), other.expect_event("load"):
        other.get_by_role("button", name="Update", exact=True).click()
    assert read(tab, "one", "two") == read(other, "one", "two") == ["second", "second, too"]
    expect_offline_state(tab, "ready")


def test_an_unfinished_release_gives_way_and_is_never_mixed_with_the_next(hosting, tab):
    hosting.publish(two="unstored")
    hosting.cut = {"two.txt"}
    tab.goto("offline/")
    expect_offline_state(tab, "paused")
    hosting.publish(one="second", two="second, too")
    hosting.cut = set()
    with tab.expect_event("load"):
        tab.evaluate("() => { fetch('../two.txt').then((reply) => sessionStorage.mixed = reply.ok) }")
    expect_offline_state(tab, "ready")
    assert tab.evaluate("sessionStorage.mixed") != "true"
    assert read(tab, "one", "two") == ["second", "second, too"]


def test_altered_bytes_are_never_stored_but_can_be_read_online(hosting, tab):
    hosting.publish(two="as built")
    (hosting.folder / "two.txt").write_text("altered")
    tab.goto("offline/")
    expect_offline_state(tab, "mismatch")
    assert read(tab, "two") == ["altered"]
    (hosting.folder / "two.txt").write_text("as built")
    tab.get_by_role("button", name="Try again").click()
    expect_offline_state(tab, "ready")
    assert read(tab, "two") == ["as built"]


def test_an_evicted_file_is_noticed_and_fetched_again(hosting, tab):
    store_site(tab, "offline/")
    tab.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        for (const request of await cache.keys()) if (request.url.endsWith(".txt")) await cache.delete(request);
    }""")
    hosting.cut = {"one.txt", "two.txt"}
    tab.reload()
    expect_offline_state(tab, "paused")
    hosting.cut = set()
    regain_signal(tab)
    expect_offline_state(tab, "ready")


def test_two_sites_on_one_origin_keep_their_own_files(hosting, tab, tmp_path):
    inner = Hosting(shutil.copytree(hosting.folder, tmp_path / "inner"))
    inner.publish(one="inner", two="inner")
    shutil.move(inner.folder, hosting.folder / "inner")
    store_site(tab, "offline/")
    store_site(tab, "inner/offline/")
    hosting.cut = {"one.txt", "two.txt", "inner/one.txt", "inner/two.txt"}
    assert read(tab, "one") == ["inner"]
    store_site(tab, "offline/")
    assert read(tab, "one") == ["first"]


def test_an_update_that_reloads_a_tab_in_mid_edit_loses_nothing(hosting, tab):
    store_site(tab, "characters/")
    add(tab, id="a", name="Before")
    keep_open(tab, "a")
    hosting.publish(one="second")
    assert look_for_update(tab) == "installed"
    tab.evaluate(STALL)
    edit(tab, wait=False, name="During")
    with tab.expect_navigation():
        tab.get_by_role("button", name="Update").tap()
    expect(roster(tab)).to_have_text(["During"])
    assert read(tab, "one") == ["second"]
    assert saved(tab, "a")["versions"] == ["Before"]
