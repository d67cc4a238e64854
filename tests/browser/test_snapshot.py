"""The memory snapshot: made and used with the server stopped, and never in the way."""

import pytest

from tests.browser.phone import stored_snapshot

BLANK = "assets/rules.json"  # Of the site's origin, but starts no Python by itself.
CORE = "new URL('js/core.js', location)"
# Lists the steps that workers report, such as `restoring`.
SPY = """self.steps = [];
self.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            steps.push(...["restoring", "stopped", "started"].filter((step) => data[step]));
        });
    }
};"""
EDIT = """async (edit) => {
    const { fetchRelease } = await import(new URL("js/python.js", location));
    const { writeSnapshot } = await import(new URL("js/snapshot-store.js", location));
    const cache = await caches.open("seg12:/table/:snapshot");
    const [[request], [stored], release] = await Promise.all([cache.keys(), cache.matchAll(), fetchRelease()]);
    const bytes = new Uint8Array(await stored.arrayBuffer());
    if (edit === "stale") return writeSnapshot({ ...release, core: release.core.subarray(1) }, bytes.buffer);
    if (edit === "unusable") return writeSnapshot(release, bytes.fill(0, 100_000).buffer);
    bytes[bytes.length >> 1] ^= 1;
    await cache.put(request, new Response(bytes, { headers: stored.headers }));
}"""
RESTORED = ["restoring", "started"]
AFRESH = ["started"]


def ask(page, tool, **args):
    script = f"async (question) => (await import({CORE})).callCore('view', question)"
    return page.evaluate(script, {"tool": tool, "args": args})


def start(page, before=""):
    """Starts Python anew, checks an answer, and returns the steps that it took."""
    page.goto(BLANK)
    page.evaluate(f"() => {{ {SPY}; {before} }}")
    values = ask(page, "to-hit", ocv=7, dcv=5)["values"]
    assert {each["key"]: each["value"] for each in values}["needs"] == 13
    return page.evaluate("steps")


@pytest.fixture
def device(offline_phone):
    offline_phone.route("**/favicon.ico", lambda route: route.fulfill(status=204))  # BLANK names no icon.
    offline_phone.goto("./")
    assert stored_snapshot(offline_phone)["size"] < 32e6
    return offline_phone


def test_restored_starts_roll_their_own_dice_and_load_other_tools(device):
    rolls = set()
    for _ in range(3):
        assert start(device) == RESTORED
        rolls.add(str(ask(device, "roll", dice="40d6")["rolled"]))
    assert len(rolls) == 3
    assert ask(device, "presence-attack", pre=20)["answer"]

    # A tab that crashed while restoring leaves its mark behind.
    assert start(device, "sessionStorage['seg12:/table/:restoring'] = 'yes'") == AFRESH
    assert stored_snapshot(device)["size"] == 0


def test_a_bad_snapshot_gives_way_to_a_normal_start(device, watch):
    sound = stored_snapshot(device)
    device.goto(BLANK)
    device.evaluate(EDIT, "stale")
    assert start(device) == AFRESH
    device.goto("./")
    remade = stored_snapshot(device, other_than=sound["checksum"])
    assert remade["key"] == sound["key"]
    assert device.evaluate("async () => (await (await caches.open('seg12:/table/:snapshot')).keys()).length") == 1

    device.goto(BLANK)
    device.evaluate(EDIT, "damaged")
    assert start(device) == AFRESH

    assert watch.errors == []
    device.evaluate(EDIT, "unusable")
    assert start(device) == ["restoring", "stopped", "started"]
    watch.errors.clear()  # The runtime may log its fall.
    assert start(device) == AFRESH


def test_python_starts_where_storage_is_denied(page):
    deny = "() => { throw new DOMException('Denied', 'SecurityError'); }"

    def without_storage(route):
        route.fulfill(response=(reply := route.fetch()), body=f"caches.open = {deny};\n{reply.text()}")

    page.context.route("**/snapshot-store.js", without_storage)
    assert start(page, f"Object.defineProperty(self, 'sessionStorage', {{ get: {deny} }})") == AFRESH
