"""People on different nodes, coming and going."""

import asyncio
import json
from itertools import cycle, islice

from tests.support.waiting import eventually


async def test_ten_people_on_two_nodes_race_for_four_seats(server, other_server, join):
    room = server.create_room()
    nodes = islice(cycle([server, other_server]), 10)
    people = [await join(node, room["code"]) for node in nodes]
    await asyncio.gather(*(person.send("sit", name="Twin") for person in people))

    async def outcome(person):
        while person.seat is None:
            if (frame := await person.read())["type"] == "error":
                return frame["code"]
        return person.seat

    outcomes = await asyncio.gather(*map(outcome, people))
    assert sorted(outcomes, key=str) == [0, 1, 2, 3, *["table_full"] * 6]
    tables = [(await person.until(lambda view: all(view["seats"])))["seats"] for person in people]
    assert all(seats == tables[0] for seats in tables)
    assert len({seat["name"] for seat in tables[0]}) == 4


async def test_two_tabs_on_two_nodes_both_work_and_closing_one_is_no_absence(
    server, other_server, table, join
):
    room, (host, old_tab) = await table([server, server], seats=2, laps=2)
    new_tab = await join(other_server, room["code"], old_tab.token)
    await host.send("start")
    playing = asyncio.create_task(host.play())
    await old_tab.my_turn()
    await old_tab.move()
    await old_tab.close()
    await new_tab.until(lambda _: new_tab.seq >= old_tab.seq)
    await new_tab.play()
    await playing
    assert new_tab.seat == 1
    assert not any(event["away"] for event in host.events("seat_changed"))


async def test_reopening_the_invitation_gives_the_same_seat_and_round(server, table, join):
    room, (player,) = await table([server])
    await player.send("start")
    await player.my_turn()
    watcher = await join(server, room["watch_code"])
    await player.close()
    await watcher.until(lambda view: view["paused"] == "away" and view["seats"][0]["away"])
    again = await join(server, room["code"].lower(), player.token)
    assert (again.you, again.view) == (player.you, player.view)


async def test_a_spectator_keeps_their_token_and_a_foreign_one_is_replaced(server, join):
    room, elsewhere = server.create_room(), server.create_room()
    first = await join(server, room["code"])
    assert (await join(server, room["code"], first.token)).token == first.token
    for foreign in (elsewhere["token"], "made up", "", "あ"):
        stranger = await join(server, room["code"], foreign)
        assert stranger.token != foreign
        assert (stranger.you["host"], stranger.seq) == (False, 0)


async def test_spectators_are_counted_over_nodes_without_a_commit(
    server, other_server, clock, table, join
):
    room, (host,) = await table([server])
    seq = host.seq
    watchers = [
        await join(node, room["watch_code"]) for node in (server, other_server, other_server)
    ]
    await clock.hurry_through(host.heard("spectators", count=3))
    host.frames.clear()
    await asyncio.gather(*(watcher.close() for watcher in watchers))
    await clock.hurry_through(host.heard("spectators", count=0))
    assert host.seq == seq


async def test_a_large_gallery_gets_every_update_in_order(server, table, join):
    room, (host,) = await table([server])
    watchers = [await join(server, room["watch_code"]) for _ in range(30)]
    await host.send("start")
    playing = asyncio.create_task(host.play())
    watchers += [await join(server, room["watch_code"]) for _ in range(10)]
    views = await asyncio.gather(playing, *(watcher.play() for watcher in watchers))
    assert all(view["results"] == views[0]["results"] for view in views)


async def test_a_turn_that_runs_out_is_played_and_reconnecting_ends_the_cover(
    server, clock, table, join
):
    room, (host, slow) = await table([server, server], seats=2, laps=5)
    await host.send("start")
    for _ in range(2):
        turn = (await host.play(lambda view: view["turn"] and view["turn"]["seat"] == 1))["turn"]
        clock.advance(60)
        await host.until(lambda view, turn=turn: view["turn"] != turn)
    assert host.view["seats"][1]["covered"] == "slow"
    await host.send("set_time_limit", turn_seconds=None)
    movers = [event.get("by") for event in host.events() if event.get("seat") == 1]
    assert movers.count("timeout") == 2
    await join(server, room["code"], slow.token)
    await host.event("seat_changed", seat=1, covered=None)


async def test_chat_reaches_the_invited_and_never_the_watch_link(server, other_server, table, join):
    room, (host,) = await table([server])
    friend = await join(other_server, room["code"])
    watcher = await join(server, room["watch_code"], host.token)
    await friend.send("chat", text="<b>こんにちは</b>", name="Friend")
    await host.event("chat", text="<b>こんにちは</b>", name="Friend", seat=None)
    assert (await watcher.frame("update"))["events"] == []
    assert len((await join(server, room["code"])).view["chat"]) == 1
    assert (await join(server, room["watch_code"])).view["chat"] == []
    assert (watcher.seat, watcher.you["host"]) == (None, False)
    assert room["code"] not in json.dumps(watcher.frames)


async def test_a_removed_person_is_told_and_hears_no_more_chat(server, other_server, table):
    _, (host, rude) = await table([server, other_server])
    await host.send("remove", person=rude.you["person"])
    await host.send("chat", text="between us")
    await rude.frame("snapshot")
    assert (rude.seat, rude.you["access"]) == (None, "removed")
    assert (await rude.frame("update"))["events"] == []


async def test_a_claimed_seat_is_attended_from_the_claimant_s_node(
    server, other_server, table, join
):
    room, (host, lost) = await table([server, server])
    await lost.close()
    found = await join(other_server, room["code"])
    await found.until(lambda view: view["seats"][1]["away"])
    await found.send("claim", seat=1)
    await host.until(lambda view: view["claims"])
    await host.send("answer_claim", person=found.you["person"], approve=True)
    await found.until(lambda view: found.seat == 1 and not view["seats"][1]["away"])


async def test_a_lobby_lasts_a_day_and_a_played_room_thirty(server, redis_server, table):
    room, (host,) = await table([server])

    def days_left():
        keys = [
            key
            for code in ("code", "watch_code")
            for key in redis_server.client.keys(f"*{room[code]}")
        ]
        return [round(redis_server.client.ttl(key) / 86_400) for key in keys]

    assert days_left() == [1, 1]
    await host.send("start")
    await eventually(lambda: days_left() == [30, 30])


async def test_a_large_gallery_all_gets_the_new_table_and_then_its_updates(server, table, join):
    room, (host,) = await table([server])
    gallery = [await join(server, room[link]) for link in ("code", "watch_code") * 40]
    await host.send("configure", settings={"seats": 6})
    await host.send("lock", locked=True)
    for viewer in gallery:
        while (
            viewer.you["access"] == "invited"
            or viewer.frames[-1]["type"] != "snapshot"
            or (len(viewer.view["seats"]) != 6)
        ):
            await viewer.read()
    await host.send("start")
    for viewer in gallery:
        await viewer.event("match_started")
