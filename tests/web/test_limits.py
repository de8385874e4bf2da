"""Each test comes from an address of its own, by way of a trusted proxy's header."""

import asyncio
from contextlib import suppress
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from oichokabu.cli.serving.ports import raise_open_file_limit
from oichokabu.web import limits
from tests.support.client import Client
from tests.support.node import Node
from tests.support.waiting import PATIENCE

ADDRESSES = (f"127.0.1.{n}" for n in count(1))


@pytest.fixture(scope="module")
def limited(redis_server, clock, secrets):
    with Node(redis_server.url, clock, secrets, no_rate_limits=False) as running:
        yield running


@pytest.fixture
def headers():
    return {"X-Forwarded-For": next(ADDRESSES)}


async def greeted(server, code, headers, token=None):
    client = await Client.greeting(server, code, token, additional_headers=headers)
    await client.read()
    return client


@pytest.mark.slow
async def test_a_stream_s_audience_fits_one_address_and_a_thousand_sockets_fill_it(
    limited, headers
):
    code = limited.create_room()["watch_code"]
    raise_open_file_limit()
    crowd = []
    for _ in range(limits.SOCKETS_PER_ADDRESS // 100):
        crowd += await asyncio.gather(*(greeted(limited, code, headers) for _ in range(100)))
    assert {client.frames[0]["type"] for client in crowd} == {"snapshot"}
    one_more = await greeted(limited, code, headers)
    assert (one_more.frames[0]["code"], await one_more.closed()) == ("rate_limited", 1013)
    crowd.append(await greeted(limited, code, {}))
    assert crowd[-1].frames[0]["type"] == "snapshot"
    await asyncio.gather(*(client.close() for client in crowd))


def test_a_classroom_can_open_rooms_all_lesson_but_a_loop_cannot(limited, headers):
    *answers, refused = [limited.post("/api/rooms", headers=headers) for _ in range(301)]
    assert {answer.status_code for answer in answers} == {201}
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "12")
    assert limited.post("/api/rooms").status_code == 201
    limited.clock.advance(12)
    assert [limited.post("/api/rooms", headers=headers).status_code for _ in "12"] == [201, 429]


async def test_guessing_codes_is_stopped_on_every_route(limited, headers, monkeypatch):
    monkeypatch.setattr("oichokabu.web.socket._LET_HELLO_ARRIVE_SECONDS", PATIENCE)
    code = limited.create_room()["code"]
    guesses = [limited.get(f"/api/rooms/{n:08}", headers=headers).status_code for n in range(201)]
    assert guesses == [404] * 200 + [429]
    guesser = await Client.open(limited, "00000000", additional_headers=headers)
    # The refusal waits for `hello`, so that a client that writes before it reads gets to read it.
    await (await guesser.socket.ping())
    await guesser.send("hello", protocol=1)
    await guesser.read()
    assert guesser.frames[0]["code"] == "rate_limited"
    assert limited.get(f"/api/rooms/{code}").status_code == 200


async def test_a_flood_is_refused_and_then_cut_off(limited, headers):
    client = await greeted(limited, limited.create_room()["code"], headers)
    with suppress(ConnectionClosed):
        for _ in range(2000):
            await client.send("ping")
    assert await client.closed() == 1013
    assert "rate_limited" in [frame.get("code") for frame in client.frames]


async def test_moves_are_never_rate_limited_but_chat_is(limited, headers):
    room = limited.create_room(seats=2, laps=5, pace="instant")
    player = await (await greeted(limited, room["code"], headers, room["token"])).sit("Quick")
    while sum(e.get("by") == "person" for e in player.events()) <= limits.FRAMES_PER_SOCKET.burst:
        await player.send("start")
        await player.event("match_started")
        await player.play()
    for _ in range(40):
        await player.send("chat", text="hi")
    assert (await player.frame("error"))["code"] == "rate_limited"
    await player.close()


async def test_a_late_next_for_each_round_is_free_but_a_flood_of_them_is_not(limited, headers):
    room = limited.create_room(seats=6, laps=5, pace="instant")
    player = await (await greeted(limited, room["code"], headers, room["token"])).sit("Polite")
    await player.send("start")
    rounds = (await player.play())["rounds"]

    async def errors_for(nexts, pings=0):
        for kind in ["ping"] * pings + ["next"] * nexts:
            await player.send(kind)
        return {(await player.frame("error"))["code"] for _ in range(nexts)}

    assert await errors_for(rounds, pings=limits.FRAMES_PER_SOCKET.burst - 5) == {"wrong_phase"}
    assert "rate_limited" in await errors_for(150)
    await player.close()


async def test_a_socket_that_never_says_hello_is_closed(server, monkeypatch):
    monkeypatch.setattr("oichokabu.web.socket.HELLO_SECONDS", 0)
    client = await Client.open(server, server.create_room()["code"])
    assert await client.closed() == 1008


def test_addresses_are_forgotten_rather_than_kept_without_bound(clock):
    known, rate = limits.Limits(clock, enforced=True), limits.Rate(1, 1e-9)
    assert known.bucket(rate, "first").take()
    assert not known.bucket(rate, "first").take()
    for number in range(50_000):
        known.bucket(rate, str(number))
    assert known.bucket(rate, "first").take()


async def test_a_gallery_shares_one_allowance_of_chat_and_cannot_use_up_the_players(limited):
    room = limited.create_room()
    host = await (await greeted(limited, room["code"], {}, room["token"])).sit("Host")
    gallery = [
        await greeted(limited, room["code"], {"X-Forwarded-For": next(ADDRESSES)})
        for _ in range(40)
    ]
    for viewer in gallery:
        for _ in range(limits.CHAT_PER_SOCKET.burst):
            await viewer.send("react", reaction="clap")
    await gallery[-1].heard("error", code="rate_limited")
    await host.send("chat", text="Thanks")
    await host.event("chat")
    await asyncio.gather(*(client.close() for client in (host, *gallery)))


async def test_one_address_cannot_chat_without_end_by_opening_more_sockets(limited, headers):
    codes = [limited.create_room()["code"] for _ in range(10)]
    clients = [await greeted(limited, code, headers) for code in codes * 8]
    for client in clients:
        for _ in range(limits.CHAT_PER_SOCKET.burst):
            await client.send("chat", text="hi")
    await clients[-1].heard("error", code="rate_limited")
    await asyncio.gather(*(client.close() for client in clients))


async def test_a_classroom_can_pick_and_change_its_mind_but_a_loop_cannot(limited, headers):
    room = limited.create_room(seats=2, crowd=True, turn_seconds=None)
    host = await (await greeted(limited, room["code"], headers, room["token"])).sit("Teacher")
    pupils = [await greeted(limited, room["watch_code"], headers) for _ in range(40)]
    await host.send("start")
    await host.send("pause")
    for pupil in pupils:
        await pupil.event("pause_changed")
        for hand in "ABCDABCD":
            await pupil.pick(hand)
    for _ in range(100):
        await pupil.send("pick", round=1, hand="A")
    await pupil.heard("error", code="rate_limited")
    await asyncio.gather(*(client.close() for client in (host, *pupils)))


async def test_each_link_has_its_own_limit_and_players_take_no_viewers_place(
    server, join, monkeypatch
):
    monkeypatch.setattr("oichokabu.web.socket.SOCKETS_PER_LINK", 2)
    room = server.create_room()
    await join(server, room["code"], room["token"])
    for _ in range(2):
        await join(server, room["watch_code"])
    refused = await Client.open(server, room["watch_code"])
    await refused.send("hello", protocol=1)
    assert (await refused.frame("error"))["reason"] == "room_crowded"
    await (await join(server, room["code"])).sit("Ben")
