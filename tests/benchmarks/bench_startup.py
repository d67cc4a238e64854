"""How soon a page is painted, and how soon Python first answers."""

import shutil
import time
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

from site_plugins.bundle.npm import node_modules
from site_plugins.bundle.python import core_files, write_archive
from tests.benchmarks.measure import Ratio, interleaved_medians
from tests.benchmarks.stored import hosted, stored_phone
from tests.browser.harness import PHONE, chromium_options

RULE = "hero4/maneuvers/move-through/"
QUESTION = {"tool": "to-hit", "args": {"ocv": 7, "dcv": 5}}
OURS = """async (question) => (await import("../assets/js/core.js")).callCore("view", question)"""
STOCK = """(question) => new Promise((resolve) => {
    const worker = new Worker("stock-worker.js", { type: "module" });
    worker.onmessage = ({ data }) => resolve(data);
    worker.postMessage(question);
})"""


def measure(site):
    folder, address = hosted(site)
    add_baseline(folder / "stock")
    with stored_phone(site) as page:
        yield first_answer(page)
    with sync_playwright() as playwright:
        yield first_paint(playwright, address)


@cache
def add_baseline(folder):
    shutil.copytree(node_modules() / "pyodide", folder)
    shutil.copy(Path(__file__).with_name("stock-worker.js"), folder)
    write_archive(folder / "core.zip", core_files("*.py") | core_files("_compiled/**/*.json"))
    (folder / "index.html").write_text("<!doctype html><title>Blank</title>")


def first_answer(page):
    answers = set()

    def seconds(script):
        page.goto("stock/")  # A blank page, so that neither side starts early.
        started = time.perf_counter()
        answers.add(page.evaluate(script, QUESTION)["answer"])
        return time.perf_counter() - started

    trials = (lambda: seconds(OURS), lambda: seconds(STOCK))
    interleaved_medians(*trials, rounds=1)  # Warms the caches.
    ours, stock = interleaved_medians(*trials)
    assert len(answers) == 1, answers
    detail = f"{ours:.2f} s against {stock:.2f} s"
    return Ratio("First answer, warm cache, against stock Pyodide", ours / stock, at_most=0.15, detail=detail)


def first_paint(playwright, address):
    """On a first visit. Requests by the service worker count too."""
    with playwright.chromium.launch(**chromium_options(playwright)) as browser:
        page = browser.new_page(**PHONE)
        with page.context.expect_event("request", lambda request: "/vendor/pyodide/" in request.url) as asked:
            page.goto(address + RULE)
        asked.value.response()
        origin, painted = page.evaluate(
            "[performance.timeOrigin, performance.getEntriesByName('first-contentful-paint')[0].startTime]"
        )
        requested = asked.value.timing["startTime"] - origin
    detail = f"{painted:.0f} ms against {requested:.0f} ms"
    return Ratio("First paint against the first request for Python", painted / requested, at_most=1, detail=detail)
