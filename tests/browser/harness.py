"""A phone-sized Chromium and a static host, for tests and benchmarks."""

import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from site_plugins.cli.site import QuietHandler

PHONE = {"viewport": {"width": 390, "height": 844}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)
# Each fresh profile would render an unseen address bar and optimize Python's WebAssembly anew: a third of the tests'
# processor time. The list of features replaces Playwright's own, so it repeats those that Playwright relies on.
THRIFTY = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,MediaRouter,OptimizationHints,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,NetworkTimeServiceQuerying,"
    "PaintHolding,PreconnectToSearch",
    "--js-flags=--liftoff-only",
)


def chromium_options(playwright, *flags):
    """Launch options for the Chromium on PATH, or else for one that Playwright installs."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not found and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=True)
    return {"executable_path": found, "args": ["--disable-quic", *flags]}


class Watch:
    """Collects the errors of every page in the contexts that it is called on."""

    def __init__(self):
        self.errors = []

    def __call__(self, context):
        context.set_default_timeout(PATIENCE_MS)
        # Chromium reports Content Security Policy violations as console errors.
        context.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        return context


class Host(QuietHandler):
    prefix = "/table/"

    def translate_path(self, path):
        inside = path.startswith(self.prefix)
        return super().translate_path(path[len(self.prefix) - 1 :] if inside else "/outside-the-site")


@contextmanager
def serve(folder, port=0, host=Host):
    """Serves `folder` on this machine and yields its address."""
    server = ThreadingHTTPServer(("127.0.0.1", port), lambda *args: host(*args, directory=folder))
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.server_port}{host.prefix}"
    finally:
        server.shutdown()
        server.server_close()
