"""What stakes do to the chance of winning the match. Seats count clockwise from ours, as 0."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from oichokabu.cpu.basic import NORMAL_STAKE, stake_on
from oichokabu.cpu.match.chances import MAX_GAIN, Stage
from oichokabu.cpu.match.outcomes import ALL_PAYS, Outcomes
from oichokabu.cpu.odds.finals import Floats, Ints
from oichokabu.game.moves import Stakes
from oichokabu.game.rules import MAX_STAKE

NO_STAKES: Stakes = (0, 0, 0, 0)
BETS: tuple[Stakes, ...] = tuple(
    (a, b, c, d) for a, b, c, d in product(range(MAX_STAKE + 1), repeat=4) if a or b or c or d
)
BET_STAKES: Floats = np.array(BETS, dtype=np.float64)

_GAIN_BY_ROW_AND_BET = (ALL_PAYS.astype(np.int8) @ BET_STAKES.T.astype(np.int8)).clip(
    -MAX_GAIN, MAX_GAIN
)


class Table(NamedTuple):
    """`stakes` is None for the dealer, and for those who have yet to bet."""

    scores: Sequence[int]
    dealer: int
    stakes: Sequence[Stakes | None]


def chance_with(table: Table, outcomes: Outcomes, stage: Stage) -> float:
    """Once every bet is placed."""
    stakes = np.array([bet or NO_STAKES for bet in table.stakes])
    return float(stage.chances(_leads(table, stakes, outcomes)) @ outcomes.chances)


def chances_by_bet(table: Table, liked: Sequence[int], outcomes: Outcomes, stage: Stage) -> Floats:
    """For each of `BETS`. Those who bet after us are taken to pick among the `liked` places."""
    leads = _leads(table, _likely_stakes(table, liked), outcomes)
    by_gain = stage.chances_by_gain(leads, table.dealer).mean(axis=0)
    centres = np.arange(MAX_GAIN, by_gain.size, by_gain.shape[1])
    cells = _GAIN_BY_ROW_AND_BET.take(outcomes.rows, axis=0) + centres[:, None]
    return np.asarray(outcomes.chances @ by_gain.take(cells, mode="clip"))


def _likely_stakes(table: Table, liked: Sequence[int]) -> Ints:
    """By seat, case and place. Over the cases, each later bettor backs each liked place once."""
    later = range(1, table.dealer)
    cases = range(len(liked) if later else 1)
    return np.array(
        [
            [
                stake_on(liked[(seat + case) % len(liked)], NORMAL_STAKE)
                if seat in later
                else bet or NO_STAKES
                for case in cases
            ]
            for seat, bet in enumerate(table.stakes)
        ]
    )


def _leads(table: Table, stakes: Ints, outcomes: Outcomes) -> Ints:
    """Our lead after the round, by rival first and outcome last."""
    scores = stakes @ ALL_PAYS.take(outcomes.rows, axis=0).T
    scores[table.dealer] = -scores.sum(axis=0)
    scores += np.reshape(table.scores, (-1,) + (1,) * (scores.ndim - 1))
    leads: Ints = scores[0] - scores[1:]
    return leads
