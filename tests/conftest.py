import asyncio
import signal

import pytest
from hypothesis import settings

from tests.support.client import Client
from tests.support.processes import RedisServer, Server

# A shell starts background jobs with Ctrl-C ignored, which our child processes would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    """Shared by all tests, so leave it running and other tests' keys alone."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="session")
def server(tmp_path_factory, redis_server):
    """A shared node without rate limits."""
    with Server(tmp_path_factory.mktemp("node"), redis_url=redis_server.url) as running:
        yield running
    assert "Traceback" not in running.log


@pytest.fixture(scope="session")
def other_server(tmp_path_factory, redis_server):
    """A second node on the same Redis."""
    with Server(tmp_path_factory.mktemp("node"), redis_url=redis_server.url) as running:
        yield running
    assert "Traceback" not in running.log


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
