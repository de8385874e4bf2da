"""What four players' matches of two laps cost in Redis, and what happens when it fills up."""

import asyncio
from random import Random

import pytest

from oichokabu.store.keys import room_key
from tests.support.processes import RedisServer
from tests.support.waiting import eventually


@pytest.fixture
def own(tmp_path, start_node):
    with RedisServer(tmp_path) as store, start_node(store.url) as node:
        yield store.client, node


def log_size(redis):
    return redis.info("persistence")["aof_current_size"]


async def add_entropy(people):
    for person in people:
        value = Random(person.view["commitment"] + str(person.seat)).randbytes(32).hex()
        await person.send("entropy", commitment=person.view["commitment"], value=value)
        await person.event("entropy_added", value=value)


async def play_match(people):
    await people[0].send("start")
    for person in people:
        await person.event("match_started")
    await asyncio.gather(*(person.play(stakes=(2, 0, 0, 3)) for person in people))


async def test_a_left_room_a_further_match_and_a_move_each_take_little(own, table, join):
    redis, node = own
    # With no forced draws or stands, every deal asks for the same number of moves.
    rules = {"must_draw_low": False, "may_draw_high": True}
    room, people = await table([node] * 4, laps=2, rules=rules)
    key = room_key(room["code"])

    async def size_once_left():
        await asyncio.gather(*(person.close() for person in people))
        changes = (b"history", b"recent")
        await node.clock.hurry_until(
            lambda: not any(name.startswith(changes) for name in redis.hkeys(key))
        )
        return sum(redis.memory_usage(each, samples=0) for each in redis.keys("*:[rw]*"))

    await add_entropy(people)
    logged = log_size(redis)
    await play_match(people)
    await node.clock.hurry_until(lambda: redis.hget(key, "packed"))
    view, moves = people[0].view, len(people[0].events("turn_started"))
    assert (log_size(redis) - logged) / moves <= 1700
    one = await size_once_left()
    assert one <= 10_000

    await eventually(lambda: redis.pubsub_numsub(key)[0][1] == 0)
    people = [await join(node, room["code"], person.token) for person in people]
    assert people[-1].view["results"] == view["results"]
    for _ in range(3):
        await add_entropy(people)
        await play_match(people)
    assert (await size_once_left() - one) / 3 <= 4000


async def test_a_line_of_chat_writes_no_other_line_and_the_last_thirty_are_kept(
    own, start_node, table, join
):
    redis, node = own
    room, (host, guest) = await table([node] * 2)
    for number in range(45):
        logged = log_size(redis)
        await (host, guest)[number % 2].send("chat", text=f"{number}".ljust(140, "x"))
        await host.event("chat")
    assert log_size(redis) - logged < 1500

    await host.send("remove", person=guest.you["person"])
    await host.send("chat", text="Bye")
    await host.event("chat")
    with start_node(node.redis_url) as fresh:
        chat = (await join(fresh, room["code"])).view["chat"]
    assert [said["text"].rstrip("x") for said in chat] == [*map(str, range(16, 45, 2)), "Bye"]


async def test_a_nearly_full_redis_starts_nothing_new_and_matches_go_on(own, table):
    redis, node = own
    _, (waiting,) = await table([node])
    _, (playing,) = await table([node], seats=2)
    await playing.send("start")
    await playing.event("match_started")
    redis.setrange("ballast", 20_000_000, b".")

    def fill_to(share):
        redis.config_set("maxmemory", int(redis.info("memory")["used_memory"] / share))

    fill_to(0.8)
    await node.clock.hurry_until(lambda: "Redis is nearly full" in node.log)
    node.create_room()
    fill_to(0.93)
    refused = node.post("/api/rooms", json={})
    assert (refused.status_code, refused.json()["reason"]) == (503, "server_full")
    await waiting.send("start")
    error = await waiting.frame("error")
    assert (error["code"], error["reason"]) == ("unavailable", "server_full")
    await playing.play()

    redis.delete("ballast")
    await waiting.send("start")
    await waiting.event("match_started")
    assert node.log.count("Redis is nearly full") == 2
