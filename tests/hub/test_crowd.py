import asyncio

import pytest

from oichokabu.store.keys import crowd_key, room_key
from tests.support.waiting import eventually


@pytest.fixture
def show(server, other_server, table, join):
    """A started match of two, with viewers on both nodes and both links."""

    async def started(viewers, **settings):
        room, players = await table([server, other_server], seats=2, crowd=True, **settings)
        ways = [(server, room["watch_code"]), (other_server, room["code"])]
        crowd = [await join(*ways[n % 2]) for n in range(viewers)]
        await players[0].send("start")
        for each in players + crowd:
            await each.event("round_started")
        return room, players, crowd

    return started


async def play_round(players, number):
    await asyncio.gather(*(p.play(lambda view: len(view["results"]) >= number) for p in players))


async def test_scores_and_ranks_follow_the_last_picks_over_all_nodes(show, clock):
    _, players, crowd = await show(6, laps=2)
    scores = [0] * 5
    for number, hands in enumerate(["ABCDA", "BBCD", "DACAB", "CCCCC"], 1):
        for viewer, hand in zip(crowd, hands, strict=False):
            await viewer.until(lambda view, n=number: view["round"]["round"] == n)
            await viewer.pick("D")
            await viewer.pick(hand)
        await play_round(players, number)

        told = [await each.heard("crowd_result", round=number) for each in crowd + players]
        settled = players[0].view["results"][number - 1]
        assert told[0]["pays"][0] == settled["outcomes"]["A"]["pays"]
        assert [cards[0] for cards in told[0]["hands"].values()] == settled["field"]
        for index, hand in enumerate(hands):
            scores[index] += told[0]["pays"]["ABCD".index(hand)]
        yours = [frame["you"] for frame in told]
        assert [(you["score"], you["rank"]) for you in yours[:5]] == [
            (score, 1 + sum(other > score for other in scores)) for score in scores
        ]
        assert yours[5:] == [None] * 3
        assert len({you["name"] for you in yours[:5]}) == told[0]["players"] == 5
        assert [each["score"] for each in told[0]["top"]] == sorted(scores, reverse=True)
        assert all({**frame, "you": None} == told[-1] for frame in told)
    for each in crowd + players:
        await clock.hurry_through(each.heard("crowd", round=1, picks=[2, 1, 1, 1]))
        await clock.hurry_through(each.heard("crowd", round=4, picks=[0, 0, 5, 0]))


async def test_counts_come_no_more_than_once_a_second(show, clock):
    began = clock.now()
    _, (player, _), crowd = await show(4, turn_seconds=None)
    for count, viewer in enumerate(crowd[:3], 1):
        await viewer.pick("B")
        told = asyncio.create_task(player.heard("crowd", picks=[0, count, 0, 0]))
        await eventually(lambda told=told: told.done() or clock.advance(0.1))
    assert clock.now() - began >= 2000


async def test_a_pick_is_refused_when_it_cannot_count(show, server, table, join):
    _, players, (viewer,) = await show(1, rules={"must_draw_low": False, "may_draw_high": True})
    assert await players[0].refused("pick", round=1, hand="A") == "illegal_move"
    assert await viewer.refused("pick", round=2, hand="A") == "wrong_phase"
    assert await viewer.refused("pick", round=10**30, hand="A") == "wrong_phase"
    assert await viewer.refused("pick", round=1, hand="dealer") == "bad_message"
    await viewer.pick("A")
    await players[players[0].view["turn"]["seat"]].move()
    assert await viewer.refused("pick", round=1, hand="A") == "wrong_phase"

    room, (host,) = await table([server])
    await host.send("start")
    await host.event("round_started")
    viewer = await join(server, room["watch_code"])
    assert await viewer.refused("pick", round=1, hand="A") == "wrong_phase"


async def test_a_reload_on_a_new_node_brings_back_name_score_pick_and_counts(
    show, join, start_node
):
    room, players, (viewer,) = await show(1)
    name = (await viewer.pick("A"))["name"]
    await play_round(players, 1)
    result = await viewer.heard("crowd_result")
    await viewer.pick("C")
    secret = viewer.you["crowd_token"]

    with start_node() as node:
        again = await join(node, room["code"], crowd_token=secret)
        assert await again.heard("crowd_result") == result
        await again.heard("picked", round=2, hand="C", name=name)
        await again.heard("crowd", round=2, picks=[0, 0, 1, 0])
        for wrong in (secret[::-1], players[0].token):
            stranger = await join(node, room["watch_code"], crowd_token=wrong)
            assert (await stranger.heard("crowd_result"))["you"] is None
        assert (await join(node, room["code"], secret)).token != secret


async def test_a_void_round_pays_nothing_and_a_rematch_keeps_only_the_names(
    show, server, join, redis_server
):
    room, players, (early, late) = await show(2)
    store, code, host = redis_server.client, room["code"], players[0]
    head = store.hget(room_key(code), "head")
    name = (await early.pick("A"))["name"]
    assert store.hget(room_key(code), "head") == head
    await play_round(players, 1)
    result = await early.heard("crowd_result")
    await host.send("pause")
    await late.event("pause_changed")
    await early.pick("B")
    await host.send("end")
    await host.send("configure", settings={"rules": "video_game"})
    await early.event("settings_changed")
    assert await early.refused("pick", round=2, hand="B") == "wrong_phase"
    again = await join(server, room["watch_code"], crowd_token=early.you["crowd_token"])
    assert await again.heard("crowd_result") == result
    assert store.pttl(crowd_key(code, 1)) == pytest.approx(store.pttl(room_key(code)), abs=60_000)

    await host.send("configure", settings={"rules": "standard"})
    await host.send("start")
    for each in (*players, early, late):
        await each.event("match_started")
        each.frames.clear()
    assert await late.refused("pick", match=1, round=1, hand="B") == "wrong_phase"
    assert (await late.pick("A"))["name"].split()[-1] == "2"
    assert (await early.pick("D"))["name"] == name
    await play_round(players, 1)
    result = await early.heard("crowd_result")
    assert result["you"]["score"] == result["pays"][3]
    assert 0 < store.ttl(crowd_key(code, 1)) <= 600


async def test_the_filter_holds_names_and_chat_while_it_is_on(server, table, join):
    room, (host,) = await table([server])
    guest = await join(server, room["code"])
    await host.send("set_filter", filtered=True)
    await guest.event("filter_changed")
    for kind, fields in [
        ("chat", {"text": "see https://example.com"}),
        ("chat", {"text": "Hello", "name": "ＦＵＣＫ"}),
        ("sit", {"name": "fuck"}),
    ]:
        await guest.send(kind, **fields)
        assert (await guest.frame("error"))["reason"] == "filtered"
    await guest.sit("花子")
    await host.send("set_filter", filtered=False)
    await guest.event("filter_changed")
    await guest.send("chat", text="see https://example.com")
    assert [said["text"] for said in [await guest.event("chat")]] == ["see https://example.com"]
