"""Every bad frame gets its error code, and changes nothing."""

import json

import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import Client
from tests.support.waiting import PATIENCE

MALFORMED = [
    b"\x00\x01",
    "",
    "not json",
    "[]",
    "null",
    '{"type": 3}',
    '{"type": "dance"}',
    '{"type": "hello", "protocol": 1}',
    '{"type": "bet", "turn": true, "stakes": [1, 0, 0, 0]}',
    '{"type": "bet", "turn": 1, "stakes": [true, 0, 0, 0]}',
    '{"type": "bet", "turn": 1, "stakes": [1.5, 0, 0, 0]}',
    '{"type": "bet", "turn": 1, "stakes": [1, 0, 0]}',
    '{"type": "bet", "turn": NaN, "stakes": [1, 0, 0, 0]}',
    '{"type": "decide", "turn": 1, "draw": 1}',
    '{"type": "sit", "name": "\\ud800"}',
    '{"type": "sit", "name": " "}',
    '{"type": "configure", "settings": {"seats": 11}}',
    '{"type": "configure", "settings": {"rules": {"kupin": true}}}',
    '{"type": "next", "x": ' + "[" * 2000 + "}",
]


async def test_malformed_frames_are_bad_messages(server, table):
    _, (host,) = await table([server])
    seq = host.seq
    for frame in MALFORMED:
        await host.socket.send(frame)
        assert (await host.frame("error"))["code"] == "bad_message", frame
    await host.ping()
    assert host.seq == seq


async def test_a_move_s_faults_are_reported_in_order(server, other_server, table, join):
    room, people = await table([server, other_server], seats=2)
    spectator, watcher = await join(server, room["code"]), await join(server, room["watch_code"])
    assert await people[0].refused("bet", turn=0, stakes=[1, 0, 0, 0]) == "stale_turn"
    await people[0].send("start")
    turn = await people[0].event("turn_started")
    mover, other, seq = people[turn["seat"]], people[1 - turn["seat"]], people[0].seq
    wrong = {"turn": 10**30, "stakes": [9, 0, 0, 0]}
    assert await watcher.refused("bet", turn="1") == "bad_message"
    assert await watcher.refused("bet", **wrong) == await watcher.refused("start") == "watch_only"
    assert await watcher.refused("sit", name="x") == "watch_only"
    assert await spectator.refused("bet", **wrong) == "not_seated"
    assert await other.refused("bet", **wrong) == "stale_turn"
    wrong["turn"] = turn["turn"]
    assert await other.refused("bet", **wrong) == "not_your_turn"
    assert await mover.refused("bet", **wrong) == "illegal_move"
    assert await mover.refused("decide", turn=turn["turn"], draw=True) == "illegal_move"
    assert await spectator.refused("sit", name="x") == "wrong_phase"
    assert (await join(server, room["code"])).seq == seq


async def test_three_taps_on_draw_deal_one_card_and_leave_the_next_choice(server, table):
    rules = {"must_draw_low": False, "may_draw_high": True}
    _, (player,) = await table([server], seats=2, rules=rules)
    await player.send("start")
    await player.play(
        until=lambda v: v["turn"] and v["turn"]["hand"] == "A" and v["turn"]["seat"] == 0,
        stakes=(1, 1, 0, 0),
    )
    turn = player.view["turn"]["turn"]
    for _ in range(3):
        await player.send("decide", turn=turn, draw=True)
    assert [(await player.frame("error"))["code"] for _ in range(2)] == ["stale_turn"] * 2
    hands = player.view["round"]["hands"]
    assert (len(hands["A"]), len(hands["B"]), player.view["turn"]["hand"]) == (3, 2, "B")


@pytest.mark.parametrize(
    "first", ['{"type": "ping"}', '{"type": "hello", "protocol": 2}', "?", b"hello"]
)
async def test_a_first_frame_that_is_no_hello_closes_the_socket(server, first):
    client = await Client.open(server, server.create_room()["code"])
    await client.socket.send(first)
    assert await client.closed() == 1008
    assert [frame["code"] for frame in client.frames] == ["bad_message"]


@pytest.mark.parametrize("code", ["00000000", "000000000000", "nonsense", "%7B1%7D%0A"])
@pytest.mark.parametrize("says_hello", [True, False])
async def test_an_unknown_code_gets_not_found(server, code, says_hello, monkeypatch):
    monkeypatch.setattr("oichokabu.web.socket._LET_HELLO_ARRIVE_SECONDS", PATIENCE * says_hello)
    client = await Client.open(server, code)
    if says_hello:
        await client.send("hello", protocol=1)
    assert await client.closed() == 4404
    assert [frame["code"] for frame in client.frames] == ["not_found"]


@pytest.mark.parametrize("size", [4097, 2_000_000])
async def test_a_frame_over_4_kib_closes_with_1009(server, join, size):
    client = await join(server, server.create_room()["code"])
    await client.socket.send(json.dumps({"type": "ping"}).ljust(4096))
    await client.frame("pong")
    await client.socket.send(" " * size)
    assert await client.closed() == 1009


async def test_a_browser_must_come_from_our_own_pages(server):
    code = server.create_room()["code"]
    await (await Client.open(server, code, origin=server.url)).close()
    for origin in ("http://other.test", "null", "http://127.0.0.1:1", "http://[bad"):
        with pytest.raises(InvalidStatus, match="403"):
            await Client.open(server, code, origin=origin)
        assert server.post("/api/rooms", headers={"Origin": origin}).status_code == 403


async def test_a_pong_has_its_pings_id_and_comes_after_the_answers_to_earlier_frames(server, table):
    _, (player,) = await table([server], seats=2)
    await player.ping()
    await player.send("chat", text="hello", id=1)
    await player.send("ping", id=2)
    assert await player.frame("pong") == {"type": "pong", "id": 2}
    assert player.events("chat")
    await player.send("ping")
    assert await player.frame("pong") == {"type": "pong"}
