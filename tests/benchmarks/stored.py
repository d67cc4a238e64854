"""One phone for all the benchmarks of a run, so that the site is stored and the snapshot made only once."""

import atexit
import shutil
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.harness import Host, serve
from tests.browser.phone import phone, store_site, stored_snapshot


class CachingHost(Host):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()


@cache
def hosted(site):
    """The folder and address of a copy of `site`, which is served until the run ends."""
    lasting = ExitStack()
    atexit.register(lasting.close)
    folder = shutil.copytree(site, Path(lasting.enter_context(TemporaryDirectory()), "site"))
    return folder, lasting.enter_context(serve(folder, host=CachingHost))


@contextmanager
def stored_phone(site):
    folder, address = hosted(site)
    with sync_playwright() as playwright, phone(playwright, folder.with_name("profile"), address, flags=()) as page:
        store_site(page)
        stored_snapshot(page)
        page.reload()  # Python now starts from the snapshot, as on every visit but the first.
        yield page
