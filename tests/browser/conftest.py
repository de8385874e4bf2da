from functools import partial

import pytest

from tests.browser.chromium import Visitors, chromium
from tests.browser.peer import Peer
from tests.browser.stage import Stage


@pytest.fixture(scope="package")
def browser():
    """Closed when a worker goes on to other tests, which may be async."""
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """`visit(url)` opens a page. See `Visitors.visit`."""
    with Visitors(browser) as visitors:
        yield visitors.visit


@pytest.fixture
def stage(visit, server):
    """`stage("Aiko", "Ben", **settings)` seats people in a room that pages can open."""
    return partial(Stage, visit, server.url)


@pytest.fixture
def peer(server):
    """`peer(code, token)` joins a real room over a bare socket, which is closed after the test."""
    peers = []

    def joined(code, token=None):
        peers.append(Peer(server, code, token))
        return peers[-1]

    yield joined
    for each in peers:
        each.close()
