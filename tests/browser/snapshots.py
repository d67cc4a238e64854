"""Gives a fresh profile the memory snapshot of a returning visitor, so that Python starts in a fraction of the time."""

import json

from tests.browser.harness import Host
from tests.browser.phone import stored_snapshot

PLANT = """async () => {
    const [headers, body] = await Promise.all([fetch("headers.json"), fetch("memory")]);
    const snapshot = new Response(await body.blob(), { headers: await headers.json() });
    await (await caches.open("seg12:/table/:snapshot")).put("/table/.snapshot", snapshot);
}"""
SAVE = """async () => {
    const href = URL.createObjectURL(await (await caches.match("/table/.snapshot")).blob());
    Object.assign(document.createElement("a"), { href, download: "memory" }).click();
}"""


def save_snapshot(page, folder):
    described = stored_snapshot(page)
    with page.expect_download() as saving:
        page.evaluate(SAVE)
    saving.value.save_as(folder / "memory")
    (folder / "headers.json").write_text(json.dumps({name: described[name] for name in ("key", "checksum")}))
    (folder / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')


def host_with_snapshot(folder):
    class Handler(Host):
        def translate_path(self, path):
            name = path.removeprefix("/snapshot/")
            return super().translate_path(path) if name == path else str(folder / name)

    return Handler


def plant_snapshot(page):
    page.goto("/snapshot/index.html")
    page.evaluate(PLANT)
