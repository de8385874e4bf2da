import hashlib
from datetime import UTC, datetime, timedelta

import pytest
from msgspec import convert, to_builtins

from oichokabu.cpu.levels import strong
from oichokabu.game.deal import match_commitment
from oichokabu.game.view import RoundView, Situation
from oichokabu.records.reading import read_events
from oichokabu.records.verify import verify
from oichokabu.wire.settings import Settings
from tests.support.processes import RedisServer

DAY = "2026-01-01"


@pytest.fixture
def begin(join):
    async def begun(node, day=DAY):
        room = node.create_room(daily=day, pace="instant")
        player = await (await join(node, room["code"], room["token"])).sit("Aiko")
        await player.send("start")
        await player.event("match_started")
        return room, player

    return begun


async def test_the_same_play_gets_the_same_result_on_two_servers_and_its_record_verifies(
    server, start_node, tmp_path, begin
):
    with RedisServer(tmp_path) as redis, start_node(redis.url) as elsewhere:
        there = await (await begin(elsewhere))[1].play(draw=True)
    room, player = await begin(server)
    here = await player.play(draw=True)
    next_day = await (await begin(server, "2026-01-02"))[1].play(draw=True)

    assert (here["results"], here["ending"]) == (there["results"], there["ending"])
    assert here["results"] != next_day["results"]
    assert here["set_table"] == {"cards": "same", "daily": DAY, "contest": None, "entry": None}
    checked = verify(read_events(server.get(f"/api/rooms/{room['code']}/matches/1").content))
    root = hashlib.sha256(f"oichokabu-daily:{DAY}".encode()).hexdigest()
    assert (checked.settled, checked.commitment) == (8, match_commitment(root, 30))


@pytest.mark.parametrize("day", [DAY, "2026-02-03"])
async def test_par_is_what_the_strong_cpus_play_scores_in_seat_0(server, begin, day):
    _, player = await begin(server, day)
    assert "par" not in str(player.frames)
    while not (view := await player.until(lambda v: v["ending"] or v["turn"]["seat"] == 0))[
        "ending"
    ]:
        turn, scores = view["turn"], tuple(seat["score"] for seat in view["seats"])
        now = convert(view["round"], RoundView)
        seen = Situation(0, turn["ask"], turn["hand"], Settings().switches, 8, scores, now)
        await player.move(**{k: v for k, v in to_builtins(strong(seen)).items() if k != "settle"})
    assert view["ending"]["par"] == view["ending"]["scores"][0]


async def test_a_day_is_open_once_it_has_begun_anywhere(server, clock):
    now = datetime.fromtimestamp(clock.now() / 1000, UTC)
    day = now.date() + timedelta(days=2)
    begins = datetime(day.year, day.month, day.day, tzinfo=UTC) - timedelta(hours=14)
    clock.advance((begins - now).total_seconds() - 600)
    assert server.post("/api/rooms", json={"daily": str(day)}).status_code == 422
    clock.advance(601)
    assert server.post("/api/rooms", json={"daily": str(day)}).status_code == 201


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"daily": "2026-02-30"}, "daily"),
        ({"daily": "20260101"}, "daily"),
        ({"daily": ""}, "daily"),
        ({"daily": DAY, "seats": 4}, "seats"),
    ],
)
def test_a_bad_date_or_another_setting_is_named(server, body, field):
    refused = server.post("/api/rooms", json=body)
    assert (refused.status_code, refused.json()["detail"][0]["loc"]) == (422, ["body", field])


async def test_a_hint_and_a_pick_are_refused_like_any_other_command(server, begin, join):
    room, player = await begin(server)
    assert await player.refused("hint", turn=(await player.my_turn())["turn"]) == "illegal_move"
    watcher = await join(server, room["watch_code"])
    assert await watcher.refused("pick", round=1, hand="A") == "illegal_move"
