"""A move that takes the shortcut is answered as any other frame would be."""

import json

from websockets.frames import Frame, Opcode

from tests.faults.playing import next_frame


def in_one_write(client, *frames):
    texts = (Frame(Opcode.TEXT, json.dumps(frame).encode()) for frame in frames)
    client.socket.transport.write(b"".join(text.serialize(mask=True) for text in texts))


async def started(table, nodes):
    """The room, the first bettor, and a bet that answers their turn."""
    room, people = await table(nodes, seats=len(nodes))
    await people[0].send("start")
    for person in people:
        turn = await person.event("turn_started")
    bet = {"type": "bet", "turn": turn["turn"], "stakes": [1, 0, 0, 0], "id": 7}
    return room, people[turn["seat"]], bet


async def test_frames_behind_a_move_wait_for_it_and_keep_their_order(server, table):
    _, bettor, bet = await started(table, [server] * 3)
    read = len(bettor.frames)

    in_one_write(bettor, bet, bet, *[{"type": "ping"}] * 20, {"type": "chat", "text": "Last"})

    await bettor.heard("error", code="stale_turn", id=7)
    await bettor.event("chat")
    kinds = [frame["type"] for frame in bettor.frames[read:] if frame["type"] != "spectators"]
    assert kinds == ["update", "error", *["pong"] * 20, "update"]


async def test_a_move_from_two_tabs_and_two_nodes_at_once_is_made_once(
    server, other_server, table, join
):
    room, bettor, bet = await started(table, [server] * 3)
    tabs = [bettor] + [await join(n, room["code"], bettor.token) for n in (server, other_server)]

    for tab in tabs:
        in_one_write(tab, bet, {"type": "ping"})

    for tab in tabs:
        await next_frame(tab, "pong")
        while not tab.events("bet_placed"):
            await tab.read()
    errors = [frame["code"] for tab in tabs for frame in tab.frames if frame["type"] == "error"]
    assert errors == ["stale_turn"] * 2
    assert [len(tab.events("bet_placed")) for tab in tabs] == [1, 1, 1]


async def test_a_move_sent_just_before_hanging_up_counts(server, table, join):
    room, bettor, bet = await started(table, [server] * 3)
    watcher = await join(server, room["watch_code"])

    in_one_write(bettor, bet)
    bettor.socket.transport.write_eof()

    view = await watcher.until(lambda view: view["seats"][bettor.seat]["away"])
    assert view["round"]["stakes"][bettor.seat] == bet["stakes"]
