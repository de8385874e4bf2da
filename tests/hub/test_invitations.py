"""A new invitation, and how long a group's room lasts."""

import asyncio
import json

import pytest

from oichokabu.store.keys import invitation_key, room_key, watch_key
from tests.support.client import Client


async def renew(host):
    await host.send("new_invitation")
    return (await host.frame("snapshot"))["you"]["code"]


async def assert_no_room(client):
    assert await client.closed() == 4404
    assert client.frames[-1]["code"] == "not_found"


async def test_earlier_codes_admit_only_the_table_and_nobody_else_learns_the_new_one(
    server, other_server, table, join
):
    room, (host, guest, phone) = await table([server, other_server, server])
    first = room["code"]
    strangers = [await join(node, first) for node in (server, other_server)]
    watcher = await join(server, room["watch_code"])
    assert (host.you["code"], watcher.you["code"]) == (first, None)
    await phone.close()
    assert await guest.refused("new_invitation") == "not_host"

    second, third = await renew(host), await renew(host)

    await guest.until(lambda _: guest.you["code"] == third)
    assert len({first, second, third}) == 3
    for code in (first, second, third):
        again = await join(other_server, code, phone.token)
        assert (again.seat, again.you["code"]) == (2, third)
    for code in (first, second):
        strangers += [
            await Client.greeting(server, code),
            await Client.greeting(server, code, strangers[0].token),
        ]
        assert server.get(f"/api/rooms/{code}").status_code == 404
    for stranger in strangers:
        await assert_no_room(stranger)
    await watcher.event("invitation_changed")
    heard = json.dumps([client.frames for client in (*strangers, watcher)])
    assert second not in heard
    assert third not in heard

    newcomer = await (await join(server, third.lower())).sit("New")
    assert (await join(other_server, third, newcomer.token)).seat == newcomer.seat
    for code in (third, room["watch_code"]):
        assert len(server.get(f"/api/rooms/{code}").json()["players"]) == 4


async def test_a_stranger_on_another_node_cannot_sit_down_just_after_the_change(
    server, other_server, table, join
):
    room, (host,) = await table([server])
    stranger = await join(other_server, room["code"])
    with other_server.frozen():
        await stranger.send("sit", name="Quick")
        code = await renew(host)

    await assert_no_room(stranger)
    assert server.get(f"/api/rooms/{code}").json()["players"] == ["P0"]


async def test_whoever_lost_a_seat_finds_the_room_by_its_earlier_code(server, clock, table, join):
    room, (owner,) = await table([server], seats=2)
    await owner.send("start")
    await owner.play()
    await owner.close()
    stranger = await join(server, room["code"])
    await stranger.until(lambda view: view["seats"][0]["away"])
    await stranger.send("claim", seat=0)
    assert 19 < (await stranger.event("claim_clock_changed"))["seconds_left"] <= 20
    clock.advance(20)
    await stranger.until(lambda _: stranger.you["host"])
    code = await renew(stranger)

    owner = await join(server, room["code"], owner.token)
    assert (owner.seat, owner.you["lost_seat"], owner.you["code"]) == (None, 0, code)
    await owner.send("claim", seat=0)
    await owner.until(lambda _: owner.you["host"])
    assert (owner.seat, owner.you["lost_seat"]) == (0, None)
    await renew(owner)
    await assert_no_room(stranger)


async def test_only_so_many_earlier_codes_are_kept(server, redis_server, table, monkeypatch):
    monkeypatch.setattr("oichokabu.room.hosting.MAX_INVITATIONS", 3)
    _, (host,) = await table([server])
    codes = [await renew(host) for _ in range(4)]
    assert [redis_server.client.exists(invitation_key(code)) for code in codes] == [1, 0, 1, 1]


@pytest.mark.parametrize(
    ("people", "room_days", "days"), [(1, None, 30), (2, None, 400), (2, 7, 7)]
)
async def test_a_groups_room_lasts_longer_unless_the_operator_says(
    start_node, redis_server, table, people, room_days, days
):
    room, players = await table([start_node(room_days=room_days)] * people, seats=2)
    keys = room_key(room["code"]), watch_key(room["watch_code"])
    keys += (invitation_key(await renew(players[0])),)
    await players[0].send("start")
    await asyncio.gather(*(player.play() for player in players))
    assert [round(redis_server.client.ttl(key) / 86_400) for key in keys] == [days] * 3
