from typing import get_args

import pytest

from oichokabu.game.rules import Rules
from oichokabu.room.matches import MAX_MATCHES
from oichokabu.wire.commands import RoomCommand
from oichokabu.wire.errors import Refusal
from oichokabu.wire.schema import client_facts
from tests.support.table import EVERY_FIELD, Table, result_up, turn_of


def test_the_hosts_commands_that_pages_are_told_of_are_those_that_others_are_refused():
    refused = set()
    for command in get_args(RoomCommand):
        kind = command.model_fields["type"].default
        for table in (Table("a", "b"), Table("a", "b").start()):
            try:
                table.send("b", kind, **EVERY_FIELD)
            except Refusal as refusal:
                assert refusal.code != "bad_message", f"`{kind}` needs another field"
                if refusal.code == "not_host":
                    refused.add(kind)
    assert refused == set(client_facts()["host_commands"])
    assert {"start", "remove"} < refused


def test_settings_are_laid_over_the_current_ones_and_switches_over_standard():
    table = Table("a", laps=3, rules="kansai", cpu_levels=("easy", "easy"))
    table.send("a", "configure", settings={"seats": 6, "rules": {"ties": "dealer"}})
    assert (table.view.settings.laps, len(table.view.seats)) == (3, 6)
    assert table.view.rules == Rules(ties="dealer")
    table.send("a", "configure", settings={"cpu_level": "strong"})
    assert table.start().view.seats[1].level == "strong"
    assert (
        table.refused("a", "configure", settings={}) == table.refused("a", "start") == "wrong_phase"
    )


def test_a_person_s_seat_cannot_be_configured_away():
    table = Table("a", "b", "c")
    assert table.refused("a", "configure", settings={"seats": 2}) == "seat_in_use"


def test_a_pause_stops_moves_and_clocks_until_the_host_resumes():
    table = Table("a", "b").start().play(until=turn_of("b"))
    turn = table.view.turn.turn
    table.send("a", "pause")
    table.wait(600)
    assert table.refused("b", "bet", turn=turn, stakes=[1, 0, 0, 0]) == "paused"
    table.send("a", "resume")
    assert (table.view.turn.turn, table.view.turn.seconds_left) == (turn, 60)


@pytest.mark.parametrize("limit", [5, None])
def test_a_new_time_limit_applies_to_the_open_turn(limit):
    table = Table("a", "b").start().play(until=turn_of("b"))
    events = table.send("a", "set_time_limit", turn_seconds=limit)
    assert events[-1].seconds_left == table.view.turn.seconds_left == limit


def test_ending_early_keeps_the_scores_and_voids_the_open_round():
    table = Table("a", "b").start().play(until=result_up)
    scores = table.view.results[0].scores
    table.fire_next()
    table.send("a", "end")
    assert (table.view.ending.scores, table.view.ending.early) == (scores, True)
    assert (table.view.round, list(table.room.timers)) == (None, ["unattended"])


def test_a_removed_person_loses_seat_and_voice():
    table = Table("a", "b").start()
    table.send("a", "chat", text="hello")
    table.send("b", "chat", text="rude")
    table.send("a", "remove", person="b")
    assert table.view.seats[1].kind == "cpu"
    assert [said.text for said in table.archive.chat] == ["hello"]
    assert table.refused("b", "chat", text="again") == "removed"
    assert table.refused("a", "remove", person="a") == "illegal_move"


def test_a_locked_room_takes_nobody_new():
    table = Table("a", "b")
    table.send("a", "lock", locked=True)
    assert table.refused("c", "sit", name="c") == table.refused("c", "chat", text="hi") == "locked"
    table.send("b", "chat", text="still here")
    table.send("a", "lock", locked=False)
    table.send("c", "sit", name="c")
    assert table.room.seat_of("c") == 2


def test_matches_and_chat_are_capped():
    table = Table("a")
    for number in range(MAX_MATCHES):
        table.start().send("a", "end")
        table.send("a", "chat", text=str(number))
    assert table.refused("a", "start") == "too_many_matches"
    assert [said.text for said in table.archive.chat] == [str(n) for n in range(70, 100)]
