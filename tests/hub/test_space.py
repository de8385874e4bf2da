"""What is refused, and what goes on, as Redis fills up."""

import asyncio

import pytest

from oichokabu.store.keys import room_key
from tests.faults.playing import next_frame
from tests.support.processes import RedisServer

BROWSER = {"browser": "b" * 32}
FULL = ("unavailable", "server_full")


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as running:
        # This is so large that changes in the size of Redis's own buffers do not matter.
        running.client.setrange("ballast", 50_000_000, b".")
        yield running


@pytest.fixture
def node(redis, start_node):
    return start_node(redis.url)


def used(redis):
    return redis.client.info("memory")["used_memory"]


def fill_to(redis, share):
    redis.client.config_set("maxmemory", int(used(redis) / share))


async def refusal(client, kind, **fields):
    await client.send(kind, **fields)
    error = await client.frame("error")
    return error["code"], error["reason"]


async def started(table, node, **settings):
    room, (player,) = await table([node], **settings)
    await player.send("start")
    await player.my_turn()
    return room, player


async def test_extras_go_first_then_new_games_then_talk_and_matches_play_on(
    redis, node, table, join
):
    _, (waiting,) = await table([node])
    room, (first, second) = await table([node] * 2, seats=2, crowd=True)
    viewer = await join(node, room["watch_code"])
    await first.send("start")
    await viewer.event("round_started")

    fill_to(redis, 0.77)
    await node.clock.hurry_until(lambda: "Redis is nearly full" in node.log)
    assert node.post("/api/feedback/comments", json={**BROWSER, "text": "Fun"}).status_code == 201
    await viewer.pick("A")

    fill_to(redis, 0.84)
    for path, body in [("comments", "text"), ("reports", "text"), ("ratings", "stars")]:
        sent = {**BROWSER, body: 5 if body == "stars" else "More"}
        refused = node.post(f"/api/feedback/{path}", json=sent)
        assert (refused.status_code, refused.json()["reason"]) == (503, "server_full")
    summary = node.post("/api/feedback/views", json=BROWSER).json()
    assert (summary["views"], summary["comments"]) == (0, 1)
    assert await refusal(viewer, "pick", round=1, hand="B") == FULL
    node.create_room()

    fill_to(redis, 0.92)
    refused = node.post("/api/rooms", json={})
    assert (refused.status_code, refused.json()["reason"]) == (503, "server_full")
    assert await refusal(waiting, "start") == FULL
    await first.send("chat", text="Still talking")
    await first.event("chat")

    fill_to(redis, 0.97)
    assert await refusal(first, "chat", text="And now?") == FULL
    assert await refusal(first, "rename", name="Other") == FULL
    assert await refusal(waiting, "lock", locked=True) == FULL
    await first.send("pause")
    await first.send("resume")
    await first.event("pause_changed", paused=None)
    await second.event("pause_changed", paused=None)
    await asyncio.gather(first.play(), second.play())

    redis.client.delete("ballast")
    await waiting.send("start")
    await waiting.event("match_started")
    assert node.log.count("Redis is nearly full") == 2


async def test_what_matches_in_play_will_need_is_kept_for_them_on_every_node(
    redis, node, start_node, table
):
    other = start_node(redis.url)
    long = {"seats": 10, "laps": 3}
    hosts = [(await table([node], **long))[1][0] for _ in range(12)]
    _, (elsewhere,) = await table([other], **long)
    redis.client.config_set("maxmemory", int((used(redis) + 1_500_000) / 0.9))

    async def starts(host):
        await host.send("start")
        while (frame := await host.read())["type"] not in ("update", "error"):
            pass
        return frame["type"] == "update"

    playing = [
        h for h, ok in zip(hosts, await asyncio.gather(*map(starts, hosts)), strict=True) if ok
    ]
    assert 3 <= len(playing) <= 6
    heartbeat = other.app.state.hub.heartbeat
    await node.clock.hurry_until(lambda: heartbeat.promised_elsewhere > 700_000)
    redis.client.config_set("maxmemory", int((used(redis) + 700_000) / 0.9))
    assert await refusal(elsewhere, "start") == FULL

    for host in playing:
        await host.close()
    await node.clock.hurry_until(lambda: heartbeat.promised_elsewhere == 0)
    assert await starts(elsewhere)


async def test_a_redis_that_is_quite_full_lets_a_match_end_and_shrinks_the_others(
    redis, node, table
):
    (ended, host), (kept, player) = [await started(table, node, seats=10) for _ in range(2)]
    await player.play(until=lambda view: len(view["results"]) >= 5)
    await player.my_turn()

    fill_to(redis, 1.1)
    await next_frame(host, "status", available=False)
    assert await refusal(host, "pause") == ("unavailable", None)
    await host.send("end")
    await host.event("match_ended")

    await node.clock.hurry_until(lambda: redis.client.hget(room_key(ended["code"]), "packed"))
    await node.clock.hurry_until(lambda: redis.client.hget(room_key(kept["code"]), "zipped:1"))
    redis.client.delete("ballast")
    await next_frame(player, "status", available=True)
    assert len((await player.play())["results"]) == 10


async def test_a_pick_that_redis_could_not_take_is_followed_by_a_snapshot(redis, node, table, join):
    room, (host, _) = await table([node] * 2, seats=2, crowd=True)
    viewer = await join(node, room["watch_code"])
    await host.send("start")
    await viewer.event("round_started")
    redis.client.execute_command("ACL SETUSER default -hlen")

    assert await refusal(viewer, "pick", round=1, hand="A") == ("unavailable", None)

    await viewer.frame("snapshot")
