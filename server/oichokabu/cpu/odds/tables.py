"""A rule set as arrays, all derived from `game.hands`. A rank's index is one less than the rank.

A *final* is the index of a finished hand's value in `Tables.finals`.
"""

from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from oichokabu.game.cards import Side
from oichokabu.game.hands import HandValue, compare, third_card, value_of
from oichokabu.game.rules import SWITCHES, Rules

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

RANKS = range(1, 11)

# The order of three cards changes neither their worth nor their odds: 220 sets stand for 1,000.
TRIOS = list(combinations_with_replacement(RANKS, 3))
_TRIO_INDEX: dict[tuple[int, ...], int] = {trio: index for index, trio in enumerate(TRIOS)}
TRIO_OF_SEQUENCE = np.array([_TRIO_INDEX[tuple(sorted(s))] for s in product(RANKS, repeat=3)])

_PAIRS = list(product(RANKS, repeat=2))
_NO_BETTING_RULES = {s.name: s.default for s in SWITCHES.values() if s.group == "betting"}


class HandTables(NamedTuple):
    """One side's hands, indexed by their first, second and third rank."""

    stood: Ints
    drawn: Ints
    must_draw: Flags
    must_stand: Flags


class Tables:
    def __init__(self, rules: Rules) -> None:
        found: dict[HandValue, int] = {}

        def final_of(held: tuple[int, ...], side: Side) -> int:
            return found.setdefault(value_of(held, side, rules), len(found))

        def of_side(side: Side) -> HandTables:
            stood = np.reshape([final_of(pair, side) for pair in _PAIRS], (10, 10))
            drawn = np.take([final_of(trio, side) for trio in TRIOS], TRIO_OF_SEQUENCE)
            third = np.reshape([third_card(pair, side, rules) for pair in _PAIRS], (10, 10))
            forced = third == "must_draw", third == "must_stand"
            return HandTables(stood, drawn.reshape(10, 10, 10), *forced)

        self.hands: dict[Side, HandTables] = {side: of_side(side) for side in ("player", "dealer")}
        self.finals = tuple(found)
        self.one_final = np.eye(len(found))
        pays = np.array([[compare(ours, theirs, rules).pays for theirs in found] for ours in found])
        self.pays: Ints = np.unique([0, *pays.flat, *(-pays).flat])
        """All that one point staked can gain, for either side."""
        self.showdowns: Floats = np.equal.outer(pays, self.pays).astype(np.float64)
        """By the player's final, the dealer's and the index in `pays`: 1 where it pays that."""


@lru_cache(maxsize=1024)
def tables_of(rules: Rules) -> Tables:
    plain = replace(rules, **_NO_BETTING_RULES)
    return Tables(rules) if plain == rules else tables_of(plain)
