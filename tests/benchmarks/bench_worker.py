"""Python starts once, and its memory stays small and level."""

import json

from rules_core.hero4.characters.starting.ready_made import ready_made
from rules_core.toolkit.tool import find, tool_names
from tests.benchmarks.bench_sheet import character
from tests.benchmarks.measure import Ratio
from tests.benchmarks.stored import stored_phone
from tests.browser.phone import place, stored_snapshot
from tests.rules_core.hero4.fight.table import Table

MEMORY_BUDGET = 64e6
CALLS = 10_000
SETTLING_CALLS = 2_000
# Each round is ten calls. Every edit brings a value not seen before, so that whatever the core keeps has to grow.
WORK = """async ([questions, sheet, fight]) => {
    const { callCore } = await import(new URL("core.js", document.querySelector("script[src$='main.js']").src));
    let [asked, round, state, campaign] = [0, 0, fight];
    const rules = { format: "segment-twelve/campaign", version: 1, id: "bench" };
    const tool = () => callCore("form", questions[asked++ % questions.length]);
    const editCampaign = async () => {
        const action = { do: "set", key: "limit-active", value: 40 + round / 20 };
        campaign = { options: (await callCore("edit_campaign", { document: rules, action })).document.options };
    };
    const editSheet = async () => {
        const action = round % 6
            ? { do: "change", id: "1", text: `u ${(round % 9) + 1}d6 Energy Blast, Armor Piercing [Bolt ${round}]` }
            : { do: "set_characteristic", id: "dex", value: 10 + (round % 23) };
        sheet = (await callCore("apply_to_sheet", { document: sheet, action, campaign })).document;
    };
    const next = { do: "next" };
    const step = async () => ({ state } = await callCore("apply_to_fight", { state, action: next, campaign }));
    const offer = () => callCore("sheet_offers", { document: sheet, query: "fl", campaign });
    window.work = async (calls) => {
        for (const end = round + calls / 10; round < end; round++) {
            const rare = [editCampaign, offer][round % 20] ?? tool;
            for (const call of [rare, round % 2 ? step : editSheet, ...Array(8).fill(tool)]) await call();
        }
    };
}"""
MEMORY = "async () => (await import(new URL('python.js', location))).memoryBytes()"


def measure(site):
    with stored_phone(site) as page:
        size = stored_snapshot(page)["size"]
        yield Ratio("Stored snapshot, against 32 MB", size / 32e6, at_most=1, detail=f"{size / 1e6:.1f} MB")
        yield starts(page)
        yield from memory(page)


def starts(page):
    workers = []
    page.on("worker", lambda worker: workers.append(worker.url))
    page.goto("tools/to-hit/?ocv=7&dcv=5")
    page.locator("[data-key=needs]").first.wait_for()
    place(page, "Tools").tap()
    page.locator("main a[href$='/damage/']").first.tap()
    page.wait_for_url("**/damage/")
    page.locator("main [name=dice]").fill("8d6")
    page.keyboard.press("Enter")
    page.locator("[data-key=stun]").first.wait_for()
    return Ratio("Starts of Python, with a tool opened from another page", len(workers), at_most=1)


def memory(page):
    """Tools, a sheet, a campaign and a fight in turn. WebAssembly memory never shrinks, so its size is its peak."""
    questions = [{"tool": name, "args": find(name).examples} for name in tool_names()]
    page.evaluate(WORK, [questions, json.loads(character(20)), small_fight()])
    [worker] = page.workers

    def after(count):
        page.evaluate("(calls) => window.work(calls)", count)
        return worker.evaluate(MEMORY)

    settled, last = after(SETTLING_CALLS), after(CALLS)
    yield Ratio("Worker memory, against 64 MB", last / MEMORY_BUDGET, at_most=1, detail=f"{last / 1e6:.1f} MB")
    detail = f"{last / 1e6:.1f} MB against {settled / 1e6:.1f} MB"
    yield Ratio(f"Worker memory after {CALLS:,} more calls, against before", last / settled, at_most=1, detail=detail)


def small_fight():
    table = Table()
    for which in ("caisson", "nightline"):
        table.do("join", character=ready_made(which, which))
    table.do("start")
    return table.state
