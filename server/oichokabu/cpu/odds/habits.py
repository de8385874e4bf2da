"""How likely each kind of player is to take a third card."""

from functools import lru_cache

import numpy as np

from oichokabu.cpu.basic import easy_draws
from oichokabu.cpu.odds.tables import Floats, Tables
from oichokabu.game.cards import Side
from oichokabu.game.hands import HandValue, basic_draws
from oichokabu.wire.settings import Level

# How often `strong` draws when it has the choice: on 0 to 9 points, and then on a yaku.
# `python bench/cpu_habits.py` measures these.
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
    """The chance of a third card by the first two ranks, including draws that the rules force."""
    hands = tables.hands[side]
    free = np.take([draw_chance(final, side, level) for final in tables.finals], hands.stood)
    return np.select([hands.must_draw, hands.must_stand], [1.0, 0.0], free)


@lru_cache(maxsize=128)
def endings(tables: Tables, side: Side, level: Level) -> Floats:
    """The chance that a hand reaches each final. The axes are its first rank, the next two ranks
    in the deck as one index, and the final. A hand that stands leaves the third card unused."""
    hands, draws = tables.hands[side], draw_chances(tables, side, level)[..., None, None]
    stood = tables.one_final[hands.stood][:, :, None]
    return (draws * tables.one_final[hands.drawn] + (1 - draws) * stood).reshape(10, 100, -1)
