"""Rooms that are damaged, too new or expired, and what Redis may hold."""

import pytest

from oichokabu.store.format import FORMAT
from oichokabu.store.keys import LEASES, room_key, shard_of, timers_key
from tests.faults.playing import finish, next_frame, say
from tests.support.client import Client
from tests.support.waiting import PATIENCE, eventually

DAMAGE = {
    "newer format": lambda redis, key: redis.hset(key, "format", FORMAT + 1),
    "cut short": lambda redis, key: redis.hset(key, "state", redis.hget(key, "state")[:-9]),
    "not text": lambda redis, key: redis.hset(key, "chat:0", b"\xff\x00"),
    "no state": lambda redis, key: redis.hdel(key, "state"),
    "another head": lambda redis, key: redis.hset(key, "head", "nonsense"),
    "no seats": lambda redis, key: redis.hdel(key, "seats"),
    "not format 1": lambda redis, key: redis.hset(key, "format", 1),
    "bad count": lambda redis, key: redis.hset(key, "spectators", "[1"),
    "wrong type": lambda redis, key: redis.set(key, "text"),
}


def stored(store, code):
    """This avoids DUMP, in which the order of a hash's fields changes as Redis tidies it."""
    key = room_key(code)
    read = store.client.hgetall if store.client.type(key) == b"hash" else store.client.get
    return read(key)


async def assert_turned_away(client):
    error = await next_frame(client, "error")
    assert (error["code"], error["reason"]) == ("unavailable", "room_unreadable")
    assert await client.closed() == 1011


async def test_unreadable_rooms_are_refused_left_untouched_and_stop_no_others(
    store, nodes, table, monkeypatch
):
    monkeypatch.setattr("oichokabu.web.socket._LET_HELLO_ARRIVE_SECONDS", PATIENCE)
    before = {}
    for damage in DAMAGE.values():
        code = nodes[0].create_room()["code"]
        damage(store.client, room_key(code))
        store.client.zadd(timers_key(shard_of(code)), {code: 1})
        before[code] = stored(store, code)

    for code in before:
        client = await Client.open(nodes[1], code)
        # A hello that comes late, here after another request, still finds the socket open.
        assert nodes[1].get(f"/api/rooms/{next(iter(before))}").status_code == 503
        await (await client.socket.ping())
        await client.send("hello", protocol=1)
        await assert_turned_away(client)
    assert nodes[0].get(f"/api/rooms/{next(iter(before))}").status_code == 503
    _, people = await table(nodes, seats=3)
    await people[0].send("start")
    await finish(people)

    assert {code: stored(store, code) for code in before} == before


@pytest.mark.parametrize("damage", ["newer format", "another head", "wrong type"])
async def test_a_node_does_not_write_over_a_room_that_became_unreadable_under_it(
    store, nodes, table, damage
):
    room, (host,) = await table(nodes[:1])
    key = room_key(room["code"])
    DAMAGE[damage](store.client, key)

    def contents():
        if damage == "wrong type":
            return store.client.get(key)
        return store.client.hmget(key, "format", "head", "state", "said")

    before = contents()
    await host.send("chat", text="anyone?")

    await assert_turned_away(host)
    assert contents() == before


async def test_an_expired_room_leaves_no_key_and_its_sockets_are_told(
    store, start_node, table, join, clock
):
    node, day = start_node(store.url, room_days=1), 86_400
    room, people = await table([node, node], turn_seconds=600)
    watcher = await join(node, room["watch_code"])
    await people[0].send("start")
    await watcher.event("match_started")

    def only_the_leases_outlast_the_day():
        # Redis's own clock cannot be moved, so the test removes what a day would.
        for key in store.client.scan_iter():
            if key != LEASES.encode() and 0 <= store.client.ttl(key) <= 1.01 * day:
                store.client.delete(key)
        return store.client.keys() == [LEASES.encode()]

    with node.frozen():
        only_the_leases_outlast_the_day()
        clock.advance(day)
    await eventually(only_the_leases_outlast_the_day)

    for client in (*people, watcher):
        assert (await next_frame(client, "error"))["code"] == "not_found"
        assert await client.closed() == 4404
    assert store.client.keys() == [LEASES.encode()]


async def test_redis_is_never_given_a_token(store, nodes, table, join):
    room, people = await table(nodes, seats=3)
    visitor = await join(nodes[0], room["code"])
    await say(people[0], "good luck", visitor)
    await people[0].send("start")
    await finish(people)

    written = b"".join(path.read_bytes() for path in store.folder.glob("appendonlydir/*.aof"))

    assert b"good luck" in written
    assert not [client for client in (*people, visitor) if client.token.encode() in written]
