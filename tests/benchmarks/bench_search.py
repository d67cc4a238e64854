"""How soon a link to a search shows its first result, against Material for MkDocs given the same text."""

import json
from collections import defaultdict
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from mkdocs.commands.build import build
from mkdocs.config import load_config
from playwright.sync_api import sync_playwright

from tests.benchmarks.measure import Ratio, interleaved_medians
from tests.benchmarks.stored import CachingHost
from tests.browser.harness import PATIENCE_MS, PHONE, chromium_options, serve

QUERIES = {"a name": "move through", "a typo": "haymakr", "a question": "how do I break out of a grab"}
MATERIAL = """
site_name: Baseline
theme: {name: material, font: false, features: [navigation.prune]}
markdown_extensions: [attr_list]
"""
# Resolves with the time since navigation began, at the first result or at Material's word that there is none.
STOPWATCH = """window.answered = new Promise((resolve) => new MutationObserver(() => {
    const none = document.querySelector(".md-search-result__meta")?.textContent.includes("No matching");
    if (none || document.querySelector("[data-results] a, .md-search-result__link")) resolve(performance.now());
}).observe(document, { childList: true, subtree: true }))"""


def measure(site):
    with (
        TemporaryDirectory() as scratch,
        serve(site, host=CachingHost) as ours,
        serve(material_site(site, Path(scratch)), host=CachingHost) as theirs,
        sync_playwright() as playwright,
        playwright.chromium.launch(**chromium_options(playwright)) as browser,
    ):
        context = browser.new_context(**PHONE, service_workers="block")
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(STOPWATCH)
        for kind, query in QUERIES.items():
            asked = urlencode({"q": query})
            trials = [trial(context, url) for url in (f"{ours}search/?{asked}", f"{theirs}?{asked}")]
            interleaved_medians(*trials, rounds=1)  # Warms the cache.
            mine, material = interleaved_medians(*trials, rounds=11)
            detail = f"{mine:.0f} ms against {material:.0f} ms"
            yield Ratio(f"First result for {kind}, against Material", mine / material, at_most=0.4, detail=detail)


def trial(context, url):
    def milliseconds():
        with context.new_page() as page:
            page.goto(url, wait_until="commit")
            return page.wait_for_function("window.answered").json_value()

    return milliseconds


def material_site(site, folder):
    """Every page and section that our search holds, without our aliases and questions."""
    pages = defaultdict(list, {"index": ["# Home"]})
    for entry in json.loads((site / "assets/search/entries.json").read_text()):
        url, _, anchor = entry["url"].partition("#")
        heading = f"## {entry['title']} {{#{anchor}}}" if anchor else f"# {entry['title']}"
        pages[url + "index"] += [
            heading,
            *(f"<p>{escape(entry[key])}</p>" for key in ("summary", "text") if key in entry),
        ]
    for name, blocks in pages.items():
        path = folder / "docs" / f"{name}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n\n".join(blocks))
    (folder / "mkdocs.yml").write_text(MATERIAL)
    config = load_config(str(folder / "mkdocs.yml"))
    config.plugins.on_startup(command="build", dirty=False)
    build(config)
    return folder / "site"
