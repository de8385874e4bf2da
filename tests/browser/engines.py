"""Phone-sized pages of WebKit and Firefox, which note errors from before a page's first script."""

import os
import subprocess
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import NamedTemporaryFile

import pytest

from tests.support.programs import require_program
from tests.support.waiting import wait_until

WIDTH, HEIGHT = 390, 750

_NOTE_ERRORS = """() => {
    window.errors = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (event) => errors.push(`${type}: ${event.message ?? event.reason}`));
}"""


class SeleniumPage:
    def __init__(self, driver, window, errors):
        self._driver, self._window = driver, window
        self.errors = partial(errors, self)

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
        return SeleniumPage(driver, window, lambda page: page.run("() => window.errors"))

    with webdriver.Firefox(options, service) as driver:
        driver.script.add_preload_script(_NOTE_ERRORS)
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
    options.add_argument("--enable-write-console-messages-to-stdout=true")

    def errors(_):
        """Those of all pages."""
        lines = Path(console.name).read_text("utf-8").splitlines()
        return [line for line in lines if "CONSOLE" in line and " ERROR" in line]

    def new_page(width=WIDTH, height=HEIGHT):
        # Only a pop-up can be as narrow as a phone.
        before = set(driver.window_handles)
        main.run(f"() => {{ open('about:blank', '', 'width={width},height={height}') }}")
        (window,) = wait_until(lambda: set(driver.window_handles) - before)
        return SeleniumPage(driver, window, errors)

    with _display() as display, NamedTemporaryFile() as console:
        environment = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=environment, log_output=console.name)
        with webdriver.WebKitGTK(options, service) as driver:
            main = SeleniumPage(driver, driver.current_window_handle, errors)
            yield new_page


@contextmanager
def _display():
    command = [require_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1920x1200x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
