"""A real Chromium. Any console error, uncaught exception or breach of the CSP fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.peer import Peer
from tests.browser.sources import bundle_is_current
from tests.support.programs import require_program
from tests.support.waiting import PATIENCE

# Browsers trust loopback like https. This name shows what friends on plain http get.
FLAGS = ["--host-resolver-rules=MAP game.test 127.0.0.1", "--no-proxy-server"]
PHONE = {"width": 390, "height": 750}
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""


# Not for the session: while Playwright runs, its event loop keeps async tests from starting theirs.
@pytest.fixture(scope="module")
def browser():
    if not bundle_is_current():
        pytest.fail("client/bundle is older than its sources: run `npm run build`.", pytrace=False)
    # The headless shell has no windows of its own to draw, and takes a third less time.
    preferred = os.environ.get("OICHOKABU_CHROMIUM") or shutil.which("chromium-headless-shell")
    path = preferred or require_program("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def visit(browser):
    """`visit(url)` opens a page in a browser of its own: a phone, in English, without motion.

    `tolerate` lists parts of the console errors that the test provokes, `script` runs before the
    page's own, and other options go to Playwright's `new_context`. With no `url` the page is blank.
    """
    contexts, errors = [], []

    def visited(url=None, *, tolerate=(), script="", **options):
        def note(text):
            if not any(part in text for part in tolerate):
                errors.append(text)

        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        contexts.append(context := browser.new_context(**defaults | options))
        context.set_default_timeout(PATIENCE * 1000)
        context.add_init_script(f"{REPORT_VIOLATIONS};{script}")
        context.on("console", lambda message: message.type == "error" and note(message.text))
        context.on("weberror", lambda failure: note(failure.error.stack or failure.error.message))
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    yield visited
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def peer(server):
    """`peer(code, token)` joins a room over a bare socket, which is closed after the test."""
    peers = []

    def joined(code, token=None):
        peers.append(Peer(server, code, token))
        return peers[-1]

    yield joined
    for each in peers:
        each.close()
