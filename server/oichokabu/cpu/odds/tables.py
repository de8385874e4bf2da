"""The rules as arrays. A rank's index is one less than the rank.

A *final* is the index of a finished hand's value in `FINALS`.
"""

from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from oichokabu.cpu.basic import basic_draws
from oichokabu.game.cards import Side
from oichokabu.game.hands import HandValue, compare, third_card, value_of
from oichokabu.game.rules import Rules, Ties

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

RANKS = range(1, 11)
FINALS = (
    *(HandValue(points, None) for points in range(10)),
    *(HandValue(points, "arashi") for points in range(10)),
    HandValue(5, "shippin"),
    HandValue(0, "kuppin"),
)
PAYS: Ints = np.array([-5, -3, -1, 0, 1, 3, 5])
"""All that one point staked can gain."""

_FINAL_OF = {value: final for final, value in enumerate(FINALS)}


@dataclass(frozen=True)
class HandTables:
    """One side's hands, indexed by their first, second and third rank."""

    stood: Ints
    drawn: Ints
    must_draw: Flags
    must_stand: Flags
    basic_draws: Flags
    basic: Ints
    """The final under the basic strategy, which may leave the third card in the deck."""


@cache
def hand_tables(rules: Rules, side: Side) -> HandTables:
    values = [value_of(pair, side, rules) for pair in product(RANKS, repeat=2)]
    verdicts = np.reshape([third_card(value, rules) for value in values], (10, 10))
    stood = np.reshape([_FINAL_OF[value] for value in values], (10, 10))
    draws = np.reshape([basic_draws(value) for value in values], (10, 10))
    drawn = _three_card_finals(rules.arashi)
    basic = np.where(draws[..., None], drawn, stood[..., None])
    return HandTables(stood, drawn, verdicts == "must_draw", verdicts == "must_stand", draws, basic)


@cache
def _three_card_finals(arashi: bool) -> Ints:
    rules = Rules(arashi=arashi)
    finals = [_FINAL_OF[value_of(three, "player", rules)] for three in product(RANKS, repeat=3)]
    return np.reshape(finals, (10, 10, 10))


@cache
def showdowns(ties: Ties) -> Floats:
    """By the player's final, the dealer's final and the index in `PAYS`: 1 where it pays that."""
    rules = Rules(ties=ties)
    pays = [[compare(player, dealer, rules).pays for dealer in FINALS] for player in FINALS]
    return np.equal.outer(pays, PAYS).astype(np.float64)
