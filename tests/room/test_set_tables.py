from typing import get_args

import pytest

from oichokabu.room.state import SetTable
from oichokabu.wire.commands import RoomCommand
from oichokabu.wire.errors import Refusal
from tests.support.table import EVERY_FIELD, Table, turn_of

PLAY = {"bet", "bet_ahead", "decide", "next", "pause", "resume"}
STAGES = {
    "empty": lambda set_table: Table(host="a", set_table=set_table),
    "seated": lambda set_table: Table("a", set_table=set_table),
    "playing": lambda set_table: Table("a", set_table=set_table).start(),
    "ended": lambda set_table: Table("a", set_table=set_table).start().play(),
}


def taken_from(who, new_table):
    taken = set()
    for command in get_args(RoomCommand):
        kind = command.model_fields["type"].default
        try:
            new_table().send(who, kind, **EVERY_FIELD)
        except Refusal as refusal:
            if refusal.code == "illegal_move":
                continue
        taken.add(kind)
    return taken


@pytest.mark.parametrize(
    ("stage", "cards", "taken"),
    [
        ("empty", "same", {"sit"}),
        ("seated", "same", {"start"}),
        ("seated", "own", {"start", "entropy"}),
        ("playing", "same", PLAY),
        ("ended", "same", PLAY),
    ],
)
def test_it_takes_only_its_own_players_one_match(stage, cards, taken):
    def new_table():
        return STAGES[stage](SetTable(cards))

    assert taken_from("a", new_table) == taken
    assert taken_from("stranger", new_table) == set()


def test_it_waits_for_its_player_for_ever_even_for_a_bot_under_house_rules():
    table = Table(host="a", set_table=SetTable("same", par=41), rules="video_game")
    table.send("a", "sit", name="a", bot=True)
    turn = table.start().play(until=turn_of("a")).view.turn
    table.wait(3600)
    table.depart("a")
    table.wait(86_400)
    assert (table.view.turn, table.seat("a").covered) == (turn, None)
    table.arrive("a")
    assert table.play().view.ending.par == 41
