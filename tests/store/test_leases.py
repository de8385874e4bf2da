import pytest

from oichokabu.store.keys import LEASES
from oichokabu.store.leases import renew
from oichokabu.store.rooms import opened
from tests.support.processes import RedisServer


@pytest.fixture
async def store(tmp_path):
    with RedisServer(tmp_path) as redis:
        async with opened(redis.url) as store:
            yield redis, store.pipeline


def logged(redis):
    return redis.client.info("persistence")["aof_current_size"]


@pytest.fixture(autouse=True)
def no_gap_is_an_outage(monkeypatch):
    """On a slow machine, seconds could pass between two renewals."""
    monkeypatch.setattr("oichokabu.store.leases._SILENCE_IS_OUTAGE_MS", 600_000)
    monkeypatch.setattr("oichokabu.store.leases.LEASE_MS", 600_000)


async def test_only_a_renewal_with_something_to_tell_reaches_the_disk(store):
    redis, pipeline = store

    async def writes(node, was_cut_off=False, has_written=False):
        before = logged(redis)
        await renew(pipeline, node, was_cut_off=was_cut_off, has_written=has_written)
        return logged(redis) > before

    assert [await writes(node) for node in "ababab"] == [True, True, False, False, False, False]
    assert await writes("a", has_written=True)
    assert await writes("a", was_cut_off=True)
    redis.client.hset(LEASES, "node:b", 1)
    assert [await writes("a"), await writes("a")] == [True, False]
    assert not redis.client.hexists(LEASES, "node:b")


async def test_an_idle_node_keeps_its_lease_through_a_restart_of_redis(store):
    redis, pipeline = store
    for node in ("idle", "busy", "idle"):
        await renew(pipeline, node, was_cut_off=False, has_written=False)
    await renew(pipeline, "busy", was_cut_off=False, has_written=True)
    leases = redis.client.hgetall(LEASES)

    redis.kill()
    redis.start()

    assert redis.client.hgetall(LEASES) == leases
