"""The chance of winning the match, from the scores between two rounds.

Each rival has a curve that turns our lead over them into a threat. The threats add up to the odds
against us. `solve.py` fits the curves, and `curves.npz` keeps them.
"""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from oichokabu.cpu.basic import usual_stake
from oichokabu.cpu.odds.tables import Floats, Ints
from oichokabu.game.moves import bet_limits
from oichokabu.game.rules import NAMED_RULES, Rules
from oichokabu.game.view import Situation

CURVES_FILE = Path(__file__).with_name("curves.npz")

_STEPS = (1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 28, 36, 48, 96)
KNOTS: Ints = np.array([*(-step for step in reversed(_STEPS)), 0, *_STEPS])
"""The leads at which a curve is stored, as the logarithm of the threat."""

SOFTNESS = 0.75
"""The power of the summed threats. It is below 1 because one good round passes several rivals."""

SOLVED_RULES = {
    "push": NAMED_RULES["standard"],
    "dealer": NAMED_RULES["strong_dealer"],
    "one_card": NAMED_RULES["video_game"],
}
"""These differ in who wins ties and how much may be bet, which matter most for later rounds."""

_MAX_LEAD = 256
_LEADS = np.arange(-_MAX_LEAD, _MAX_LEAD + 1)
MAX_GAIN = 48
_PADDED_CELLS = np.arange(-2 * MAX_GAIN, len(_LEADS) + 2 * MAX_GAIN)


class Stage:
    """A point between rounds. `threats` is by rival, clockwise from us, and by our lead."""

    def __init__(self, threats: Floats, *, soft: bool) -> None:
        self._soft = soft
        self._threats = threats.astype(np.float32)
        self._centres = np.arange(_MAX_LEAD, threats.size, len(_LEADS))[:, None]
        padded = self._threats.take(_PADDED_CELLS, axis=1, mode="clip")
        self._around = sliding_window_view(padded, 4 * MAX_GAIN + 1, axis=1)

    def chances(self, leads: Ints) -> Floats:
        """`leads` has a row for each rival, and a column for each case to be judged."""
        cells = np.minimum(np.maximum(leads, -_MAX_LEAD), _MAX_LEAD) + self._centres
        return self._against(self._threats.take(cells).sum(axis=0))

    def chances_by_gain(self, leads: Ints, dealer: int, reach: int) -> Floats:
        """As `chances`, with one more axis for our gain from the dealer: `-reach` to `reach`."""
        # What we gain the dealer loses, so our lead over the dealer moves twice as far.
        centre = 2 * MAX_GAIN
        twice, once = (slice(centre - n * reach, centre + n * reach + 1, n) for n in (2, 1))
        cells = leads.clip(-_MAX_LEAD, _MAX_LEAD) + _MAX_LEAD
        total = np.zeros((*cells.shape[1:], 2 * reach + 1), np.float32)
        for rival, (around, cell) in enumerate(zip(self._around, cells, strict=True), 1):
            total += around[cell, twice if rival == dealer else once]
        return self._against(total)

    def _against(self, odds: NDArray[np.float32]) -> Floats:
        if self._soft:
            # Two square roots give the power `SOFTNESS` in a quarter of the time of `**`.
            odds = np.sqrt(odds, out=odds)
            odds *= np.sqrt(odds)
        odds += 1
        return np.reciprocal(odds, out=odds).astype(np.float64)


def horizon(seats: int) -> int:
    """How many of a match's last rounds have solved curves: about 10, in whole laps."""
    return -(-10 // seats) * seats if seats <= 6 else seats


def final_stage(seats: int) -> Stage:
    """After the last round, we lose to any rival who is ahead, and share with those level."""
    threat = np.select([_LEADS < 0, _LEADS == 0], [np.inf, 1.0], 0.0)
    return Stage(np.tile(threat, (seats - 1, 1)), soft=False)


def fitted_stage(curves: Floats, stretch: float = 1.0) -> Stage:
    logs = [np.interp(_LEADS / stretch, KNOTS, curve) for curve in curves]
    return Stage(np.exp(np.clip(logs, -60, 60)), soft=True)


def stage_after(situation: Situation) -> Stage:
    """The stage that the round in play leads to, for the seat that is to move."""
    seats, left = len(situation.scores), situation.rounds - situation.round.round
    last_dealer = (situation.round.dealer + left - situation.seat) % seats
    rules = situation.rules
    nearest = "one_card" if rules.one_card else rules.ties
    scale = round(_swing(rules, seats) / _swing(SOLVED_RULES[nearest], seats), 1)
    return _stage(nearest, seats, left, last_dealer, scale)


def _swing(rules: Rules, seats: int) -> float:
    """How far a round can move a lead: by a rival's usual bet, and by our largest."""
    return usual_stake(rules, seats) + 0.25 * bet_limits(rules, [None] * seats).total


def curves_name(solved_rules: str, seats: int) -> str:
    return f"{solved_rules}_{seats}"


@cache
def stored_curves() -> dict[str, Floats]:
    """The axes are the rounds left less one, the last dealer's seat from ours, rival and knot."""
    with np.load(CURVES_FILE) as stored:
        return {name: stored[name].astype(np.float64) for name in stored.files}


@lru_cache(maxsize=256)
def _stage(solved_rules: str, seats: int, left: int, last_dealer: int, scale: float) -> Stage:
    if left == 0:
        return final_stage(seats)
    solved = left
    while solved > horizon(seats):
        solved -= seats
    curves = stored_curves()[curves_name(solved_rules, seats)][solved - 1, last_dealer]
    # Scores spread like a random walk, so a lead's worth falls with the root of the rounds left.
    return fitted_stage(curves, stretch=scale * (left / solved) ** 0.5)
