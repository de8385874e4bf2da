from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from oichokabu.cpu.coach import hint
from oichokabu.cpu.levels import choose, strong
from oichokabu.cpu.match.chances import curves_name, fitted_stage, stored_curves
from oichokabu.cpu.match.solve import SAMPLES, solve
from oichokabu.cpu.options import options
from oichokabu.game.deal import Deal
from oichokabu.game.gate import situation
from oichokabu.game.moves import Decide
from oichokabu.game.play import play
from oichokabu.game.rules import NAMED_RULES, Rules
from tests.cpu.positions import DRAW, STAND, STANDARD, bet, open_turns, seen
from tests.support.rules import RULE_SETS

LEVELS = ("easy", "normal", "strong")


def moves_of(level, view):
    rng = Random(0)
    return Counter(choose(level, view, rng) for _ in range(400))


def test_normal_stakes_two_on_a_one_or_a_four():
    assert set(moves_of("normal", seen("7 4 9 1 5"))) == {bet("0200"), bet("0002")}


@pytest.mark.parametrize(
    ("field", "rules"), [("7 2 9 3 5", "standard"), ("7 4 9 1 5", "strong_dealer")]
)
def test_normal_backs_any_card_without_a_shippin_to_hope_for(field, rules):
    found = moves_of("normal", seen(field, rules=NAMED_RULES[rules]))
    assert set(found) == {bet("2000"), bet("0200"), bet("0020"), bet("0002")}


@pytest.mark.parametrize(
    ("held", "move"), [("1-3", DRAW), ("2-3", DRAW), ("2-4", STAND), ("3-3", STAND), ("1-4", STAND)]
)
def test_normal_plays_the_basic_strategy(held, move):
    assert set(moves_of("normal", seen(f"{held} 7 8 9 5", bet("1000")))) == {move}


@pytest.mark.parametrize(("held", "slip"), [("1-4", DRAW), ("1-3", STAND)])
def test_easy_sometimes_hesitates(held, slip):
    assert 40 < moves_of("easy", seen(f"{held} 7 8 9 5", bet("1000")))[slip] < 200


def test_easy_and_normal_stake_in_proportion_to_the_limits():
    def stakes(level, **switches):
        view = seen("7 4 9 1 5", rules=Rules(**switches), scores=(30,) * 5)
        return {sum(move.stakes) for move in moves_of(level, view)}

    assert (stakes("easy", max_stake=10), stakes("normal", max_stake=10)) == ({3, 7, 10}, {7})
    assert stakes("normal", max_stake=10, table_limit=20) == {5}


def test_strong_settles_the_hand_that_it_beats_and_draws_against_the_other():
    # A had to stand, so it has 7 or more. B had to draw and got a 10, so it has 3 or less.
    view = seen("8-10 5-6-10 3 5 2-4", bet("2200"), rules=Rules(split_showdown=True))
    assert strong(view) == Decide(True, ("B",))
    found = hint(1, view)
    assert (found.advice, [c.settle for c in found.choices]) == ("split_hands", [(), (), ("B",)])


def test_every_level_moves_legally_under_every_rule_set_and_at_every_table():
    rng = Random(1)
    for index, rules in enumerate(RULE_SETS):
        turns = open_turns(rules, 2 + index % 9, 1 + index // 9 % 3, seed=index)
        for match in [turns[0], *rng.sample(turns, min(len(turns), 8)), turns[-1]]:
            worth = options(situation(match))
            assert np.isfinite(worth.points).all()
            assert ((worth.match_chances >= 0) & (worth.match_chances < 1.00001)).all()
            for level in LEVELS:
                play(match, choose(level, situation(match), rng), "cpu")


def with_hidden_cards_shuffled(match, rng):
    shown = {card for cards in situation(match).round.hands.values() for card in cards}
    hidden = [card for card in match.round.deal.deck if card not in shown]
    rng.shuffle(hidden)
    deck = tuple(card if card in shown else hidden.pop() for card in match.round.deal.deck)
    assert deck != match.round.deal.deck
    return replace(match, round=replace(match.round, deal=Deal(deck)))


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_cards_hidden_from_a_seat_never_change_its_move_or_its_hint(seats):
    rng = Random(seats)
    for match in open_turns(NAMED_RULES["kansai"], seats, 3, seed=seats):
        real, other = situation(match), situation(with_hidden_cards_shuffled(match, rng))
        assert hint(1, real) == hint(1, other)
        for level in LEVELS:
            assert choose(level, real, Random(0)) == choose(level, other, Random(0))


def test_strong_bets_little_when_ahead_at_the_end():
    assert sum(strong(seen("1 4 7 8 5", scores=(28, 32), left=0)).stakes) == 1


def test_strong_bets_enough_to_catch_up_at_the_end():
    assert sum(strong(seen("2 9 7 8 5", scores=(38, 22), left=0)).stakes) >= 9


def test_strong_goes_by_points_once_the_match_is_decided():
    assert strong(seen("1 9 4 8 5", scores=(130, -70), left=0)) == bet("3030")


def test_strong_counts_the_cards_that_it_has_seen():
    assert strong(seen("3-3 7 8 9 5", bet("1000"), scores=(130, -70))) == DRAW
    assert strong(seen("3-3 3 3 9 5", bet("1000"), scores=(130, -70))) == STAND


def test_strong_keeps_a_yaku_even_when_winning_the_hand_cannot_win_the_match():
    assert strong(seen("1-4 7 8 9 5", bet("1000"), scores=(32, 28), left=0)) == STAND


def test_the_last_rounds_chances_are_those_of_the_hand():
    worth = options(seen("2-3 7 8 9 5", bet("1000"), left=0))
    shares = worth.pay_chances @ [0, 0, 0, 0.5, 1, 1, 1]
    assert worth.match_chances == pytest.approx(shares, abs=1e-3)


@pytest.mark.slow
def test_the_stored_curves_are_what_the_solver_gives():
    fresh = solve(STANDARD, 2, SAMPLES // 10, lambda: None)
    stored = stored_curves()[curves_name("push", 2)]
    assert fresh.shape == stored.shape
    leads = np.arange(-24, 25, 2)[None]
    for stage in np.ndindex(stored.shape[:2]):
        expected = fitted_stage(fresh[stage]).chances(leads)
        assert fitted_stage(stored[stage]).chances(leads) == pytest.approx(expected, abs=0.05)
