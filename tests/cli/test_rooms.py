import asyncio
import json
from datetime import UTC, datetime, timedelta
from itertools import cycle

import pytest
import redis
from typer.testing import CliRunner

from oichokabu.cli.main import app
from oichokabu.cli.serving.banner import print_room_links
from oichokabu.config import Config
from oichokabu.store.embedded import run_redis
from oichokabu.store.format import FORMAT, PARTS
from oichokabu.store.keys import LEASES, crowd_key, new_codes, room_key
from tests.support.node import Node


@pytest.fixture
def rooms(tmp_path):
    async def run(*words, typed=None):
        words = ["rooms", *words, "--data-dir", str(tmp_path)]
        return await asyncio.to_thread(CliRunner().invoke, app, words, input=typed)

    return run


@pytest.fixture
def node(tmp_path, clock, secrets):
    with run_redis(tmp_path) as url, Node(url, clock, secrets) as running:
        yield running


async def test_a_stopped_servers_rooms_are_listed_latest_first_and_unlocked(
    tmp_path, clock, secrets, rooms, table, join
):
    with run_redis(tmp_path) as url, Node(url, clock, secrets) as node:
        _, (host, guest) = await table([node] * 2)
        empty = node.create_room()
        await guest.send("rename", name="花子\u001b[31m")
        for kind in ("start", "end", "new_invitation"):
            await host.send(kind)
        await host.send("lock", locked=True)
        await host.event("lock_changed")
    code = host.you["code"]

    first, second = json.loads((await rooms("list", "--json")).output)
    assert abs(datetime.fromisoformat(first.pop("last_used")) - datetime.now(UTC)) < timedelta(
        hours=1
    )
    assert first == {"code": code, "players": ["P0", "花子[31m"], "matches": 1, "locked": True}
    assert (second["code"], second["players"]) == (empty["code"], [])
    assert (await rooms("list")).output.splitlines()[0].endswith("1 match  locked  P0, 花子[31m")

    assert (await rooms("unlock", f"https://x.example/r/{code.lower()}")).exit_code == 0
    with run_redis(tmp_path) as url, Node(url, clock, secrets) as node:
        assert (await join(node, code)).you["access"] == "invited"


async def test_unlocking_shows_at_a_running_table(node, rooms, table):
    room, (host,) = await table([node])
    await host.send("lock", locked=True)
    await host.event("lock_changed", locked=True)
    assert (await rooms("unlock", room["watch_code"])).output == f"Unlocked {room['code']}.\n"
    await host.event("lock_changed", locked=False)


async def test_deleting_asks_then_closes_the_sockets_and_leaves_nothing_on_the_disk(
    tmp_path, node, rooms, table, join
):
    room, (host, _) = await table([node] * 2, seats=2, crowd=True)
    viewer = await join(node, room["watch_code"])
    await host.send("chat", text="Our secret")
    for kind in ("new_invitation", "start"):
        await host.send(kind)
    await viewer.event("round_started")
    await viewer.pick("A")

    declined = await rooms("delete", room["code"], typed="n\n")
    assert (declined.exit_code, "Seated: P0, P1" in declined.output) == (1, True)
    assert node.get(f"/api/rooms/{room['watch_code']}").is_success
    assert (await rooms("delete", room["code"], "--yes")).exit_code == 0

    assert [await client.closed() for client in (host, viewer)] == [4404, 4404]
    with redis.from_url(node.redis_url) as client:
        assert client.keys() == [LEASES.encode()]
    files = tmp_path.glob("redis/appendonlydir/*")
    assert not [file for file in files if b"Our secret" in file.read_bytes()]


DAMAGE = {
    "a bad field": lambda client, key: client.hset(key, "state", "damaged"),
    "no format": lambda client, key: client.hdel(key, "format"),
    "no main fields": lambda client, key: client.hdel(key, "format", "head", "state", *PARTS),
    "the wrong type": lambda client, key: client.set(key, "damaged"),
}


async def test_a_damaged_room_is_deleted_with_all_its_keys_and_no_others(
    node, rooms, table, monkeypatch
):
    with redis.from_url(node.redis_url) as client:
        neighbour = node.create_room()["code"]
        monkeypatch.setattr("oichokabu.hub.hub.new_codes", lambda beside: new_codes(neighbour))
        before = set(client.keys())
        for damage, link in zip(DAMAGE.values(), cycle(["watch_code", "code"]), strict=False):
            room, (host,) = await table([node])
            await host.send("new_invitation")
            await host.frame("snapshot")
            client.hset(crowd_key(room["code"], 1), "viewer", "A")
            damage(client, room_key(room["code"]))
            code = {**room, "code": host.you["code"]}[link]

            assert "can only be deleted" in (await rooms("unlock", code)).output
            deleted = await rooms("delete", code, typed="y\n")

            assert (deleted.exit_code, "is damaged" in deleted.output) == (0, True)
            await host.closed()
            assert set(client.keys()) == before


async def test_a_room_of_a_newer_release_is_not_deleted(node, rooms):
    code = node.create_room()["code"]
    with redis.from_url(node.redis_url) as client:
        client.hset(room_key(code), "format", FORMAT + 1)
        refused = await rooms("delete", code, "--yes")
        assert (refused.exit_code, "cannot be read" in refused.output) == (1, True)
        assert client.exists(room_key(code))


@pytest.mark.parametrize("words", [["unlock", "ABCD2345"], ["delete", "nonsense", "--yes"]])
async def test_a_code_of_no_room_exits_with_1(node, rooms, words):
    result = await rooms(*words)
    assert (result.exit_code, "There is no room" in result.output) == (1, True)


async def test_a_tunnel_s_link_comes_with_those_of_the_three_latest_rooms_of_company(
    node, clock, table, capsys, caplog
):
    codes = []
    for people in (2, 2, 3, 2, 1):
        room, _ = await table([node] * people)
        codes.append(room["code"])
        clock.advance(1)

    config = Config(redis_url=node.redis_url)
    await asyncio.to_thread(print_room_links, config, "https://new.example/")

    lines = [line.strip().partition("?")[0] for line in capsys.readouterr().out.splitlines()]
    links = [f"https://new.example/r/{code}" for code in codes]
    shown = ["P0, P1", links[3], "P0, P1, P2", links[2], "P0, P1", links[1]]
    assert [line for line in lines if line][2:] == shown
    assert not [code for code in codes if code in caplog.text + node.log]
