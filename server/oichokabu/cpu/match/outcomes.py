"""The joint chances of what the four field hands pay.

Each hand's own odds are exact. The hands are linked only through the dealer's hand, which they all
meet. We ignore that a card in one hand cannot also be in another.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from oichokabu.cpu.odds.counting import ONE_CARD, unseen
from oichokabu.cpu.odds.exact import bet_prospects
from oichokabu.cpu.odds.habits import endings
from oichokabu.cpu.odds.reading import finals_by_second_card, rank_index
from oichokabu.cpu.odds.tables import Floats, Ints, Tables, tables_of
from oichokabu.game.cards import Hand
from oichokabu.game.view import Situation
from oichokabu.wire.settings import Level

_NEGLIGIBLE = 4e-5


class Outcomes(NamedTuple):
    """`pays` has a row for each way that A to D may pay per point."""

    pays: Ints
    chances: Floats


class FieldOdds(NamedTuple):
    """`pay_chances` is by field card and the index in `Tables.pays`."""

    pay_chances: Floats
    outcomes: Outcomes


def together(tables: Tables, dealer: Floats, hands: Iterable[Floats]) -> Outcomes:
    """`dealer` has the chance of each final, and `hands` each hand's chances given that final."""
    a, b, c, d = hands
    left = (dealer[:, None, None] * a[:, :, None] * b[:, None]).reshape(len(dealer), -1)
    right = (c[:, :, None] * d[:, None]).reshape(len(dealer), -1)
    chances = (left.T @ right).ravel()
    kept = np.flatnonzero(chances > _NEGLIGIBLE)
    pays = tables.pays.take(np.unravel_index(kept, (len(tables.pays),) * 4)).T
    return Outcomes(pays, chances[kept] / chances[kept].sum())


def unbacked(tables: Tables) -> Floats:
    return np.tile(1.0 * (tables.pays == 0), (len(tables.finals), 1))


def given_dealer(prospect: Floats) -> Floats:
    given: Floats = prospect / np.maximum(prospect.sum(axis=-1, keepdims=True), 1e-12)
    return given


def field_odds(tables: Tables, field: Sequence[tuple[int, Level]], dealer: Level) -> FieldOdds:
    """The odds at the time of betting, for four ranks and the levels that will play them."""
    order = sorted(range(4), key=field.__getitem__)
    pay_chances, (pays, chances) = _sorted_field_odds(tables, tuple(sorted(field)), dealer)
    places = [order.index(place) for place in range(4)]
    return FieldOdds(pay_chances[places], Outcomes(pays[:, places], chances))


@lru_cache(maxsize=1024)
def _sorted_field_odds(
    tables: Tables, field: tuple[tuple[int, Level], ...], dealer: Level
) -> FieldOdds:
    prospects = bet_prospects(tables, unseen(rank for rank, _ in field), field, dealer)
    outcomes = together(tables, prospects[0].sum(axis=1), given_dealer(prospects))
    return FieldOdds(np.sum(prospects, axis=1), outcomes)


def other_hand(situation: Situation, hand: Hand, counts: Floats, clue: Floats | None) -> Floats:
    """Given the dealer's final, the chances of a field hand that is not being decided now."""
    tables, cards = tables_of(situation.rules), situation.round.hands[hand]
    if len(cards) == 1:
        return unbacked(tables)
    if cards[1] is not None:
        ways = ONE_CARD[rank_index(situation, hand, 1)]
    else:
        ways = counts if clue is None else counts * clue
    if any(move.hand == hand for move in situation.round.moves):
        by_final = ways @ tables.one_final[finals_by_second_card(situation, hand)]
    else:
        ends = endings(tables, "player", "normal")[rank_index(situation, hand, 0)]
        by_final = np.outer(ways, counts).ravel() @ ends
    chances: Floats = by_final / by_final.sum() @ tables.showdowns.reshape(len(by_final), -1)
    return chances.reshape(len(by_final), -1)
