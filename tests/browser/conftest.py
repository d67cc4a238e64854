import shutil
from contextlib import ExitStack
from pathlib import Path
from tempfile import mkdtemp

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, THRIFTY, LastingHost, Watch, chromium_options, serve
from tests.browser.phone import phone, store_site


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
def site(built_site):
    """The address of the built site, served under a sub-path."""
    with serve(built_site, host=LastingHost) as url:
        yield url


@pytest.fixture
def watch():
    """Fails the test on any console error, uncaught error or policy violation."""
    watching = Watch()
    yield watching
    assert watching.errors == []


@pytest.fixture
def new_page(browser, site, watch):
    """Opens a phone in a fresh profile. Its service worker is blocked unless a test allows it."""
    contexts = []

    def open_page(**options):
        context = browser.new_context(**{**PHONE, "base_url": site, "service_workers": "block", **options})
        contexts.append(watch(context))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def installed(playwright, built_site, tmp_path_factory):
    """A browser profile that has stored the site, and the address of its host, now stopped."""
    profile = tmp_path_factory.mktemp("installed")
    with serve(built_site) as address, phone(playwright, profile, address) as page:
        store_site(page)
    return profile, address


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
