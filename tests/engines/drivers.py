"""Starts each browser engine under WebDriver, since Playwright drives only its own builds of Firefox and WebKit."""

import shutil
from contextlib import contextmanager

from selenium import webdriver

PATIENCE_S = 150  # Longer than the site itself gives Python to start.
WIDTH, HEIGHT = 500, 900  # The narrowest window that all three allow.


def program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise FileNotFoundError(f"{names[0]} is not on PATH. docs/manual/engines.md says what to install.")


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium", "chromium-browser", "google-chrome")
    for argument in ("--headless", "--no-sandbox", "--disable-dev-shm-usage"):
        options.add_argument(argument)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    """It has no headless mode, so it needs a display."""
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver")))


ENGINES = {each.__name__: each for each in (chromium, firefox, webkit)}


@contextmanager
def started(engine):
    """A browser with a fresh profile."""
    with ENGINES[engine]() as driver:
        driver.set_window_size(WIDTH, HEIGHT)
        driver.set_script_timeout(PATIENCE_S)
        yield driver
