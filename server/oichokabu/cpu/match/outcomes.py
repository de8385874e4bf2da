"""How the four field hands may fare together.

Each hand's own odds are exact. Between hands only the shared dealer is counted, not that one
hand's cards are missing from another.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from oichokabu.cpu.odds.counting import ONE_CARD, unseen
from oichokabu.cpu.odds.exact import bet_prospects
from oichokabu.cpu.odds.finals import FINALS, PAYS, Floats, Ints, hand_tables, showdowns
from oichokabu.cpu.odds.reading import finals_by_second_card, rank_index
from oichokabu.game.cards import Hand
from oichokabu.game.rules import Rules
from oichokabu.game.view import Situation

ALL_PAYS: Ints = np.array(list(product(PAYS, repeat=4)))
"""A row for each way that A to D may pay per point."""

_ROW_GRID = np.arange(len(ALL_PAYS)).reshape((len(PAYS),) * 4)
_NEGLIGIBLE = 4e-5

UNBACKED: Floats = np.tile(1.0 * (PAYS == 0), (len(FINALS), 1))


class Outcomes(NamedTuple):
    """The rows of `ALL_PAYS` that may happen, and their chances."""

    rows: Ints
    chances: Floats


class FieldOdds(NamedTuple):
    """`pay_chances` is by field card and the index in `PAYS`."""

    pay_chances: Floats
    outcomes: Outcomes


def together(dealer: Floats, hands: Iterable[Floats]) -> Outcomes:
    """From the chances of the dealer's finals, and each hand's chances given that final."""
    a, b, c, d = hands
    left = (dealer[:, None, None] * a[:, :, None] * b[:, None]).reshape(len(FINALS), -1)
    right = (c[:, :, None] * d[:, None]).reshape(len(FINALS), -1)
    chances = (left.T @ right).ravel()
    kept = np.flatnonzero(chances > _NEGLIGIBLE)
    return Outcomes(kept, chances[kept] / chances[kept].sum())


def given_dealer(prospect: Floats) -> Floats:
    given: Floats = prospect / np.maximum(prospect.sum(axis=-1, keepdims=True), 1e-12)
    return given


def field_odds(rules: Rules, field: Sequence[int]) -> FieldOdds:
    """The odds at the time of betting, for four ranks."""
    order = sorted(range(4), key=field.__getitem__)
    pay_chances, (rows, chances) = _sorted_field_odds(rules, tuple(sorted(field)))
    places = [order.index(place) for place in range(4)]
    return FieldOdds(pay_chances[places], Outcomes(_ROW_GRID.transpose(order).take(rows), chances))


@lru_cache(maxsize=1024)
def _sorted_field_odds(rules: Rules, field: tuple[int, ...]) -> FieldOdds:
    prospects = bet_prospects(rules, unseen(field), field)
    outcomes = together(prospects[0].sum(axis=1), given_dealer(prospects))
    return FieldOdds(np.sum(prospects, axis=1), outcomes)


def other_hand(situation: Situation, hand: Hand, counts: Floats, clue: Floats | None) -> Floats:
    """Given the dealer's final, the chances of a field hand that is not being decided now."""
    cards = situation.round.hands[hand]
    if len(cards) == 1:
        return UNBACKED
    if cards[1] is not None:
        ways = ONE_CARD[rank_index(situation, hand, 1)]
    else:
        ways = counts if clue is None else counts * clue
    if any(move.hand == hand for move in situation.round.moves):
        finals = finals_by_second_card(situation, hand)
    else:
        finals = hand_tables(situation.rules, "player").basic[rank_index(situation, hand, 0)]
        ways = np.outer(ways, counts)
    by_final = np.bincount(finals.ravel(), ways.ravel(), len(FINALS)) / ways.sum()
    chances: Floats = by_final @ showdowns(situation.rules.ties).reshape(len(FINALS), -1)
    return chances.reshape(len(FINALS), -1)
