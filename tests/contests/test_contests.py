import asyncio
import json

import pytest
from typer.testing import CliRunner

from oichokabu.cli.main import app
from oichokabu.store.keys import LEASES, contest_key, ranking_key, room_key
from oichokabu.web.limits import GUESSES_PER_ADDRESS
from tests.support.processes import RedisServer


async def play(entrant, rounds=None, **choices):
    await entrant.send("start")
    await entrant.event("match_started")
    if rounds:
        await entrant.play(until=lambda view: len(view["results"]) >= rounds, **choices)
        await entrant.my_turn()
        return entrant.view
    return await entrant.play(**choices)


def figures(row):
    return row["name"], row["score"], row["round"], row["finished"], row["rank"]


async def test_the_ranking_matches_the_tables_and_equals_share_a_rank(contest, other_server):
    opened = contest(cpu_level="easy")
    idle, midway = await opened.seat("Idle"), await opened.seat("Midway")
    views = {}
    for name, stake in [("One", 1), ("Two", 2), ("Twin", 2), ("Three", 3)]:
        entrant = await opened.seat(name, other_server if name == "Twin" else None)
        views[name] = await play(entrant, stakes=(stake, 0, 0, 0))
    partly = await play(midway, rounds=1)

    scores = {name: view["ending"]["scores"][0] for name, view in views.items()}
    assert scores["Two"] == scores["Twin"] not in (scores["One"], scores["Three"])
    assert len({view["ending"]["par"] for view in views.values()}) == 1
    finished = [
        (name, score, 4, True, 1 + sum(other > score for other in scores.values()))
        for name, score in sorted(scores.items(), key=lambda item: -item[1])
    ]
    others = [
        ("Idle", 30, 0, False, None),
        ("Midway", partly["seats"][0]["score"], len(partly["results"]), False, None),
    ]
    shown = opened.read(entry=idle.entry["entry"])
    expected = finished + sorted(others, key=lambda row: -row[1])
    assert [figures(row) for row in shown["ranking"]] == expected
    assert (figures(shown["you"]), shown["entries"], shown["cards"]) == (others[0], 6, "same")
    for secret in ("code", "watch_code", "token"):
        assert idle.entry[secret] not in json.dumps(shown)


async def test_own_cards_differ_take_entropy_and_have_no_par(contest):
    opened = contest(cards="own")
    first, second = await opened.seat("A"), await opened.seat("B")
    assert first.view["commitment"] != second.view["commitment"]
    await first.send("entropy", commitment=first.view["commitment"], value="ab" * 16)
    await first.event("entropy_added")
    assert "par" not in (await play(first))["ending"]


async def test_closing_freezes_the_ranking_and_a_dropped_row_stays_out(contest):
    opened = contest()
    late, dropped = await opened.seat("Late"), await opened.seat("Dropped")
    await play(late, rounds=1)
    assert opened.drop(dropped.entry["entry"]).status_code == 204
    assert [opened.drop(entry).status_code for entry in ("unknown", "%23rows")] == [404, 404]
    await play(dropped)

    frozen = opened.close().json()
    await late.play()

    assert opened.read() == frozen
    assert (frozen["closed"], [row["name"] for row in frozen["ranking"]]) == (True, ["Late"])
    assert opened.read(entry=dropped.entry["entry"])["you"] is None
    refused = opened.enter("Later")
    assert (refused.status_code, refused.json()["reason"]) == (409, "closed")


def test_only_the_organiser_closes_drops_and_reads_every_row(contest, server, monkeypatch):
    monkeypatch.setattr("oichokabu.web.contests._ROWS_SHOWN", 2)
    monkeypatch.setattr("oichokabu.contests.store.MAX_ENTRIES", 3)
    opened = contest()
    first, *_ = [opened.enter(name).json() for name in "ABC"]
    for sent in ("", f"Bearer {first['token']}", "Bearer あ"):
        asking = {"headers": {"Authorization": sent.encode()}}
        answers = [
            server.post(f"{opened.path}/close", **asking),
            server.get(f"{opened.path}?all=1", **asking),
            server.delete(f"{opened.path}/entries/{first['entry']}", **asking),
        ]
        assert [answer.status_code for answer in answers] == [403] * 3
    assert [len(opened.read(**query)["ranking"]) for query in ({}, {"all": 1})] == [2, 3]
    assert (opened.enter("D").status_code, opened.enter("D").json()["reason"]) == (409, "full")


async def test_names_stay_text_twins_are_numbered_and_bad_ones_refused(contest):
    opened = contest()
    typed = ["Taro (3)", "Taro", " ＴＡＲＯ ", "taro", "1:2:=A1 <b>", "山田　太郎"]
    seated = [(await opened.seat(name)).view["seats"][0]["name"] for name in typed]
    assert seated == ["Taro (3)", "Taro", "ＴＡＲＯ (2)", "taro (4)", *typed[4:]]
    assert [row["name"] for row in opened.read()["ranking"]] == seated
    for name, cause in [("  ", "name_empty"), ("x" * 21, "name_too_long"), ("fuck", "filtered")]:
        refused = opened.enter(name)
        assert (refused.status_code, refused.json()["detail"][0]["type"]) == (422, cause)


@pytest.mark.parametrize("body", [{"seats": 10, "laps": 4}, {"cards": "any"}, {"crowd": True}])
def test_a_bad_setting_is_refused(server, body):
    assert server.post("/api/contests", json=body).status_code == 422


def test_its_code_is_read_as_a_rooms_is_and_leads_to_no_room(contest, server):
    code = contest().code
    assert server.get(f"/api/contests/{code[:4].lower()}-{code[4:]}").is_success
    assert server.get(f"/c/{code}").is_success
    assert server.get(f"/c/{code}/qr.svg").headers["Content-Type"] == "image/svg+xml"
    assert server.get(f"/api/rooms/{code}").status_code == 404
    assert server.get(f"/api/contests/{server.create_room()['code']}").status_code == 404


async def test_an_entrant_who_asks_is_sent_the_ranking_as_it_moves(contest, server, clock, join):
    opened = contest()
    asking, other = await opened.seat("Asking", ranking=True), await opened.seat("Other")
    watcher = await join(server, asking.entry["watch_code"], ranking=True)
    await clock.hurry_through(asking.heard("ranking", entries=2, place=1))
    await play(other)
    opened.close()

    news = await clock.hurry_through(asking.heard("ranking", closed=True))
    assert (news["top"], news["you"]["name"]) == (opened.read()["ranking"], "Asking")
    for client in (other, watcher):
        await client.ping()
        assert "ranking" not in [frame["type"] for frame in client.frames]
    assert opened.code not in json.dumps(watcher.frames)


def test_a_party_that_types_the_code_is_not_taken_for_guessers(contest, start_node):
    with start_node(no_rate_limits=False) as node:
        opened = contest(node)
        for _ in range(GUESSES_PER_ADDRESS.burst):
            assert node.get(f"/api/rooms/{opened.code}").status_code == 404
        assert opened.enter("Last").status_code == 201


async def test_a_damaged_ranking_holds_up_no_table(contest, server, redis_server):
    opened = contest()
    entrant = await opened.seat("A")
    redis_server.client.set(ranking_key(opened.code), "text")
    assert (await play(entrant))["phase"] == "ended"
    assert server.get(opened.path).status_code == 503


async def test_its_keys_expire_with_its_use_and_deleting_it_takes_its_tables(
    contest, start_node, tmp_path
):
    def rooms(*words):
        return CliRunner().invoke(app, ["rooms", *words, "--redis-url", redis.url])

    with RedisServer(tmp_path) as redis, start_node(redis.url) as node:
        opened = contest(node)
        keys = contest_key(opened.code), ranking_key(opened.code)
        assert [round(redis.client.ttl(key) / 86_400) for key in keys] == [1, 1]
        entrant = await opened.seat("A")
        for key in keys:
            assert round(redis.client.ttl(key) / 86_400) == 30
            redis.client.expire(key, 600)
        await play(entrant, rounds=1)
        assert [round(redis.client.ttl(key) / 86_400) for key in keys] == [30, 30]
        assert json.loads((await asyncio.to_thread(rooms, "list", "--json")).output) == []
        redis.client.hset(room_key(opened.enter("B").json()["code"]), "state", "damaged")

        assert (await asyncio.to_thread(rooms, "delete", opened.code, "--yes")).exit_code == 0

        assert await entrant.closed() == 4404
        assert redis.client.keys() == [LEASES.encode()]


def test_a_nearly_full_redis_takes_no_contest_or_entry_and_the_refusal_uses_up_nothing(
    contest, start_node, tmp_path, monkeypatch
):
    monkeypatch.setattr("oichokabu.contests.store.MAX_ENTRIES", 1)
    with RedisServer(tmp_path) as redis, start_node(redis.url) as node:
        opened = contest(node)
        redis.client.setrange("ballast", 20_000_000, b".")
        redis.client.config_set("maxmemory", int(redis.client.info()["used_memory"] / 0.93))
        for refused in (opened.enter("A"), node.post("/api/contests")):
            assert (refused.status_code, refused.json()["reason"]) == (503, "server_full")
        assert opened.read()["entries"] == 0

        redis.client.config_set("maxmemory", 0)
        assert opened.enter("A").status_code == 201
        assert [row["name"] for row in opened.read()["ranking"]] == ["A"]
