"""What stakes do to the chance of winning the match. Seats count clockwise from ours, as 0."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from oichokabu.cpu.basic import stake_on
from oichokabu.cpu.match.chances import MAX_GAIN, Stage
from oichokabu.cpu.match.outcomes import Outcomes
from oichokabu.cpu.odds.tables import Floats, Ints
from oichokabu.game.moves import Bet, Limits, Stakes

NO_STAKES: Stakes = (0, 0, 0, 0)
SMALLEST_GAIN = 0.005
"""A card that gains less than this per point shows as ±0.00, so we do not call it a gain."""


class Seats(NamedTuple):
    """`stakes` is None for the dealer, and for those who have yet to bet."""

    scores: Sequence[int]
    dealer: int
    stakes: Sequence[Stakes | None]


@lru_cache(maxsize=256)
def bets_to_weigh(limits: Limits) -> tuple[tuple[Bet, ...], Ints]:
    """Every legal bet, if a card takes at most 3 points. Under higher limits there are too many, so
    we take the mixes of none, half and all, and the bets with one size on each backed card."""
    most = limits.card
    sizes = range(most + 1) if most <= 3 else (0, most // 2, most)
    even = (each for size in range(1, most + 1) for each in product((0, size), repeat=4))
    bets = [
        (a, b, c, d)
        for a, b, c, d in sorted({*product(sizes, repeat=4), *even})
        if 0 < a + b + c + d <= limits.total and 4 - (a, b, c, d).count(0) <= limits.cards
    ]
    return tuple(map(Bet, bets)), np.array(bets)


def bet_for_points(values: Sequence[float], limits: Limits) -> Bet:
    """Bets the most on the cards that gain, best first. If none gains, one point on the best."""
    stakes, best_first = [0] * 4, sorted(range(4), key=lambda place: -values[place])
    for place in best_first[: limits.cards]:
        stakes[place] = min(limits.card, limits.total - sum(stakes)) * (
            values[place] >= SMALLEST_GAIN
        )
    a, b, c, d = stakes
    return Bet((a, b, c, d) if any(stakes) else stake_on(best_first[0], 1))


def chance_with(seats: Seats, outcomes: Outcomes, stage: Stage) -> float:
    """Our chance of winning the match, once every bet is placed."""
    stakes = np.array([bet or NO_STAKES for bet in seats.stakes])
    return float(stage.chances(_leads(seats, stakes, outcomes)) @ outcomes.chances)


def chances_by_bet(
    seats: Seats, bets: Ints, others: Sequence[Stakes], outcomes: Outcomes, stage: Stage
) -> Floats:
    """Our chance with each of `bets`, if those who bet after us pick among the `others`."""
    # Only a rare yaku under heavy stakes moves more than this.
    reach = min(MAX_GAIN, max(24, 2 * int(bets.sum(axis=1).max())))
    leads = _leads(seats, _likely_stakes(seats, others), outcomes)
    by_gain = stage.chances_by_gain(leads, seats.dealer, reach).mean(axis=0)
    gains = (outcomes.pays.astype(np.float32) @ bets.T.astype(np.float32)).clip(-reach, reach)
    cells = gains.astype(np.intp) + np.arange(reach, by_gain.size, by_gain.shape[1])[:, None]
    return np.asarray(outcomes.chances @ by_gain.take(cells, mode="clip"))


def _likely_stakes(seats: Seats, others: Sequence[Stakes]) -> Ints:
    """By seat, case and place. Over the cases, each later bettor makes each bet once."""
    later = range(1, seats.dealer)
    # With many later bettors, a single case already has each of the bets in it.
    cases = range(len(others) if 0 < len(later) <= 4 else 1)
    return np.array(
        [
            [
                others[(seat + case) % len(others)] if seat in later else bet or NO_STAKES
                for case in cases
            ]
            for seat, bet in enumerate(seats.stakes)
        ]
    )


def _leads(seats: Seats, stakes: Ints, outcomes: Outcomes) -> Ints:
    """Our lead after the round, by rival first and outcome last."""
    scores = stakes @ outcomes.pays.T
    scores[seats.dealer] = -scores.sum(axis=0)
    scores += np.reshape(seats.scores, (-1,) + (1,) * (scores.ndim - 1))
    leads: Ints = scores[0] - scores[1:]
    return leads
