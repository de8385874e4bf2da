"""How likely each kind of player is to take a third card."""

from functools import lru_cache

import numpy as np

from oichokabu.cpu.basic import easy_draws
from oichokabu.cpu.odds.tables import Floats, Tables
from oichokabu.game.cards import Side
from oichokabu.game.hands import HandValue, basic_draws
from oichokabu.wire.settings import Level

# Given the choice, by points, and last with a yaku. `python bench/cpu_habits.py` measures them.
STRONG_DRAWS: dict[Side, tuple[float, ...]] = {
    "player": (0.99, 0.99, 0.99, 0.97, 0.94, 0.81, 0.2, 0.02, 0.01, 0.0, 0.02),
    "dealer": (1.0, 1.0, 1.0, 0.98, 0.91, 0.75, 0.48, 0.04, 0.02, 0.0, 0.0),
}


def draw_chance(two_cards: HandValue, side: Side, level: Level) -> float:
    if level == "strong":
        return STRONG_DRAWS[side][-1 if two_cards.yaku else two_cards.points]
    return easy_draws(two_cards) if level == "easy" else float(basic_draws(two_cards))


@lru_cache(maxsize=1024)
def draw_chances(tables: Tables, side: Side, level: Level) -> Floats:
    """By the first two ranks, with what the rules force."""
    hands = tables.hands[side]
    free = np.take([draw_chance(final, side, level) for final in tables.finals], hands.stood)
    return np.select([hands.must_draw, hands.must_stand], [1.0, 0.0], free)


@lru_cache(maxsize=128)
def endings(tables: Tables, side: Side, level: Level) -> Floats:
    """By first rank, the next two ranks as one index, and final: the chance of ending so. The
    third card may stay in the deck."""
    hands, draws = tables.hands[side], draw_chances(tables, side, level)[..., None, None]
    stood = tables.one_final[hands.stood][:, :, None]
    return (draws * tables.one_final[hands.drawn] + (1 - draws) * stood).reshape(10, 100, -1)
