"""Counts the ways in which the unseen cards can be dealt.

`counts` has the unseen cards of each rank on its last axis. Other axes are separate cases.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from oichokabu.cpu.odds.habits import endings
from oichokabu.cpu.odds.tables import TRIO_OF_SEQUENCE, TRIOS, Floats, Tables
from oichokabu.game.cards import Side
from oichokabu.wire.settings import Level

ONE_CARD: Floats = np.eye(10)

_LOW, _MIDDLE, _HIGH = np.transpose(TRIOS) - 1
_SEQUENCES_OF_TRIO = 1.0 * np.equal.outer(range(len(TRIOS)), TRIO_OF_SEQUENCE)
_TRIO_CARDS = ONE_CARD[_LOW] + ONE_CARD[_MIDDLE] + ONE_CARD[_HIGH]
_MIDDLE_REPEATS = 1.0 * (_MIDDLE == _LOW)
_HIGH_REPEATS = 1.0 * (_HIGH == _LOW) + (_HIGH == _MIDDLE)


def unseen(seen_ranks: Iterable[int]) -> Floats:
    counts = [4.0] * 10
    for rank in seen_ranks:
        counts[rank - 1] -= 1
    return np.array(counts)


def next_two(counts: Floats) -> tuple[Floats, Floats]:
    """By the ranks of the next two cards: the ways to deal them, and the counts that remain."""
    after_one = counts - ONE_CARD
    return counts[:, None] * after_one, after_one[:, None] - ONE_CARD


def hidden_ways(counts: Floats, hidden: Sequence[Floats]) -> Floats | float:
    """The ways to fill face-down places, each weighted by how well each rank fits it."""
    if not hidden:
        return 1.0
    first, *others = hidden
    if not others:
        return counts @ first
    ways: Floats = (counts @ first) * hidden_ways(counts, others)
    # Take out the ways that gave the first place and another one the very same card.
    for place, other in enumerate(others):
        ways -= hidden_ways(counts, [*others[:place], first * other, *others[place + 1 :]])
    return ways


def new_hand_ways(
    counts: Floats, tables: Tables, side: Side, level: Level, hidden: Sequence[Floats] = ()
) -> Floats:
    """For each final, the number of ways in which an unseen hand played at `level` reaches it."""
    ways = counts.take(_LOW, axis=-1)
    ways *= counts.take(_MIDDLE, axis=-1) - _MIDDLE_REPEATS
    ways *= counts.take(_HIGH, axis=-1) - _HIGH_REPEATS
    if hidden:
        ways *= hidden_ways(counts[..., None, :] - _TRIO_CARDS, hidden)
    return np.asarray(ways @ _orders_by_final(tables, side, level))


@lru_cache(maxsize=256)
def _orders_by_final(tables: Tables, side: Side, level: Level) -> Floats:
    return np.asarray(_SEQUENCES_OF_TRIO @ endings(tables, side, level).reshape(1000, -1))
