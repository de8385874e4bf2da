"""In how many ways cards can come out of the unseen ones.

`counts` has the unseen cards of each rank on its last axis. Other axes are separate cases.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np

from oichokabu.cpu.odds.finals import FINALS, Floats, hand_tables
from oichokabu.game.cards import Side
from oichokabu.game.rules import Rules

ONE_CARD: Floats = np.eye(10)

# The order of three cards does not change their odds, so 220 sets stand for 1,000 sequences.
_TRIOS = list(combinations_with_replacement(range(10), 3))
_LOW, _MIDDLE, _HIGH = np.transpose(_TRIOS)
_TRIO_INDEX: dict[tuple[int, ...], int] = {trio: index for index, trio in enumerate(_TRIOS)}
_TRIO_OF_SEQUENCE = np.array(
    [_TRIO_INDEX[tuple(sorted(sequence))] for sequence in product(range(10), repeat=3)]
)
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
    counts: Floats, rules: Rules, side: Side, hidden: Sequence[Floats] = ()
) -> Floats:
    """By final: the ways for a wholly unseen hand to end so, played by the basic strategy."""
    ways = counts.take(_LOW, axis=-1)
    ways *= counts.take(_MIDDLE, axis=-1) - _MIDDLE_REPEATS
    ways *= counts.take(_HIGH, axis=-1) - _HIGH_REPEATS
    if hidden:
        ways *= hidden_ways(counts[..., None, :] - _TRIO_CARDS, hidden)
    return np.asarray(ways @ _orders_by_final(rules, side))


@cache
def _orders_by_final(rules: Rules, side: Side) -> Floats:
    cells = _TRIO_OF_SEQUENCE * len(FINALS) + hand_tables(rules, side).basic.ravel()
    orders = np.bincount(cells, minlength=len(_TRIOS) * len(FINALS))
    return orders.reshape(len(_TRIOS), -1).astype(np.float64)
