from collections import defaultdict

import numpy as np
import pytest

from oichokabu.cpu.basic import field_ranks
from oichokabu.cpu.match.outcomes import field_odds
from oichokabu.cpu.odds.chart import chart
from oichokabu.cpu.odds.reading import SLIP
from oichokabu.cpu.odds.tables import tables_of
from oichokabu.cpu.options import options
from oichokabu.game.cards import FIELD_HANDS, ranks
from oichokabu.game.gate import situation
from oichokabu.game.hands import compare, value_of
from oichokabu.game.rules import NAMED_RULES, Rules
from tests.cpu import plain
from tests.cpu.positions import DRAW, STAND, STANDARD, bet, playout, seen
from tests.support.rules import RULE_SETS

# Between them, each switch takes each of its values.
VARIED_RULES = [
    *NAMED_RULES.values(),
    Rules(must_draw_low=False, may_draw_high=True, kuppin=False, shippin="off", arashi=False),
]


def exactly(expected):
    return pytest.approx(expected, abs=1e-9)


def by_payout(view):
    worth = options(view)
    rows = (zip(worth.pays.tolist(), row, strict=True) for row in worth.pay_chances)
    return [{pay: chance for pay, chance in row if chance > 1e-15} for row in rows]


def test_field_cards_have_their_known_values():
    known = [0.1169, -0.0171, -0.0372, 0.0771, -0.0205, -0.0194, -0.0167, -0.0313, -0.0433, -0.0087]
    assert [round(value, 4) for value in chart(STANDARD).field] == known


def test_standing_and_drawing_have_their_known_values():
    known = {
        (1, 3): (-0.4791, -0.2759),
        (2, 3): (-0.3687, -0.3023),
        (2, 4): (-0.1568, -0.2711),
        (3, 3): (-0.1574, -0.1034),
        (7, 7): (-0.4903, -0.0433),
        (1, 4): (0.9559, -0.2976),
    }
    found = {row.ranks: (round(row.stand, 4), round(row.draw, 4)) for row in chart(STANDARD).player}
    assert {hand: found[hand] for hand in known} == known


def test_the_dealers_chart_mirrors_the_players_where_the_rules_favour_neither():
    even = chart(Rules(kuppin=False, shippin="off"))
    for player, dealer in zip(even.player, even.dealer, strict=True):
        assert (dealer.stand, dealer.draw) == exactly((player.stand, player.draw))


@pytest.mark.parametrize("rules", VARIED_RULES)
def test_the_odds_of_each_bet_match_a_plain_enumeration(rules):
    view = seen("4 3 1 3 5", rules=rules)
    deck = plain.deck_without(field_ranks(view))
    for card, found in zip(field_ranks(view), by_payout(view), strict=True):
        hands = plain.finish((card,), "player", deck, rules)
        assert found == exactly(plain.against_dealer(hands, rules))


def assert_players_odds_are_exact(view):
    held = ranks(view.round.hands[view.hand])
    worlds = plain.hidden_hands(view, SLIP)
    for draw, found in zip((False, True), by_payout(view), strict=True):
        hands = [
            (cards, weight * chance, rest)
            for _, weight, deck in worlds
            for cards, chance, rest in plain.after_choice(held, draw, deck)
        ]
        assert found == exactly(plain.against_dealer(hands, view.rules))


def test_a_players_odds_match_a_plain_enumeration_under_every_rule_set():
    for index, rules in enumerate(RULE_SETS):
        held = ("3-3", "1-4", "2-3", "7-7", "10-6")[index % 5]
        held = "4-6" if rules.retreat and index % 2 else held
        assert_players_odds_are_exact(seen(f"{held} 3 9 1 5", bet("1000"), rules=rules))


def test_a_players_odds_take_in_what_earlier_hands_have_shown():
    moves = bet("1100"), bet("0020"), DRAW
    view = seen("2-3-9 8-10 3-3 1 5", *moves, scores=(30, 30, 30))
    assert (view.seat, view.hand) == (2, "C")
    assert_players_odds_are_exact(view)


def plain_dealers_points(view, moves):
    held, rules = ranks(view.round.hands["dealer"]), view.rules
    staked = dict(zip(FIELD_HANDS, np.sum([b for b in view.round.stakes if b], 0), strict=True))
    # For each way that a hand may be, its weight together with each rank of the next card.
    weights, total = defaultdict(float), 0
    for hands, weight, deck in plain.hidden_hands(view, SLIP):
        with_next_card = np.array(deck) * (weight / sum(deck))
        total += weight
        for hand_and_cards in hands.items():
            weights[hand_and_cards] += with_next_card

    def loss(move, hand, theirs, third):
        ours = (*held, third) if move.draw and hand not in move.settle else held
        player, dealer = value_of(theirs, "player", rules), value_of(ours, "dealer", rules)
        return staked[hand] * compare(player, dealer, rules).pays

    return [
        -sum(
            weight / total * loss(move, hand, theirs, third)
            for (hand, theirs), by_rank in weights.items()
            for third, weight in enumerate(by_rank, 1)
        )
        for move in moves
    ]


def test_the_dealers_odds_match_a_plain_enumeration_under_every_rule_set():
    checked = set()
    for index, rules in enumerate(RULE_SETS):
        steps = playout(rules, 3, 10, seed=index)
        turns = (situation(match) for match, _ in steps if match.round.ask)
        view = next(view for view in turns if view.hand == "dealer")
        checked.add(len(view.round.deciders) - 1)
        worth = options(view)
        assert len(worth.moves) == (len(view.round.deciders) if rules.split_showdown else 2)
        assert worth.points == exactly(plain_dealers_points(view, worth.moves))
    assert checked >= {2, 3, 4}


def test_the_dealer_draws_on_six_against_a_hand_that_had_to_stand():
    standing, drawing = options(seen("8-10 2 3 5 2-4", bet("2000"))).points
    assert standing == exactly(-2)
    assert drawing > standing


@pytest.mark.parametrize(("stakes", "draws"), [("3100", True), ("1300", False)])
def test_the_dealer_plays_against_the_hand_with_more_on_it(stakes, draws):
    # A had to stand, so it has 7 or more. B had to draw and got a 10, so it has 3 or less.
    standing, drawing = options(seen("8-10 5-6-10 3 5 2-4", bet(stakes))).points
    assert (drawing > standing) == draws


def test_a_hand_that_basic_play_cannot_explain_still_gets_odds():
    # All four threes are in sight, so hand A cannot have stood on 6.
    worth = options(seen("3-2 3 3 3 2-4", bet("1000"), STAND))
    assert worth.points[0] == exactly(1)


def test_the_joint_outcomes_keep_each_cards_own_value():
    tables = tables_of(STANDARD)
    pay_chances, outcomes = field_odds(tables, [(r, "normal") for r in (9, 1, 7, 4)], "normal")
    joint = outcomes.chances @ outcomes.pays
    assert joint == pytest.approx(pay_chances @ tables.pays, abs=0.005)
    assert joint[1] > joint[3] > 0 > joint[2] > joint[0]
