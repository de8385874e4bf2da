"""Phone-sized pages of WebKit and Firefox, behind one small interface."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.programs import require_program
from tests.support.waiting import wait_until

WIDTH, HEIGHT = 390, 750


class SeleniumPage:
    def __init__(self, driver, window):
        self._driver, self._window = driver, window

    @property
    def driver(self):
        if self._driver.current_window_handle != self._window:
            self._driver.switch_to.window(self._window)
        return self._driver

    def open(self, url):
        self.driver.get(url)

    def run(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def tap(self, x, y):
        from selenium.webdriver.common.actions.action_builder import ActionBuilder

        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, text):
        self.driver.switch_to.active_element.send_keys(text)

    def screenshot(self):
        return self.driver.get_screenshot_as_png()


@contextmanager
def firefox():
    """Gives a function that opens a page."""
    webdriver = pytest.importorskip("selenium.webdriver")
    options = webdriver.FirefoxOptions()
    options.binary_location = require_program("firefox-esr")
    options.add_argument("-headless")
    options.enable_bidi = True
    service = webdriver.FirefoxService(require_program("geckodriver"))

    def new_page(width=WIDTH, height=HEIGHT):
        window = driver.browsing_context.create("window")
        driver.browsing_context.set_viewport(window, {"width": width, "height": height})
        return SeleniumPage(driver, window)

    with webdriver.Firefox(options, service) as driver:
        yield new_page


@contextmanager
def webkit():
    """Gives a function that opens a page."""
    webdriver = pytest.importorskip("selenium.webdriver")
    driver_path = require_program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")))
    options.add_argument("--automation")
    options.add_argument("--javascript-can-open-windows-automatically=true")

    def new_page(width=WIDTH, height=HEIGHT):
        # Only a pop-up can be as narrow as a phone.
        before = set(driver.window_handles)
        main.run(f"() => {{ open('about:blank', '', 'width={width},height={height}') }}")
        (window,) = wait_until(lambda: set(driver.window_handles) - before)
        return SeleniumPage(driver, window)

    with _display() as display:
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        with webdriver.WebKitGTK(options, service) as driver:
            main = SeleniumPage(driver, driver.current_window_handle)
            yield new_page


@contextmanager
def _display():
    command = [require_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
