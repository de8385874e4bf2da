"""store/direct.py takes over redis-py's socket. These fail if a new redis-py no longer lets it."""

import asyncio

import pytest
from redis import exceptions

from oichokabu.store import direct
from oichokabu.store.connection import connect
from tests.support.processes import RedisServer


@pytest.fixture
def redis_server(tmp_path):
    with RedisServer(tmp_path) as running:
        yield running
        running.thaw()


@pytest.fixture
async def line(redis_server):
    backend = await connect(f"redis://127.0.0.1:{redis_server.port}/3")
    yield (line := direct.DirectLine(backend))
    await line.close()
    await backend.close()


async def test_replies_are_those_that_redis_py_gives_on_the_connection_that_it_set_up(line):
    large = b"x" * 3_000_000
    commands = [("SET", "a", large), ("GET", "a"), ("GET", "b"), ("EXISTS", "b"), ("KEYS", "*")]

    *replies, about_us = await line.execute([*commands, ("CLIENT", "INFO")])

    assert replies == [b"OK", large, None, 0, [b"a"]]
    assert b" db=3 " in about_us


async def test_an_error_is_redis_pys_own_and_spoils_no_other_reply(line, redis_server):
    redis_server.client.replicaof("127.0.0.1", redis_server.port)

    written, run, pong = await line.execute([("SET", "a", 1), ("EVALSHA", "0" * 40, 0), ("PING",)])

    assert (type(written), type(run)) == (exceptions.ReadOnlyError, exceptions.NoScriptError)
    assert pong == b"PONG"


async def test_a_cut_line_fails_its_batch_and_is_opened_again_for_the_next(line):
    with pytest.raises(exceptions.ConnectionError):
        await line.execute([("QUIT",), ("PING",)])

    assert await line.execute([("ECHO", "again")]) == [b"again"]


async def test_a_reply_that_comes_too_late_is_not_taken_for_the_next_batchs(line, redis_server):
    await line.execute([("PING",)])
    redis_server.freeze()
    with pytest.raises(exceptions.TimeoutError):
        await line.execute([("ECHO", "late")])
    redis_server.thaw()

    assert await line.execute([("ECHO", "next")]) == [b"next"]


async def test_nor_is_the_reply_to_a_batch_that_was_given_up(line):
    await line.execute([("PING",)])
    given_up = asyncio.create_task(line.execute([("ECHO", "late")]))
    await asyncio.sleep(0)
    given_up.cancel()
    await asyncio.wait([given_up])

    assert await line.execute([("ECHO", "next")]) == [b"next"]
