"""The odds of backing a field card, and of standing or drawing, for either side.

A *prospect* is a field hand's chances, by the dealer's final and the index in `PAYS`. It adds up
to 1. Keeping the dealer's final shows how the hands of one round win and lose together.
"""

from collections.abc import Sequence

import numpy as np

from oichokabu.cpu.odds.counting import ONE_CARD, hidden_ways, new_hand_ways, next_two
from oichokabu.cpu.odds.finals import FINALS, PAYS, Floats, Ints, hand_tables, showdowns
from oichokabu.cpu.odds.reading import clues, finals_by_second_card, rank_index, unseen_in
from oichokabu.game.cards import Hand
from oichokabu.game.rules import Rules
from oichokabu.game.view import Situation

_ONE_FINAL = np.eye(len(FINALS))


def value(prospect: Floats) -> float:
    """What one point staked gains on average."""
    return float(prospect.sum(axis=0) @ PAYS)


def _prospects(ways: Floats, rules: Rules) -> Floats:
    """`ways` is by case, the player's final and the dealer's. Each case gets its prospect."""
    by_dealer = ways.transpose(2, 0, 1) @ showdowns(rules.ties).transpose(1, 0, 2)
    prospects: Floats = by_dealer.transpose(1, 0, 2) / ways[0].sum()
    return prospects


def bet_prospects(rules: Rules, counts: Floats, field: Sequence[int]) -> Floats:
    """For each rank in `field`, with both sides on the basic strategy."""
    ways, remaining = next_two(counts)
    dealer = (ways[..., None] * new_hand_ways(remaining, rules, "dealer")).reshape(100, -1)
    finals = hand_tables(rules, "player").basic
    return _prospects(
        np.array([_by_final(finals[rank - 1].ravel(), dealer) for rank in field]), rules
    )


def player_prospects(
    rules: Rules, counts: Floats, first: int, second: int, hidden: Sequence[Floats] = ()
) -> Floats:
    """Standing and drawing on two cards, given as rank indexes, against the basic strategy."""
    tables = hand_tables(rules, "player")
    by_third = counts[:, None] * new_hand_ways(counts - ONE_CARD, rules, "dealer", hidden)
    stood = np.full(10, tables.stood[first, second])
    ways = [_by_final(stood, by_third), _by_final(tables.drawn[first, second], by_third)]
    return _prospects(np.array(ways), rules)


def dealer_prospects(situation: Situation) -> dict[Hand, Floats]:
    """For each backed hand, if the dealer stands and if the dealer draws."""
    rules, hidden = situation.rules, clues(situation)
    tables = hand_tables(rules, "dealer")
    held = rank_index(situation, "dealer", 0), rank_index(situation, "dealer", 1)
    dealer_by_third = _ONE_FINAL[[np.full(10, tables.stood[held]), tables.drawn[held]]]
    pair_ways, remaining = next_two(unseen_in(situation))
    prospects = {}
    for hand, clue in hidden.items():
        others = [fit for other, fit in hidden.items() if other != hand]
        # By this hand's second card and the dealer's third.
        ways = pair_ways * clue[:, None] * hidden_ways(remaining, others)
        by_third = _by_final(finals_by_second_card(situation, hand), ways)
        prospects[hand] = _prospects(by_third @ dealer_by_third, rules)
    return prospects


def _by_final(finals: Ints, ways: Floats) -> Floats:
    """Adds up the rows of `ways` that lead to the same final."""
    return _ONE_FINAL.take(finals, axis=0).T @ ways
