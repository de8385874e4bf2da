"""What every screen must meet."""

from axe_playwright_python.sync_playwright import Axe

MIN_TOUCH_TARGET = 44

_SMALL_TARGETS = """(least) => {
    const layer = [...document.querySelectorAll(".dialog")].pop() ?? document;
    return [...layer.querySelectorAll("button, input, select, textarea, summary, a[href]")]
        .filter((e) => e.checkVisibility() && getComputedStyle(e).display !== "inline")
        .filter((e) => e.offsetWidth < least || e.offsetHeight < least)
        .map((e) => `${e.offsetWidth}x${e.offsetHeight} ${e.outerHTML.slice(0, 100)}`);
}"""
_SCROLLING_SIDEWAYS = """() => [...document.querySelectorAll("html, .dialog-body")]
    .filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className || e.nodeName)"""


def assert_accessible(page):
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()


def assert_fits(page):
    """Nothing scrolls sideways, and everything that can be tapped is big enough."""
    assert page.evaluate(_SCROLLING_SIDEWAYS) == []
    assert page.evaluate(_SMALL_TARGETS, MIN_TOUCH_TARGET) == []
