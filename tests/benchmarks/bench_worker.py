"""Python starts once, and its memory stays small and level."""

from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from rules_core.toolkit.tool import find, tool_names
from tests.benchmarks.measure import Ratio
from tests.browser.harness import serve
from tests.browser.phone import phone, place, store_site, stored_snapshot

MEMORY_BUDGET = 64e6
CALLS = 10_000
SETTLING_CALLS = 1_000
ASK = """async ([questions, count]) => {
    const { callCore } = await import(new URL("core.js", document.querySelector("script[src$='main.js']").src));
    for (let call = 0; call < count; call++) await callCore("form", questions[call % questions.length]);
}"""
MEMORY = "async () => (await import(new URL('python.js', location))).memoryBytes()"


def measure(site):
    with (
        TemporaryDirectory() as profile,
        sync_playwright() as playwright,
        serve(site) as address,
        phone(playwright, profile, address) as page,
    ):
        store_site(page)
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
    """Every tool in turn, on its example. WebAssembly memory never shrinks, so its size is also its peak."""
    questions = [{"tool": name, "args": find(name).examples} for name in tool_names()]
    [worker] = page.workers

    def after(count):
        page.evaluate(ASK, [questions, count])
        return worker.evaluate(MEMORY)

    settled, last = after(SETTLING_CALLS), after(CALLS)
    yield Ratio("Worker memory, against 64 MB", last / MEMORY_BUDGET, at_most=1, detail=f"{last / 1e6:.1f} MB")
    detail = f"{last / 1e6:.1f} MB against {settled / 1e6:.1f} MB"
    yield Ratio(f"Worker memory after {CALLS:,} more calls, against before", last / settled, at_most=1, detail=detail)
