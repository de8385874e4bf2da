from typing import get_args

import pytest

from oichokabu.cpu.coach import hint
from oichokabu.game.moves import Decide
from oichokabu.game.rules import Rules
from oichokabu.wire.coach import Advice, Play
from tests.cpu.positions import bet, seen

DRAW, STAND = Play(draw=True), Play(draw=False)
CASES = {
    "back_good_cards": (seen("1 9 4 8 5"), Play(stakes=(3, 0, 3, 0))),
    "bet_small": (seen("9 3 10 8 5", scores=(130, -70)), Play(stakes=(0, 1, 0, 0))),
    "protect_lead": (seen("1 4 7 8 5", scores=(28, 32), left=0), Play(stakes=(0, 1, 0, 0))),
    "catch_up": (seen("2 9 7 8 5", scores=(38, 22), left=0), Play(stakes=(3, 3, 3, 3))),
    "bet_for_score": (
        seen("2 3 7 8 5", scores=(30, 30, 30, 30), left=0),
        Play(stakes=(3, 3, 0, 3)),
    ),
    "keep_yaku": (seen("8-10 2 3 5 9-1", bet("2000")), STAND),
    "chase_arashi": (seen("3-3 7 8 9 5", bet("1000")), DRAW),
    "draw": (seen("1-3 7 8 9 5", bet("1000")), DRAW),
    "stand": (seen("2-4 7 8 9 5", bet("1000")), STAND),
    "close_draw": (seen("2-3 4 2 9 5", bet("1000")), DRAW),
    "close_stand": (seen("2-3 1 4 4 5", bet("1000")), STAND),
    "read_draw": (seen("8-10 2 3 5 2-4", bet("2000")), DRAW),
    "read_stand": (seen("5-6-10 2 3 5 1-3", bet("2000")), STAND),
    "draw_for_score": (
        seen("2-4 7 8 8 2-4", bet("1000"), Decide(False), scores=(29, 31), left=0),
        DRAW,
    ),
    "split_hands": (
        seen("8-10 5-6-10 3 5 2-4", bet("2200"), rules=Rules(split_showdown=True)),
        Play(draw=True, settle=("B",)),
    ),
    "stand_for_score": (seen("3-3 7 8 9 5", bet("1000"), left=0), STAND),
}


@pytest.mark.parametrize("advice", get_args(Advice))
def test_each_advice_is_given_where_it_belongs(advice):
    view, best = CASES[advice]
    found = hint(7, view)
    assert (found.turn, found.ask, found.advice) == (7, view.ask, advice)
    assert found.best == best
    assert found.choices
    for choice in found.choices:
        assert choice.win + choice.tie + choice.lose == pytest.approx(1, abs=2e-4)


def test_a_bet_has_a_choice_for_each_field_card():
    choices = hint(1, seen("9 1 8 3 5")).choices
    assert [choice.hand for choice in choices] == ["A", "B", "C", "D"]
    assert [choice.points > 0 for choice in choices] == [False, True, False, False]


def test_a_third_cards_points_are_for_the_whole_stake():
    one, three = (hint(1, seen("2-3 7 8 9 5", bet(f"{n}000"))).choices for n in (1, 3))
    assert [choice.draw for choice in one] == [False, True]
    assert three[1].win == one[1].win
    assert three[1].points == pytest.approx(3 * one[1].points, abs=3e-4)


def test_the_dealers_chances_are_the_dealers_own():
    standing, _ = hint(1, seen("8-10 2 3 5 9-1", bet("2000"))).choices
    assert (standing.hand, standing.win, standing.lose, standing.points) == ("dealer", 1, 0, 2)
