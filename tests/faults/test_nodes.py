"""Nodes that crash, stop and start."""

import pytest

from oichokabu.store.keys import room_key
from tests.faults.playing import finish, say, stored_events, stored_room
from tests.support.waiting import eventually


def stored_bets(store, room):
    return [event for event in stored_events(store, room["code"]) if event["type"] == "bet_placed"]


async def test_a_turns_limit_still_fires_after_every_node_was_killed(store, nodes, table):
    room, (host, _) = await table(nodes, seats=2, turn_seconds=2)
    await host.send("start")
    turn = await host.event("turn_started")

    for node in nodes:
        node.kill()
    nodes[0].start()

    first, *_ = await eventually(lambda: stored_bets(store, room))
    assert (first["seat"], first["by"]) == (turn["seat"], "timeout")


async def test_another_node_fires_a_dead_nodes_limit_and_shows_its_people_away(
    store, nodes, table, join
):
    room, people = await table([nodes[0], nodes[0]], seats=2, turn_seconds=2)
    await people[0].send("start")
    await people[0].event("turn_started")
    watcher = await join(nodes[1], room["watch_code"])

    nodes[0].kill()

    await watcher.until(lambda view: all(seat["away"] for seat in view["seats"]))
    assert stored_bets(store, room)[0]["by"] == "timeout"
    await finish([await join(nodes[1], room["code"], person.token) for person in people])


@pytest.mark.parametrize("last_seen", ["turn_started", "bet_placed"])
async def test_a_cpu_moves_exactly_once_when_its_node_dies_just_before_or_after(
    store, nodes, join, last_seen
):
    room = nodes[0].create_room(seats=3, laps=1, pace="fast")
    host = await join(nodes[0], room["code"], room["token"])
    await host.send("start")
    await host.event(last_seen)

    nodes[0].kill()

    await eventually(lambda: stored_room(store, room["code"])["turn"] >= 3)
    kinds = ("turn_started", "bet_placed")
    first, bet, second, other_bet, *_ = [
        event for event in stored_events(store, room["code"]) if event["type"] in kinds
    ]
    assert (first["turn"], second["turn"]) == (1, 2)
    assert (bet["type"], bet["seat"]) == ("bet_placed", first["seat"])
    assert (other_bet["type"], other_bet["seat"]) == ("bet_placed", second["seat"])
    assert host.events("bet_placed")[:1] in ([], [bet])


async def test_a_stopping_node_sends_its_people_elsewhere_and_nobody_shows_as_away(
    store, nodes, table, join
):
    room, (host, guest) = await table(nodes, seats=2)
    await host.send("start")
    await host.event("turn_started")
    (old_node,) = stored_room(store, room["code"])["people"][host.you["person"]]["nodes"]

    nodes[0].process.terminate()
    assert await host.closed() == 1012
    host = await join(nodes[1], room["code"], host.token)

    await eventually(lambda: old_node not in str(stored_room(store, room["code"])["people"]))
    await finish([host, guest])
    assert nodes[0].process.wait() == 0
    assert not any(change["away"] for change in guest.events("seat_changed"))


async def test_a_table_of_cpus_alone_ends_with_nobody_connected(nodes, join):
    room = nodes[0].create_room(seats=6, laps=2, pace="instant")
    host = await join(nodes[0], room["code"], room["token"])
    await host.send("start")
    await host.event("match_started")

    nodes[0].kill()

    await eventually(lambda: nodes[1].get(f"/api/rooms/{room['code']}").json()["phase"] == "ended")


async def test_a_node_listens_only_to_the_rooms_that_its_own_sockets_are_in(
    store, nodes, table, join
):
    room, (host,) = await table(nodes[:1])

    def listeners():
        return store.client.pubsub_numsub(room_key(room["code"]))[0][1]

    await table(nodes[1:])
    assert nodes[1].get(f"/api/rooms/{room['code']}").is_success
    await eventually(lambda: listeners() == 1)
    visitor = await join(nodes[1], room["code"])
    await say(host, "hello", visitor)
    await eventually(lambda: listeners() == 2)
    await visitor.close()
    await eventually(lambda: listeners() == 1)
    await host.close()
    await eventually(lambda: listeners() == 0)
    assert store.client.pubsub_numpat() == 0
