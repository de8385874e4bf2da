import asyncio
import json
import socket
import ssl
import threading
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from oichokabu.bot import Bet, BotError, Decide, play
from tests.support.node import Node
from tests.support.processes import RedisServer
from tests.support.waiting import eventually


def steady(situation):
    return Bet((0, 0, 3, 1)) if situation.ask == "bet" else Decide(draw=False)


def seat_bot(site, code, strategy=steady, matches=1, **options):
    """A daemon thread, so that a bot that never returns fails its test and no more."""
    ended = Future()

    def run():
        try:
            ended.set_result(play(f"{site.url}/r/{code}", strategy, matches=matches, **options))
        except Exception as error:
            ended.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return asyncio.wrap_future(ended)


async def beside(bot, waiting):
    """Waits for something that needs the bot. If the bot fails first, raises its exception."""
    waiting = asyncio.ensure_future(waiting)
    await asyncio.wait([bot, waiting], return_when=asyncio.FIRST_COMPLETED)
    if bot.done() and bot.exception():
        waiting.cancel()
        await bot
    return await waiting


async def start(host):
    await host.send("start")
    await host.event("match_started")


def movers(results, seat=1):
    return {move["by"] for r in results for move in r["moves"] if move["seat"] == seat} - {"rule"}


async def test_a_bot_sits_adds_randomness_reads_results_and_stays_for_the_rematch(server, table):
    room, (host,) = await table([server], seats=2, pace="manual")
    bot = seat_bot(server, room["code"], matches=2, name="からくり")
    values = set()
    for _ in range(2):
        values.add((await beside(bot, host.event("entropy_added", seat=1)))["value"])
        await start(host)
        view = await beside(bot, host.play())
        assert view["ending"]["players"][1]["name"] == "からくり"
        assert movers(view["results"]) == {"person"}
        assert [0, 0, 3, 1] in [result["stakes"][1] for result in view["results"]]
    await bot
    assert len(values) == 2
    await host.until(lambda view: view["seats"][1] is None)


async def test_a_bot_says_that_it_is_one(server, table, relay):
    room, (host,) = await table([server], seats=2)
    site, said = await relay(), []
    site.inward = lambda frame: said.append(frame) or [frame]
    bot = seat_bot(site, room["code"])
    await beside(bot, host.event("entropy_added", seat=1))
    await start(host)
    await beside(bot, host.play())
    await bot
    assert {"type": "sit", "name": "Bot", "bot": True} in said


async def test_a_bot_takes_over_a_cpus_seat_in_a_running_match(server, table):
    room, (host,) = await table([server], seats=2, laps=5, rules={"must_draw_low": False})
    await start(host)
    await host.my_turn()
    taken_after = host.view["round"]["round"]
    bot = seat_bot(server, room["code"])
    await beside(bot, host.event("entropy_added", seat=1))
    results = (await beside(bot, host.play()))["results"][taken_after:]
    await bot
    assert movers(results) == {"person"}
    assert all(result["seal"]["entropy"] for result in results)


async def test_a_move_refused_in_a_pause_is_made_after_it_without_asking_again(
    server, table, relay
):
    room, (host,) = await table([server], seats=2)
    line, heard, asked, paused = await relay(), [], [], threading.Event()
    line.outward = lambda frame: heard.append(frame.get("reason")) or [frame]

    def slow(situation):
        asked.append(situation)
        paused.wait()
        return steady(situation)

    bot = seat_bot(line, room["code"], slow)
    await beside(bot, host.event("entropy_added"))
    await start(host)
    await beside(bot, host.play(until=lambda view: view["turn"]["seat"] == 1))
    await host.send("pause")
    await host.event("pause_changed")
    paused.set()
    await eventually(lambda: "paused" in heard)
    await host.send("resume")
    await asyncio.gather(host.play(), bot)
    assert len(asked) == sum(turn["seat"] == 1 for turn in host.events("turn_started"))


async def test_a_bot_outlasts_restarts_of_the_server_and_of_redis(
    tmp_path, table, join, clock, secrets
):
    with (
        RedisServer(tmp_path / "redis") as redis,
        Node(redis.url, clock, secrets) as node,
    ):
        room, (host,) = await table([node], seats=2, laps=2)
        bot = seat_bot(node, room["code"])
        await beside(bot, host.event("entropy_added"))
        await start(host)
        await beside(bot, host.my_turn())
        for step in (redis.kill, node.stop, redis.start, node.start):
            await asyncio.to_thread(step)
        host = await join(node, room["code"], room["token"])
        assert movers((await beside(bot, host.play()))["results"]) == {"person"}
        await bot


async def test_a_bot_recovers_from_unavailable_a_gap_and_a_cut_line(server, table, relay):
    room, (host,) = await table([server], seats=2, laps=5)
    line = await relay()
    refusal = {"type": "error", "code": "unavailable", "message": "Redis is away."}
    mishaps = [lambda bot: bot.send(json.dumps(refusal)), lambda bot: bot.close(1012)]
    mishaps.append(lambda bot: bot.send(json.dumps({"type": "update", "seq": 9999, "events": []})))
    pending = []

    def lose_the_first_bets(frame):
        if frame["type"] != "bet" or not mishaps:
            return [frame]
        pending.append(asyncio.ensure_future(mishaps.pop()(line.bot)))
        return []

    line.inward = lose_the_first_bets
    bot = seat_bot(line, room["code"])
    await beside(bot, host.event("entropy_added"))
    await start(host)
    await asyncio.gather(host.play(), bot)
    assert (line.connections, movers(host.view["results"])) == (4, {"person"})


def from_a_later_server(node, name=None):
    if isinstance(node, list):
        later = [{"type": "confetti", "seat": 1}] if name == "events" else []
        return later + [from_a_later_server(item) for item in node]
    if not isinstance(node, dict):
        return node
    keyed_by_hand = name in ("hands", "values", "deciders", "outcomes")
    fields = {key: from_a_later_server(value, key) for key, value in node.items()}
    return fields if keyed_by_hand else {**fields, "later": 1}


@pytest.mark.slow
async def test_a_bot_plays_over_https_under_a_prefix_and_ignores_what_it_does_not_know(
    server, table, relay, tmp_path, monkeypatch
):
    authority = pytest.importorskip("trustme").CA()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    room, (host,) = await table([server], seats=2, rules={"ties": "dealer"})
    line = await relay(context)
    with pytest.raises(BotError, match="certificate"):
        await seat_bot(line, room["code"])

    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    novelties = [{"type": "weather"}, {"type": "error", "code": "later"}, ["odd"]]
    line.outward = lambda frame: [*novelties, from_a_later_server(frame)]
    bot = seat_bot(line, room["code"])
    await beside(bot, host.event("entropy_added"))
    await start(host)
    await asyncio.gather(host.play(), bot)
    assert (line.connections, movers(host.view["results"])) == (1, {"person"})


@pytest.mark.parametrize(
    ("strategy", "words"),
    [(lambda _: 1 / 0, "ZeroDivisionError"), (lambda _: Bet((9,) * 4), "turn needs")],
)
async def test_a_faulty_strategy_hands_the_seat_to_a_cpu(server, table, strategy, words):
    room, (host,) = await table([server], seats=2)
    bot = seat_bot(server, room["code"], strategy)
    await beside(bot, host.event("entropy_added"))
    await start(host)
    assert (await host.play())["ending"]["players"][1]["kind"] == "cpu"
    with pytest.raises(BotError, match=words):
        await bot


async def test_a_bot_that_cannot_sit_or_stay_says_why(server, table):
    async def reason(bot):
        with pytest.raises(BotError) as raised:
            await bot
        return str(raised.value)

    room, (host,) = await table([server], seats=2)
    seated = seat_bot(server, room["code"])
    person = (await beside(seated, host.event("seat_taken", seat=1)))["person"]
    assert "no empty seat" in await reason(seat_bot(server, room["code"]))
    await host.send("remove", person=person)
    assert "removed" in await reason(seated)
    await host.send("lock", locked=True)
    await host.event("lock_changed")
    assert "locked" in await reason(seat_bot(server, room["code"]))
    assert "watching only" in await reason(seat_bot(server, room["watch_code"]))
    assert "no such room" in await reason(seat_bot(server, "00000000"))
    assert "name is empty" in await reason(seat_bot(server, room["code"], name=" "))
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        site = SimpleNamespace(url=f"http://127.0.0.1:{unheard.getsockname()[1]}")
        assert "Could not connect" in await reason(seat_bot(site, room["code"]))
