"""A move is made once and answered in order, however its frames arrive."""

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


async def test_a_held_bet_s_receipt_is_small_for_a_socket_that_asks_and_a_snapshot_for_others(
    server, other_server, table, join
):
    room, people = await table([server] * 4)
    await people[0].send("start")
    for person in people:
        turn = await person.event("turn_started")
    old_tab, watcher = people[(turn["seat"] + 1) % 4], await join(server, room["code"], held=True)
    tabs = [await join(n, room["code"], old_tab.token, held=True) for n in (server, other_server)]

    for stakes in ([0, 2, 0, 0], None):
        await tabs[0].send("bet_ahead", round=1, stakes=stakes)
        assert (await old_tab.frame("snapshot"))["you"]["bet_ahead"] == stakes
        for tab in tabs:
            assert await tab.frame("held") == {"type": "held", "stakes": stakes}
            assert tab.view["seats"][tab.seat]["bet_ready"] == bool(stakes)

    await watcher.ping()
    for client in (*tabs, watcher):
        assert [frame["type"] for frame in client.frames].count("snapshot") == 1
    assert "held" not in [frame["type"] for frame in (*watcher.frames, *old_tab.frames)]


async def test_a_held_bet_that_the_table_s_limit_drops_gets_a_small_receipt(server, table, join):
    room, people = await table([server] * 3, seats=3, rules={"max_stake": 10, "table_limit": 10})
    await people[0].send("start")
    for person in people:
        turn = await person.event("turn_started")
    later = await join(server, room["code"], people[(turn["seat"] + 1) % 3].token, held=True)
    await later.send("bet_ahead", round=1, stakes=[5, 0, 0, 0])
    await later.frame("held")

    await people[turn["seat"]].move(stakes=[9, 0, 0, 0])

    assert (await later.frame("held"))["stakes"] is None


async def test_the_same_secret_and_the_same_play_give_the_same_match(server, secrets, table):
    async def results(secret):
        secrets.stack(secret)
        _, (player,) = await table([server], cpu_level="easy")
        await player.send("start")
        return (await player.play())["results"]

    assert await results("ab" * 32) == await results("ab" * 32) != await results("cd" * 32)
