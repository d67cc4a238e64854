"""Someone at a browser, who waits for each thing to appear before using it."""

from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.engines.drivers import PATIENCE_S

NOT_YET = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
FIND = """const [selector, words] = arguments;
    const says = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(words);
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    return [...scope.querySelectorAll(selector)].find((each) => each.checkVisibility() && !each.disabled && says(each));
"""
# WebDriver has no log that all three engines offer, so errors are heard from the end of each page load.
LISTEN = """self.errors = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (event) => errors.push(`${event.message ?? event.reason ?? event.violatedDirective}`));
"""
SNAPSHOT_SIZE = """return caches.match(arguments[0] + ".snapshot").then(async (found) => (await found?.blob())?.size)"""


class Visitor:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address
        self.run = driver.execute_script

    def until(self, condition, what):
        return WebDriverWait(self.driver, PATIENCE_S, 0.1, NOT_YET).until(lambda _: condition(), f"Waited for {what}.")

    def open(self, path):
        self.check_errors()
        self.driver.get(self.address + path)
        self.run(LISTEN)

    def reload(self):
        """Firefox's driver has only a forced reload, which goes round the service worker."""
        self.check_errors()
        self.run("location.reload()")
        self.until(lambda: self.run("return !self.errors && document.readyState === 'complete'"), "the reload")
        self.run(LISTEN)

    def check_errors(self):
        errors = self.run("return self.errors?.splice(0) ?? []")
        assert not errors, errors

    def find(self, selector, words=""):
        """The first usable match, in the topmost dialog if one is open, whose label or text starts with `words`."""
        return self.until(lambda: self.run(FIND, selector, words), f"{selector} {words!r}")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def tap(self, words="", selector="button, a, summary"):
        def tapped():
            target = self.find(selector, words)
            self.run("arguments[0].scrollIntoView({ block: 'center' })", target)
            target.click()
            return True

        self.until(tapped, f"a tap on {selector} {words!r}")

    def type(self, selector, keys):
        """Replaces what the box holds."""
        self.tap(selector=selector)
        box = self.find(selector)
        self.run("arguments[0].select()", box)
        box.send_keys(keys)

    def store_site(self):
        self.open("")
        self.find("[data-offline=ready] body")

    def snapshot_size(self):
        """Waits for the memory snapshot. An empty one, which marks a failed restore, does not count."""
        return self.until(lambda: self.run(SNAPSHOT_SIZE, self.address), "a memory snapshot")
