"""The odds of backing a field card, and of standing or drawing, for either side.

A *prospect* is a field hand's chances, by the dealer's final and the index in `PAYS`. It adds up
to 1. Keeping the dealer's final shows how the hands of one round win and lose together.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from oichokabu.cpu.odds.counting import ONE_CARD, hidden_ways, new_hand_ways, next_two
from oichokabu.cpu.odds.finals import FINALS, PAYS, Floats, Ints, hand_tables, showdowns
from oichokabu.cpu.odds.reading import clues, finals_by_second_card, rank_index, unseen_in
from oichokabu.game.cards import Hand
from oichokabu.game.rules import Rules
from oichokabu.game.view import Situation

_ONE_FINAL = np.eye(len(FINALS))


class StandOrDraw(NamedTuple):
    stand: Floats
    draw: Floats


def value(prospect: Floats) -> float:
    """What one point staked gains on average."""
    return float(prospect.sum(axis=0) @ PAYS)


def prospect_of(ways: Floats, rules: Rules) -> Floats:
    """`ways` is by the player's final and the dealer's."""
    prospect: Floats = (ways.T[:, None] @ showdowns(rules.ties).transpose(1, 0, 2))[:, 0]
    return prospect / float(ways.sum())


def bet_prospects(rules: Rules, counts: Floats, field: Sequence[int]) -> list[Floats]:
    """For each rank in `field`, with both sides on the basic strategy."""
    ways, remaining = next_two(counts)
    dealer = (ways[..., None] * new_hand_ways(remaining, rules, "dealer")).reshape(100, -1)
    finals = hand_tables(rules, "player").basic
    return [prospect_of(_by_final(finals[rank - 1].ravel(), dealer), rules) for rank in field]


def player_prospects(
    rules: Rules, counts: Floats, first: int, second: int, hidden: Sequence[Floats] = ()
) -> StandOrDraw:
    """For a player's two cards, given as rank indexes, against the basic strategy."""
    tables = hand_tables(rules, "player")
    by_third = counts[:, None] * new_hand_ways(counts - ONE_CARD, rules, "dealer", hidden)
    stood = np.full(10, tables.stood[first, second])
    return StandOrDraw(
        prospect_of(_by_final(stood, by_third), rules),
        prospect_of(_by_final(tables.drawn[first, second], by_third), rules),
    )


def dealer_prospects(situation: Situation) -> dict[Hand, StandOrDraw]:
    """For each backed hand, when the dealer is to choose."""
    rules, hidden = situation.rules, clues(situation)
    tables = hand_tables(rules, "dealer")
    held = rank_index(situation, "dealer", 0), rank_index(situation, "dealer", 1)
    stood, drawn = _ONE_FINAL[np.full(10, tables.stood[held])], _ONE_FINAL[tables.drawn[held]]
    pair_ways, remaining = next_two(unseen_in(situation))
    prospects = {}
    for hand, clue in hidden.items():
        others = [fit for other, fit in hidden.items() if other != hand]
        # By this hand's second card and the dealer's third.
        ways = pair_ways * clue[:, None] * hidden_ways(remaining, others)
        by_third = _by_final(finals_by_second_card(situation, hand), ways)
        prospects[hand] = StandOrDraw(
            prospect_of(by_third @ stood, rules), prospect_of(by_third @ drawn, rules)
        )
    return prospects


def _by_final(finals: Ints, ways: Floats) -> Floats:
    """Adds up the rows of `ways` that lead to the same final."""
    return _ONE_FINAL.take(finals, axis=0).T @ ways
