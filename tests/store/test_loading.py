import asyncio

import pytest

from oichokabu.store.format import PARTS
from oichokabu.store.keys import room_key
from oichokabu.store.rooms import opened

STATE = ("head", "state", *PARTS)


@pytest.mark.parametrize("settled", [0, 1])
async def test_a_match_packed_between_two_reads_adds_no_later_results(
    settled, start_node, clock, redis_server, table
):
    redis = redis_server.client
    with start_node() as node:
        room, people = await table([node] * 2, seats=2)
        key = room_key(room["code"])
        await people[0].send("start")
        for person in people:
            await person.event("match_started")
        await asyncio.gather(*(p.play(lambda v: len(v["results"]) >= settled) for p in people))
        earlier = dict(zip(STATE, redis.hmget(key, STATE), strict=True))
        await asyncio.gather(*(person.play() for person in people))
        await clock.hurry_until(lambda: redis.hget(key, "packed"))

    async with opened(redis_server.url) as store:
        results = (await store.load(room["code"])).archive.results
        # What a node sees if it stalls after its first read: the old state, and then the record.
        redis.hset(key, mapping=earlier)
        assert (await store.load(room["code"])).archive.results == results[:settled]
    assert len(results) > settled
