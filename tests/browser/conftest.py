import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import PHONE, Watch, chromium_options, serve


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**chromium_options(playwright))
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def site(built_site):
    """The address of the built site, served under a sub-path."""
    with serve(built_site) as url:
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
