"""A real Chromium, and visitors whose time and randomness are the test's."""

import os
import re
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.sources import bundle_is_current
from tests.support.programs import require_program
from tests.support.waiting import PATIENCE

# Browsers trust loopback like https. This name shows what friends on plain http get.
FLAGS = ["--host-resolver-rules=MAP game.test 127.0.0.1", "--no-proxy-server"]
PHONE = {"width": 390, "height": 750}
NOW = "2026-01-01T12:00:00Z"

_REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""
# A cookie counts the loads, so that a reload or a second tab does not repeat the numbers.
_SEED_RANDOMNESS = """(seed) => {
    if (!location.host) return;
    const loads = Number(document.cookie.match(/loads=(\\d+)/)?.[1] ?? 0) + 1;
    document.cookie = `loads=${loads}; path=/`;
    let state = seed * 1000 + loads;
    Math.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
    crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(() => Math.random() * 256)), bytes);
}"""
_FAILED_REQUEST = re.compile(
    r"Failed to load resource: (?:the server responded with a status of (\d+) \(.*\)|net::(\w+))"
    r"|(WebSocket) connection to '.*' failed: .*"
)


@contextmanager
def chromium():
    """While it is open, Playwright's event loop keeps async tests from starting theirs."""
    if not bundle_is_current():
        pytest.fail("client/bundle is older than its sources: run `npm run build`.", pytrace=False)
    # The headless shell has no windows of its own to draw, and takes a third less time.
    preferred = os.environ.get("OICHOKABU_CHROMIUM") or shutil.which("chromium-headless-shell")
    path = preferred or require_program("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=FLAGS) as browser,
    ):
        yield browser


class Visitors:
    """On leaving, any console error, uncaught exception or breach of the CSP is a failure."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.errors = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for context in self._contexts:
            context.close()
        assert self.errors == [], self.errors

    def visit(self, url=None, *, tolerate=(), script="", seed=None, real_clock=False, **options):
        """Opens a page in a browser of its own: a phone, in English, without motion.

        Its clock stands still until `page.clock.run_for`, and its randomness follows from `seed`.
        Playwright's clock hides the `performance` entries, so a test of those needs `real_clock`.
        `tolerate` lists the failed requests that the test provokes: a status such as 404, a name
        such as "ERR_FAILED", or "WebSocket". `script` runs before the page's own, and the other
        options go to Playwright's `new_context`. With no `url` the page is blank.
        """

        def note(message):
            failed = _FAILED_REQUEST.fullmatch(message.text)
            expected = failed and failed[failed.lastindex] in map(str, tolerate)
            if message.type == "error" and not expected:
                self.errors.append(f"{message.text} ({message.location['url']})")

        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        self._contexts.append(context := self._browser.new_context(**defaults | options))
        context.set_default_timeout(PATIENCE * 1000)
        if not real_clock:
            context.clock.pause_at(NOW)
        seeding = f"({_SEED_RANDOMNESS})({len(self._contexts) if seed is None else seed})"
        context.add_init_script(f"{_REPORT_VIOLATIONS};{seeding};{script}")
        context.on("console", note)
        context.on("weberror", lambda up: self.errors.append(up.error.stack or up.error.message))
        page = context.new_page()
        if url:
            page.goto(url)
        return page
