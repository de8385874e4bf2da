import asyncio
import signal
from contextlib import ExitStack

import pytest
from hypothesis import settings

from oichokabu.web.site.sandbox import sandbox
from tests.support.client import Client
from tests.support.clock import MovableClock
from tests.support.machine import Machine
from tests.support.node import Node, Secrets, assert_no_node_logged_a_traceback
from tests.support.processes import RedisServer

# A shell starts background jobs with Ctrl-C ignored, which our child processes would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    """Shared by all tests, so leave it running and other tests' keys alone."""
    with RedisServer(tmp_path_factory.mktemp("redis"), "--appendfsync", "no") as running:
        yield running


@pytest.fixture(scope="session")
def clock():
    """That of every node in this process. A test that moves it starts no `Server` on its Redis."""
    return MovableClock()


@pytest.fixture(scope="session")
def secrets():
    return Secrets()


@pytest.fixture(autouse=True)
def _each_test_starts_afresh(clock, secrets):
    yield
    clock.put_back()
    secrets.start_over()
    assert_no_node_logged_a_traceback()


@pytest.fixture(scope="session")
def server(redis_server, clock, secrets):
    """A shared node without rate limits."""
    with Node(redis_server.url, clock, secrets) as running:
        yield running
    assert_no_node_logged_a_traceback()


@pytest.fixture(scope="session")
def other_server(server):
    """A second node on the same Redis."""
    with Node(server.redis_url, server.clock, server.secrets) as running:
        yield running


@pytest.fixture
def start_node(request, clock, secrets):
    """`start_node(redis_url, **settings)` gives a node that is stopped after the test.
    The settings are fields of `Config`, and the Redis is the shared one unless it is given."""
    with ExitStack() as nodes:

        def started(redis_url=None, **settings):
            url = redis_url or request.getfixturevalue("redis_server").url
            return nodes.enter_context(Node(url, clock, secrets, **settings))

        yield started


@pytest.fixture
def machine(tmp_path, monkeypatch):
    yield Machine(tmp_path, monkeypatch)
    sandbox.cache_clear()


@pytest.fixture
async def join():
    """`await join(server, code, token)` gives a client that is closed after the test."""
    clients = []

    async def joined(server, code, token=None, **hello):
        clients.append(client := await Client.join(server, code, token, **hello))
        return client

    yield joined
    await asyncio.gather(*(client.close() for client in clients))


@pytest.fixture
def table(join):
    """`await table([server, ...], **settings)` seats a person on each node given, the first as
    host, and returns the room's codes and their clients."""

    async def seated(nodes, **settings):
        room = nodes[0].create_room(**{"pace": "instant", "laps": 1, **settings})
        people = []
        for index, node in enumerate(nodes):
            client = await join(node, room["code"], None if index else room["token"])
            people.append(await client.sit(f"P{index}"))
        return room, people

    return seated
