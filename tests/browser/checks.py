"""What every screen must meet."""

from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

MIN_TOUCH_TARGET = 44
MIN_TEXT, MIN_LARGE_TEXT, MIN_FURIGANA = 12, 16, 10

CROPPED = """() => [...document.querySelectorAll(".screen *")].filter((element) => {
    const { left, right, top, bottom, width } = element.getBoundingClientRect();
    const [x, y] = [innerWidth * 0.05 - 1, innerHeight * 0.05 - 1];
    return width > 1 && !element.closest("svg")
        && (left < x || top < y || right > innerWidth - x || bottom > innerHeight - y);
}).map((element) => element.className || element.nodeName)"""
"""What a TV that crops 5% from each edge would cut off a big screen."""

_SMALL_TARGETS = """(least) => {
    const layer = [...document.querySelectorAll(".dialog")].pop() ?? document;
    return [...layer.querySelectorAll("button, input, select, textarea, summary, a[href]")]
        .filter((e) => e.checkVisibility() && getComputedStyle(e).display !== "inline")
        .filter((e) => e.offsetWidth < least || e.offsetHeight < least)
        .map((e) => `${e.offsetWidth}x${e.offsetHeight} ${e.outerHTML.slice(0, 100)}`);
}"""
_SCROLLING_SIDEWAYS = """() => [...document.querySelectorAll("html, .dialog-body")]
    .filter((e) => e.scrollWidth > e.clientWidth).map((e) => e.className || e.nodeName)"""
_TEXT_FAULTS = Path(__file__).with_name("text_faults.js").read_text("utf-8")
_VIOLATIONS = """axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) =>
    violations.flatMap(({ nodes }) => nodes.map((n) => `${n.html} ${n.failureSummary}`)).join())"""


def assert_accessible(page):
    """axe runs beside the page, in a world of its own, where the clock does not stand still."""
    devtools = page.context.new_cdp_session(page)
    frame = devtools.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
    world = devtools.send("Page.createIsolatedWorld", {"frameId": frame, "worldName": "axe"})

    def run(code):
        call = {"expression": code, "contextId": world["executionContextId"]}
        answer = devtools.send("Runtime.evaluate", call | {"awaitPromise": True})
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    if run("typeof axe") == "undefined":
        run(Axe().axe_script)
    violations = run(_VIOLATIONS)
    assert violations == "", violations
    devtools.detach()


def assert_fits(page):
    """Nothing scrolls sideways, and everything that can be tapped is big enough."""
    assert page.evaluate(_SCROLLING_SIDEWAYS) == []
    assert page.evaluate(_SMALL_TARGETS, MIN_TOUCH_TARGET) == []


def text_faults(page):
    """Describes each text that is too small, cut, broken, out of its box, overlapped or covered.

    The least size follows the page's Large text setting. If a sheet is open, only that is read.
    """
    sizes = {"usual": MIN_TEXT, "large": MIN_LARGE_TEXT, "furigana": MIN_FURIGANA}
    return page.evaluate(f"(sizes) => {{ {_TEXT_FAULTS}; return textFaults(sizes) }}", sizes)


def assert_readable(page):
    faults = text_faults(page)
    assert faults == [], "\n".join([str(page.viewport_size), *faults])
