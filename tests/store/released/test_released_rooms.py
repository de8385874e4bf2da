"""Rooms as earlier releases stored them. Add a file for each new format, and never edit one."""

import asyncio
import json
from pathlib import Path

import pytest


def restore(client, stored):
    for key, fields in stored["hashes"].items():
        client.hset(key, mapping=fields)
    client.mset(stored["strings"])


def contains(now, then):
    """Later releases may add fields, but lose none."""
    if isinstance(then, dict):
        return all(key in now and contains(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(contains, now, then))
    return now == then


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.json")), ids=lambda p: p.stem)
async def test_a_room_stored_mid_round_opens_whole_and_finishes(path, server, redis_server, join):
    stored = json.loads(path.read_text("utf-8"))
    restore(redis_server.client, stored)
    first = await join(server, stored["code"], stored["tokens"][0])
    assert contains(first.view, json.loads(stored["first_seat_sees"]))
    second = await join(server, stored["code"], stored["tokens"][1])
    watcher = await join(server, stored["watch_code"])

    # It was stored in a pause, so that no deadline of the past plays on before the checks above.
    await first.send("resume")
    await asyncio.gather(*(client.until(lambda v: not v["paused"]) for client in (first, second)))
    views = await asyncio.gather(first.play(), second.play(), watcher.play())
    assert [result["round"] for result in views[2]["results"]] == [1, 2, 3, 4]
    for match in (1, 2):
        record = server.get(f"/api/rooms/{stored['code']}/matches/{match}").json()
        assert [event["type"] for event in record["events"]].count("round_settled") == 4
