"""A phone whose storage outlasts a restart of the browser, and what its owner does with it."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.harness import PATIENCE_MS, PHONE, THRIFTY, chromium_options

SHARE_SHEET = "navigator.share = async (content) => { window.shared = content; }"
OFFER_INSTALL = "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {prompt: () => self.asked = true}))"


@contextmanager
def phone(playwright, profile, address, flags=THRIFTY):
    """Starts the browser on `profile` and yields its page. Leaving the block closes the browser."""
    context = playwright.chromium.launch_persistent_context(
        profile, base_url=address, **PHONE, **chromium_options(playwright, *flags)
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


def place(page, name):
    return page.get_by_role("navigation", name="Site").get_by_text(name)


def shared(page, label):
    page.evaluate("window.shared = null")
    page.get_by_label(label, exact=True).tap()
    page.evaluate("async () => { while (!window.shared) await new Promise(requestAnimationFrame); }")
    return page.evaluate("window.shared")


def stored_snapshot(page, other_than=None):
    """Waits until the device has made a memory snapshot whose checksum is not `other_than`, and describes it."""
    return page.evaluate(
        """async ([old, patience]) => {
            for (const end = Date.now() + patience; Date.now() < end; await new Promise((go) => setTimeout(go, 100))) {
                const stored = await caches.match("/table/.snapshot");
                if (stored && stored.headers.get("Checksum") !== old)
                    return { ...Object.fromEntries(stored.headers), size: (await stored.blob()).size };
            }
            throw new Error("No snapshot was stored.");
        }""",
        [other_than, PATIENCE_MS],
    )
