"""A phone whose storage outlasts a restart of the browser."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS, PHONE, chromium_options


@contextmanager
def phone(playwright, profile, address):
    """Starts the browser on `profile` and yields its page. Leaving the block closes the browser."""
    context = playwright.chromium.launch_persistent_context(
        profile, base_url=address, **PHONE, **chromium_options(playwright)
    )
    context.set_default_timeout(PATIENCE_MS)
    try:
        yield context.pages[0]
    finally:
        context.close()


def expect_offline_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-offline", state)


def store_site(page, address="./"):
    page.goto(address)
    expect_offline_state(page, "ready")
