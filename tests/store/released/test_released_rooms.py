"""Rooms as earlier releases stored them, each with the record that it gave of its first match.
Add a pair of files for each new format, and never edit one."""

import asyncio
import json
from base64 import b64decode
from pathlib import Path

import pytest

from oichokabu.store.format import FORMAT

ROOMS = sorted(Path(__file__).parent.glob("*.json"))


def restore(client, stored):
    for key, fields in stored["hashes"].items():
        values = map(b64decode, fields.values()) if stored.get("base64") else fields.values()
        client.hset(key, mapping=dict(zip(fields, values, strict=True)))
    client.mset(stored["strings"])


def contains(now, then):
    """Later releases may add fields, but lose none."""
    if isinstance(then, dict):
        return all(key in now and contains(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(contains, now, then))
    return now == then


def test_a_room_of_todays_format_is_kept_for_later_releases():
    assert f"format-{FORMAT}-mid-round" in [path.stem for path in ROOMS]


@pytest.mark.parametrize("path", ROOMS, ids=lambda path: path.stem)
async def test_a_room_stored_mid_round_opens_whole_and_finishes(
    path, server, other_server, redis_server, join
):
    stored, record = json.loads(path.read_text("utf-8")), path.with_suffix(".record").read_bytes()
    matches, (key,) = f"/api/rooms/{stored['code']}/matches", stored["hashes"]
    restore(redis_server.client, stored)
    assert server.get(f"{matches}/1").content == record
    redis_server.client.delete(key)
    restore(redis_server.client, stored)
    # Two nodes read it at once. Only one gets a socket yet, or the other could fire a timer first.
    first, _ = await asyncio.gather(
        join(server, stored["code"], stored["tokens"][0]),
        asyncio.to_thread(other_server.get, f"/api/rooms/{stored['code']}"),
    )
    assert contains(first.view, json.loads(stored["first_seat_sees"]))
    watcher = await join(other_server, stored["watch_code"])
    second = await join(other_server, stored["code"], stored["tokens"][1])

    # It was stored in a pause, so that no deadline of the past plays on before the checks above.
    await first.send("resume")
    await asyncio.gather(*(client.until(lambda v: not v["paused"]) for client in (first, second)))
    views = await asyncio.gather(first.play(), second.play(), watcher.play())
    assert [result["round"] for result in views[2]["results"]] == [1, 2, 3, 4]

    await server.clock.hurry_until(lambda: redis_server.client.hget(key, "packed") == b"2")
    assert not [name for name in redis_server.client.hkeys(key) if name.startswith(b"history")]
    assert server.get(f"{matches}/1").content == record
    events = server.get(f"{matches}/2").json()["events"]
    assert [event for event in events if event["type"] == "round_settled"] == views[2]["results"]
