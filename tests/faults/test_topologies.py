"""A match across two nodes on each shape of Redis."""

import asyncio
from urllib.parse import quote

import pytest
from typer.testing import CliRunner

from oichokabu.cli.main import app
from oichokabu.store.connection import StoreUnavailable, check_redis
from oichokabu.store.keys import LEASES, room_key
from tests.faults.playing import chat_of, finish, next_frame, play_to_round, say
from tests.faults.topologies import (
    SERVICE,
    TlsRedis,
    is_in_step,
    launch_cluster,
    launch_sentinel,
    moving_slot,
)
from tests.support.programs import require_program
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def mid_match(start_node, table):
    async def begun(url):
        nodes = [start_node(url) for _ in range(2)]
        room, people = await table(nodes, seats=2, laps=5, turn_seconds=None)
        await people[0].send("start")
        await play_to_round(people, 2)
        return room_key(room["code"]), people

    return begun


async def until_copied(key, master, replica):
    """For up to a second after its link is up, a new replica is sent no writes."""
    await eventually(lambda: replica.client.hget(key, "head") == master.client.hget(key, "head"))


async def test_a_redis_with_a_password_and_tls(launch, tmp_path, mid_match):
    require_program("redis-server")  # The bundled Valkey is built without TLS.
    password = "p@ss/word #1"
    (store,) = launch(TlsRedis(tmp_path / "redis", password))
    address, trust = f"127.0.0.1:{store.tls_port}", f"?ssl_ca_certs={quote(str(store.authority))}"
    trusting = f"rediss://:{quote(password, safe='')}@{address}"

    _, people = await mid_match(trusting + trust)
    await finish(people)

    with pytest.raises(StoreUnavailable, match="certificate"):
        await check_redis(trusting)
    with pytest.raises(StoreUnavailable, match="password") as refusal:
        await check_redis(f"rediss://:mistyped@{address}{trust}")
    assert "mistyped" not in str(refusal.value)


async def test_nodes_leave_a_master_that_sentinel_has_replaced_though_it_still_takes_writes(
    launch, tmp_path, mid_match
):
    master, replica, sentinel = launch_sentinel(launch, tmp_path)
    key, people = await mid_match(sentinel.url)
    # Sentinel would in the end demote the old master and close its connections.
    master.client.execute_command("ACL SETUSER default -slaveof -replicaof")
    await until_copied(key, master, replica)

    sentinel.client.sentinel_failover(SERVICE)

    await eventually(lambda: replica.client.pubsub_numsub(key)[0][1] == 2)
    await say(people[0], "moved", people[1])
    await finish(people)
    assert master.client.info("replication")["role"] == "master"
    assert replica.client.hexists(key, "finished:1")


async def test_clients_are_resynchronised_after_a_failover_that_lost_writes(
    launch, tmp_path, mid_match
):
    master, replica, sentinel = launch_sentinel(launch, tmp_path)
    key, people = await mid_match(sentinel.url)
    await say(people[0], "kept", people[1])
    await until_copied(key, master, replica)
    replica.client.config_set("masterauth", "cuts the replica off")
    replica.client.config_set("masteruser", "nobody")
    replica.client.client_kill_filter(_type="master")
    await say(people[0], "lost", people[1])

    master.kill()
    sentinel.client.sentinel_set(SERVICE, "down-after-milliseconds", 1500)

    for person in people:
        assert chat_of((await next_frame(person, "snapshot"))["view"]) == ["kept"]
    await finish(people)


async def test_a_cluster_whose_slots_move_and_whose_master_is_replaced(launch, tmp_path, mid_match):
    masters, spare = launch_cluster(launch, tmp_path)
    key, people = await mid_match(masters[0].url)
    first_home = next(master for master in masters if master.holds(key))
    await eventually(lambda: first_home.listeners(key) == 2)
    assert not any(master.client.pubsub_channels() for master in masters)

    with moving_slot(masters, LEASES):
        await play_to_round(people, 3)
    with moving_slot(masters, key) as home:
        await people[1].send("chat", text="in transit")
    await play_to_round(people, 5)
    await eventually(lambda: home.listeners(key) == 2)

    spare.cluster("REPLICATE", home.cluster("MYID"))
    await eventually(lambda: is_in_step(spare))
    await eventually(lambda: all(b"slave" in master.cluster("NODES") for master in masters))
    spare.cluster("FAILOVER")
    await eventually(lambda: spare.listeners(key) == 2)
    await finish(people)
    assert chat_of(people[0].view) in ([], ["in transit"])
    assert spare.client.hexists(key, "finished:1")


async def test_a_cluster_takes_a_new_invitation_a_contest_and_the_rooms_command(
    launch, tmp_path, start_node, table, join
):
    masters, _ = launch_cluster(launch, tmp_path)
    node = start_node(masters[0].url)
    _, (host,) = await table([node])
    await host.send("new_invitation")
    code = (await host.frame("snapshot"))["you"]["code"]
    contest = node.post("/api/contests", json={"pace": "instant"}).json()["code"]
    entry = node.post(f"/api/contests/{contest}/entries", json={"name": "A"}).json()
    entrant = await join(node, entry["code"], entry["token"])
    await entrant.send("start")
    score = (await entrant.play())["ending"]["scores"][0]
    assert node.get(f"/api/contests/{contest}").json()["ranking"][0]["score"] == score

    async def rooms(*words):
        words = ["rooms", *words, "--redis-url", masters[1].url]
        return (await asyncio.to_thread(CliRunner().invoke, app, words)).output

    assert (await rooms("list")).startswith(code)
    for doomed, client in [(code, host), (contest, entrant)]:
        assert (await rooms("delete", doomed, "--yes")).startswith("Erased")
        assert await client.closed() == 4404
    assert [key for master in masters for key in master.client.keys("*")] == [LEASES.encode()]
