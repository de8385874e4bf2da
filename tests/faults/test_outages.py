"""Redis away, full, or back with less than it had."""

import shutil
import time
from contextlib import contextmanager

import psutil
import pytest

from oichokabu.store.keys import LEASES, room_key
from oichokabu.store.leases import LEASE_MS
from tests.faults.playing import answer, chat_of, finish, next_frame, say
from tests.support.client import Client
from tests.support.clock import MovableClock
from tests.support.node import Node
from tests.support.processes import RedisServer
from tests.support.waiting import eventually

TURN_SECONDS = 60


@contextmanager
def killed(store):
    store.kill()
    yield
    store.start()


@contextmanager
def killed_for_longer_than_a_lease(store):
    with killed(store):
        leases_end = time.monotonic() + LEASE_MS / 1000
        yield
        time.sleep(max(0, leases_end - time.monotonic()))


@contextmanager
def frozen(store):
    store.freeze()
    yield
    store.thaw()


@contextmanager
def full(store):
    store.client.config_set("maxmemory", 1)
    yield
    store.client.config_set("maxmemory", 0)


# Leases and a connection's timeouts run in real time.
SLOW_OUTAGES = [
    pytest.param(outage, marks=pytest.mark.slow)
    for outage in (killed_for_longer_than_a_lease, frozen)
]


@pytest.mark.parametrize("outage", [killed, full, *SLOW_OUTAGES])
async def test_play_stops_while_redis_is_away_and_resumes_with_fresh_time(
    store, nodes, table, clock, outage
):
    room, people = await table(nodes, seats=2, turn_seconds=TURN_SECONDS)
    await people[0].send("start")
    await people[1].event("turn_started")

    with outage(store):
        for person in people:
            await next_frame(person, "status", available=False)
        turn = people[0].view["turn"]
        await answer(mover := people[turn["seat"]])
        assert (await mover.frame("error"))["code"] == "unavailable"
        assert [node.get("/readyz").status_code for node in nodes] == [503, 503]
        assert nodes[0].get("/healthz").status_code == 200
        assert nodes[0].post("/api/rooms", json={}).status_code == 503
        late = await Client.open(nodes[1], room["code"])
        assert await late.refused("hello", protocol=1) == "unavailable"
        clock.advance(TURN_SECONDS + 1)

    for person in people:
        await next_frame(person, "status", available=True)
        await person.frame("snapshot")
    while not mover.events("clock_changed"):
        await mover.read()
    assert mover.view["turn"]["turn"] == turn["turn"]
    await finish(people)
    await late.frame("snapshot")
    await late.close()
    assert not any(change["away"] for change in mover.events("seat_changed"))
    assert [node.get("/readyz").status_code for node in nodes] == [200, 200]


async def test_clients_are_resynchronised_after_an_older_file_even_at_the_same_seq(
    store, nodes, table, join, tmp_path
):
    room, (host,) = await table(nodes[:1])
    sleeper = await join(nodes[1], room["code"])
    await say(host, "kept", sleeper)
    files = store.folder / "appendonlydir"
    shutil.copytree(files, tmp_path / "older")
    await say(host, "lost", sleeper)
    lost_seq = sleeper.seq

    with nodes[1].frozen():
        store.kill()
        shutil.copytree(tmp_path / "older", files, dirs_exist_ok=True)
        store.start()
        assert chat_of((await next_frame(host, "snapshot", seq=lost_seq - 1))["view"]) == ["kept"]
        await say(host, "instead")

    snapshot = await next_frame(sleeper, "snapshot")
    assert (snapshot["seq"], chat_of(snapshot["view"])) == (lost_seq, ["kept", "instead"])


async def test_a_command_is_applied_to_what_redis_has_and_not_to_what_the_node_remembers(
    store, nodes, table
):
    room, (host, guest) = await table(nodes)
    older = store.client.dump(key := room_key(room["code"]))
    await say(host, "lost", guest)
    store.client.restore(key, 600_000, older, replace=True)

    await say(host, "instead", guest)

    assert chat_of(host.view) == chat_of(guest.view) == ["instead"]


async def test_what_was_published_while_subscriptions_were_cut_still_comes_as_updates(
    store, nodes, table
):
    _, (host, guest) = await table(nodes)
    await say(host, "before", guest)
    already = len(guest.frames)

    for number in range(5):
        store.client.client_kill_filter(_type="pubsub")
        await say(host, f"line {number}")
    await say(host, "after", guest)

    assert len(guest.events("chat")) == 7
    assert "snapshot" not in [frame["type"] for frame in guest.frames[already:]]


@pytest.mark.parametrize("hours", [-1, 1])
@pytest.mark.slow
async def test_a_step_of_the_clock_neither_freezes_a_turn_nor_cuts_it_short(
    store, secrets, table, hours
):
    # The lead is added to Redis's time, so to a node, changing it looks like setting the clock.
    store.client.hset(LEASES, "clock_lead", 3_600_000)
    # This node needs its own clock, as the others in this process keep another Redis's time.
    with Node(store.url, MovableClock(), secrets) as node:
        _, (host, _) = await table([node, node], seats=2, turn_seconds=TURN_SECONDS)
        await host.send("start")
        await host.event("turn_started")
        heartbeat = node.app.state.hub.heartbeat
        last_outage = heartbeat.outage_ended
        await eventually(lambda: int(store.client.hget(LEASES, "renewed")) > last_outage, "a beat")

        store.client.hincrby(LEASES, "clock_lead", hours * 3_600_000)

        await eventually(lambda: heartbeat.outage_ended > last_outage, "the node to notice")
        if hours > 0:
            await host.event("clock_changed")
        await host.ping()
        assert host.events("bet_placed") == []
        node.clock.advance(TURN_SECONDS + 1)
        assert (await host.event("bet_placed"))["by"] == "timeout"
        assert not any(change["away"] for change in host.events("seat_changed"))


class RedisOnASmallDisk(RedisServer):
    def command(self):
        """Past its limit on a file's size, a write then fails as on a full disk."""
        return ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh", *super().command()]

    def leave_free(self, size):
        limit = size and self.client.info("persistence")["aof_current_size"] + size
        no_limit = psutil.RLIM_INFINITY
        psutil.Process(self.process.pid).rlimit(psutil.RLIMIT_FSIZE, (limit or no_limit, no_limit))


@pytest.mark.slow
async def test_a_full_disk_is_named_once_and_is_one_outage(launch, start_node, tmp_path, table):
    (store,) = launch(RedisOnASmallDisk(tmp_path / "redis", "--appendfsync", "everysec"))
    node = start_node(store.url)
    _, (host,) = await table([node])

    store.leave_free(1)
    await next_frame(host, "status", available=False)
    await eventually(lambda: store.client.info("errorstats")["errorstat_MISCONF"]["count"] >= 6)
    store.leave_free(None)

    await next_frame(host, "status", available=True)
    await say(host, "back")
    assert len([frame for frame in host.frames if frame["type"] == "status"]) == 2
    assert node.log.count("cannot write to its disk") == 1
