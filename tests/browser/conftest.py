import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, THRIFTY, Watch, chromium_options, serve
from tests.browser.phone import phone, store_site
from tests.browser.snapshots import host_with_snapshot, plant_snapshot, save_snapshot
from tests.once import made_once


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**chromium_options(playwright, *THRIFTY))
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def site(built_site, first_visit):
    """The address of the built site, served under a sub-path."""
    with serve(built_site, host=host_with_snapshot(first_visit / "snapshot")) as url:
        yield url


@pytest.fixture
def watch():
    """Fails the test on any console error, uncaught error or policy violation."""
    watching = Watch()
    yield watching
    assert watching.errors == []


@pytest.fixture
def new_page(browser, site, watch):
    """Opens a phone whose profile holds only a snapshot. Its service worker is blocked unless a test allows it."""
    contexts = []

    def open_page(snapshot=True, **options):
        context = browser.new_context(**{**PHONE, "base_url": site, "service_workers": "block", **options})
        contexts.append(watch(context))
        page = context.new_page()
        if snapshot and options.get("java_script_enabled", True):
            plant_snapshot(page)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def first_visit(playwright, built_site, tmp_path_factory):
    """A folder with what a first visit leaves: its profile, its snapshot and the address that it used."""

    def visit(folder):
        with serve(built_site) as address, phone(playwright, folder / "profile", address) as page:
            store_site(page)
            save_snapshot(page, folder / "snapshot")
        (folder / "address").write_text(address)

    return made_once(tmp_path_factory, "first-visit", visit)


@pytest.fixture(scope="session")
def installed(first_visit):
    """A browser profile that has stored the site, and the address of its host, now stopped."""
    return first_visit / "profile", (first_visit / "address").read_text()


@pytest.fixture
def offline_phones(playwright, installed, tmp_path, watch):
    """Each call gives a page in its own restarted browser that has stored the site, with no server or HTTP cache."""
    profile, address = installed
    with ExitStack() as running:

        def start():
            copy = Path(mkdtemp(dir=tmp_path)) / "profile"
            shutil.copytree(profile, copy, ignore=shutil.ignore_patterns("Cache", "Singleton*"))
            page = running.enter_context(phone(playwright, copy, address))
            watch(page.context)
            return page

        yield start


@pytest.fixture
def offline_phone(offline_phones):
    return offline_phones()
