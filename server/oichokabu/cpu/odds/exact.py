"""The odds of backing a field card, and of standing or drawing, for either side.

A *prospect* is a field hand's chances, by the dealer's final and the index in `pays`. It adds up
to 1. Keeping the dealer's final shows how the hands of one round win and lose together.
"""

from collections.abc import Sequence

import numpy as np

from oichokabu.cpu.odds.counting import ONE_CARD, hidden_ways, new_hand_ways, next_two
from oichokabu.cpu.odds.habits import endings
from oichokabu.cpu.odds.reading import clues, finals_by_second_card, rank_index, unseen_in
from oichokabu.cpu.odds.tables import Floats, Ints, Tables, tables_of
from oichokabu.game.cards import Hand
from oichokabu.game.view import Situation
from oichokabu.wire.settings import Level, Levels


def value(tables: Tables, prospect: Floats) -> float:
    """What one point staked gains on average."""
    return float(prospect.sum(axis=0) @ tables.pays)


def _prospects(tables: Tables, ways: Floats) -> Floats:
    """`ways` is by case, the player's final and the dealer's. Each case gets its prospect."""
    by_dealer = ways.transpose(2, 0, 1) @ tables.showdowns.transpose(1, 0, 2)
    prospects: Floats = by_dealer.transpose(1, 0, 2) / ways[0].sum()
    return prospects


def bet_prospects(
    tables: Tables, counts: Floats, field: Sequence[tuple[int, Level]], dealer: Level
) -> Floats:
    """The prospect of each rank in `field`, when its hand is played at the level beside it."""
    ways, remaining = next_two(counts)
    dealers = ways[..., None] * new_hand_ways(remaining, tables, "dealer", dealer)
    ours = np.array([endings(tables, "player", level)[rank - 1].T for rank, level in field])
    return _prospects(tables, ours @ dealers.reshape(100, -1))


def player_prospects(
    tables: Tables,
    counts: Floats,
    held: tuple[int, int],
    dealer: Level,
    hidden: Sequence[Floats] = (),
) -> Floats:
    """The prospects of standing and of drawing. `held` has the two cards' rank indexes."""
    hands = tables.hands["player"]
    by_third = counts[:, None] * new_hand_ways(counts - ONE_CARD, tables, "dealer", dealer, hidden)
    finals = np.full(10, hands.stood[held]), hands.drawn[held]
    return _prospects(tables, np.array([_by_final(tables, each, by_third) for each in finals]))


def dealer_prospects(situation: Situation, levels: Levels) -> dict[Hand, Floats]:
    """Each backed hand's prospects if the dealer stands, and if the dealer draws."""
    tables, hidden = tables_of(situation.rules), clues(situation, levels)
    hands = tables.hands["dealer"]
    held = rank_index(situation, "dealer", 0), rank_index(situation, "dealer", 1)
    dealer_by_third = tables.one_final[[np.full(10, hands.stood[held]), hands.drawn[held]]]
    pair_ways, remaining = next_two(unseen_in(situation))
    prospects = {}
    for hand, clue in hidden.items():
        others = [fit for other, fit in hidden.items() if other != hand]
        # By this hand's second card and the dealer's third.
        ways = pair_ways * clue[:, None] * hidden_ways(remaining, others)
        by_third = _by_final(tables, finals_by_second_card(situation, hand), ways)
        prospects[hand] = _prospects(tables, by_third @ dealer_by_third)
    return prospects


def _by_final(tables: Tables, finals: Ints, ways: Floats) -> Floats:
    """Adds up the rows of `ways` that lead to the same final."""
    return tables.one_final.take(finals, axis=0).T @ ways
