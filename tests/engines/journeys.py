"""The main journeys in each engine, with the server stopped. `make engines` runs them; `make test` does not."""

import pytest
from selenium.webdriver import Keys

from tests.browser.harness import Host, serve
from tests.engines.drivers import ENGINES, started
from tests.engines.visitor import Visitor

WORKER_SAYS = """return new Promise((resolve) => {
    const [worker, heard] = [new Worker("assets/js/worker.js", { type: "module" }), []];
    worker.onmessage = ({ data }) => {
        heard.push(Object.keys(data)[0]);
        if (data.started) worker.postMessage({ id: 0, method: "view", args: JSON.stringify(arguments[0]) });
        if (data.started || data.restoring) return;
        worker.terminate();
        resolve([heard, data.reply ?? data]);
    };
})"""


class UncachedHost(Host):
    """Leaves the service worker's store as the only source once the server stops."""

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@pytest.fixture(scope="module", params=ENGINES)
def offline(request, built_site):
    with started(request.param) as driver:
        with serve(built_site, host=UncachedHost) as address:
            visitor = Visitor(driver, address)
            visitor.store_site()
        yield visitor


@pytest.fixture
def user(offline, tmp_path):
    yield offline
    offline.driver.save_screenshot(tmp_path / "last-screen.png")
    offline.check_errors()
    assert offline.run("return document.documentElement.scrollWidth <= innerWidth"), "The page scrolls sideways."


def test_read(user):
    user.open("hero4/maneuvers/move-through/")
    user.find("h1", "Move Through")
    user.tap("Rules", ".places a")
    user.find("h1", "Rules")
    user.driver.back()
    user.find("h1", "Move Through")


def test_search(user):
    user.open("")
    user.tap("Search", ".places a")
    user.find("h1", "Search")
    user.type("input[type=search]", "knock back")
    user.tap("Knockback", "[data-results] a")
    user.find("h1", "Knockback")
    assert "BODY minus 2d6" in user.find(".lead").text


def test_tools(user):
    user.open("tools/to-hit/")
    user.find("[data-key=needs]")
    user.type("[name=ocv]", "8")
    user.type("[name=dcv]", "-2")
    user.tap("Lower OCV")
    user.find("[data-key=needs][data-value='20']")  # 11 + OCV 7 - DCV -2
    user.tap("Roll", ".tool-bar button")
    user.find(".die")
    assert [1 <= int(die.get_attribute("data-pips")) <= 6 for die in user.all(".die")] == [True] * 3


def test_python_starts_from_its_snapshot_and_rolls_fresh_dice(user):
    user.open("")
    user.snapshot_size()
    starts = [user.run(WORKER_SAYS, {"tool": "roll", "args": {"dice": "30d6"}}) for _ in range(2)]
    assert [heard for heard, _ in starts] == [["restoring", "started", "id"]] * 2, starts
    assert starts[0][1] != starts[1][1]


def test_build_and_keep_a_character(user):
    user.open("characters/")
    user.tap("New character")
    user.tap("Start blank")
    user.type(".builder-heading input:not([type=file])", "Zoë 影")
    user.type("input[aria-label=STR]", "20")
    user.find("[data-panel=points] [data-key=characteristics]", "10")
    user.type(".builder-dock input", "8d6 Energy Blast" + Keys.ENTER)
    user.find("[data-entry] .entry-points", "40")
    user.tap("Stop adding")
    user.tap(selector="[data-entry] .entry-words")
    user.tap("Raise")
    user.find("[data-key=points]", "45")
    user.tap("Done")

    user.open("characters/")
    user.tap("Zoë 影", ".roster-list b")
    user.find("[data-entry] .entry-points", "45")
    assert user.find("input[aria-label=STR]").get_property("value") == "20"


def test_run_a_fight(user):
    user.open("fights/")
    user.type("main form input", "Docks")
    user.tap("New fight")
    user.tap("Add combatants")
    user.find(".fight-picks button, .fight-panel p.muted")  # The sheet grows once the roster is read.
    user.tap("Ready-made")
    user.tap("Add Caisson")
    user.find("[role=status]", "Caisson joins")
    user.tap("Add from a stat line")
    user.type("[aria-label='Stat line']", "Thug SPD 2 DEX 8 STR 10 CON 10 BODY 20 STUN 20 END 20 REC 4 PD 5 ED 5")
    user.tap("Do it")
    user.tap("Start", ".tracker-dock button")
    user.tap(selector=".tracker-dock [data-attack]")
    user.tap("Thug", ".fight-targets button")
    user.tap("Roll", ".fight-go button")
    told = user.until(lambda: "Thug" in (text := user.find(".tracker-outcome").text) and text, "the attack's outcome")

    user.reload()
    assert user.find(".tracker-outcome").text == told
    user.tap("Undo")
    user.until(lambda: user.find(".tracker-outcome").text != told, "the attack to be undone")
