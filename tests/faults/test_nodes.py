"""Nodes that crash, stop and start."""

import pytest

from oichokabu.store.keys import LEASES, room_key
from tests.faults.playing import finish, say, stored_events, stored_room
from tests.support.processes import Server
from tests.support.waiting import eventually


def stored_bets(store, room):
    return [event for event in stored_events(store, room["code"]) if event["type"] == "bet_placed"]


def stop_until_lease_ends(store, node):
    """A lease runs on Redis's own clock. This one lasts until the returned function is called."""
    lease = f"node:{node.app.state.hub.heartbeat.node}"
    node.stop()
    store.client.hincrby(LEASES, lease, 3_600_000)
    return lambda: store.client.hset(LEASES, lease, 0)


@pytest.fixture
def victim(launch, store, tmp_path):
    """A node in a process of its own, which can be killed. It cannot follow a moved clock."""
    (started,) = launch(Server(tmp_path / "victim", redis_url=store.url))
    return started


async def test_a_restart_keeps_the_table_and_its_turns_limit(store, nodes, table, join, clock):
    room, (host, _) = await table(nodes, seats=2, turn_seconds=600)
    await host.send("start")
    await host.event("turn_started")
    before = host.view
    clock.advance(100)

    for node in nodes:
        stop_until_lease_ends(store, node)
    nodes[0].start()

    host = await join(nodes[0], room["code"], host.token)
    assert host.view["round"] == before["round"]
    assert host.view["turn"]["turn"] == before["turn"]["turn"]
    assert 400 < host.view["turn"]["seconds_left"] <= 500
    clock.advance(501)
    bet = await host.event("bet_placed")
    assert (bet["seat"], bet["by"]) == (before["turn"]["seat"], "timeout")


async def test_another_node_fires_a_gone_nodes_limit_and_shows_its_people_away(
    store, nodes, table, join, clock
):
    room, people = await table([nodes[0], nodes[0]], seats=2, turn_seconds=60)
    await people[0].send("start")
    await people[0].event("turn_started")

    end_lease = stop_until_lease_ends(store, nodes[0])
    clock.advance(61)

    first, *_ = await eventually(lambda: stored_bets(store, room))
    assert first["by"] == "timeout"
    watcher = await join(nodes[1], room["watch_code"])
    assert not any(seat["away"] for seat in watcher.view["seats"])
    end_lease()
    await watcher.until(lambda view: all(seat["away"] for seat in view["seats"]))
    await finish([await join(nodes[1], room["code"], person.token) for person in people])


@pytest.mark.slow
async def test_a_killed_nodes_lease_runs_out_and_its_people_play_on_elsewhere(
    store, victim, start_node, table, join
):
    other = start_node(store.url)
    room, people = await table([victim, victim], seats=2)
    await people[0].send("start")
    await people[0].event("turn_started")
    watcher = await join(other, room["watch_code"])

    victim.kill()

    await watcher.until(lambda view: all(seat["away"] for seat in view["seats"]))
    await finish([await join(other, room["code"], person.token) for person in people])


@pytest.mark.slow
@pytest.mark.parametrize("last_seen", ["turn_started", "bet_placed"])
async def test_a_cpu_moves_exactly_once_when_its_node_dies_just_before_or_after(
    store, victim, start_node, join, last_seen
):
    start_node(store.url)
    room = victim.create_room(seats=3, laps=1, pace="fast")
    host = await join(victim, room["code"], room["token"])
    await host.send("start")
    await host.event(last_seen)

    victim.kill()

    await eventually(lambda: len(stored_bets(store, room)) >= 2)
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

    end_lease = stop_until_lease_ends(store, nodes[0])
    assert await host.closed() == 1012
    host = await join(nodes[1], room["code"], host.token)
    end_lease()

    await eventually(lambda: old_node not in str(stored_room(store, room["code"])["people"]))
    await finish([host, guest])
    assert not any(change["away"] for change in guest.events("seat_changed"))


async def test_a_table_of_cpus_alone_ends_with_nobody_connected(nodes, join, clock):
    def phase():
        return nodes[1].get(f"/api/rooms/{room['code']}").json()["phase"]

    room = nodes[0].create_room(seats=3, laps=1, pace="normal")
    host = await join(nodes[0], room["code"], room["token"])
    await host.send("start")
    await host.event("match_started")

    nodes[0].stop()

    assert phase() == "playing"
    await eventually(lambda: clock.advance(10) or phase() == "ended")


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
