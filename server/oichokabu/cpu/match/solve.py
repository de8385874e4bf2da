"""Backward induction for the curves of `chances.py`: each stage is fitted to the next one.

The rivals play as `normal`, and third cards follow the basic strategy.
`python -m oichokabu.cpu.match.solve` rebuilds `curves.npz`.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from rich.progress import Progress

from oichokabu.cpu.basic import liked_places, stake_on, usual_stake
from oichokabu.cpu.match import chances
from oichokabu.cpu.match.chances import KNOTS, SOLVED_RULES, Stage, curves_name, horizon
from oichokabu.cpu.match.fit import fit_curves
from oichokabu.cpu.match.outcomes import field_odds
from oichokabu.cpu.match.stakes import Seats, bets_to_weigh, chance_with, chances_by_bet
from oichokabu.cpu.odds.tables import Floats, Ints, tables_of
from oichokabu.game.cards import DECK_SIZE, ranks
from oichokabu.game.moves import bet_limits
from oichokabu.game.rules import MAX_SEATS, MIN_SEATS, Rules

SAMPLES = 2000

_SEATS = range(MIN_SEATS, MAX_SEATS + 1)
STAGES = len(SOLVED_RULES) * sum(seats * horizon(seats) for seats in _SEATS)


def write_curves(path: Path, samples: int, on_stage: Callable[[], None]) -> None:
    solved = {
        curves_name(name, seats): solve(rules, seats, samples, on_stage).astype(np.float16)
        for name, rules in SOLVED_RULES.items()
        for seats in _SEATS
    }
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **solved)


def solve(rules: Rules, seats: int, samples: int, on_stage: Callable[[], None]) -> Floats:
    rng = np.random.default_rng(seats)
    curves = np.zeros((horizon(seats), seats, seats - 1, len(KNOTS)))
    for last_dealer in range(seats):
        stage = chances.final_stage(seats)
        for left in range(1, horizon(seats) + 1):
            dealer = (last_dealer - left + 1) % seats
            scores = _sample_scores(seats, samples, rng)
            worth = [_play_round(rules, row, dealer, stage, rng) for row in scores.tolist()]
            fitted = fit_curves(scores[:, :1] - scores[:, 1:], np.array(worth))
            curves[left - 1, last_dealer] = fitted
            stage = chances.fitted_stage(fitted)
            on_stage()
    return curves


def _sample_scores(seats: int, samples: int, rng: np.random.Generator) -> Ints:
    """Mostly close matches, where the choice of bet matters, and some runaways."""
    spread = rng.choice([4, 8, 12, 24], size=(samples, 1))
    scores = rng.normal(size=(samples, seats)) * spread
    scores[:, 0] += scores[:, 1:].max(axis=1)
    # Heads-up, one's gain is the other's loss, so a lead is always even.
    step = 2 if seats == 2 else 1
    return np.asarray(step * np.rint(scores / step), dtype=np.intp)


def _play_round(
    rules: Rules, scores: list[int], dealer: int, after: Stage, rng: np.random.Generator
) -> float:
    """Our chance on one random field, with our best bet if we have one to make."""
    field = ranks(rng.permutation(DECK_SIZE)[:4].tolist())
    outcomes = field_odds(tables_of(rules), [(rank, "normal") for rank in field], "normal").outcomes
    stake = usual_stake(rules, len(scores))
    usual = [stake_on(place, stake) for place in liked_places(field, rules)]
    stakes = [
        usual[int(rng.random() * len(usual))] if seat > dealer else None
        for seat in range(len(scores))
    ]
    seats = Seats(scores, dealer, stakes)
    if dealer == 0:
        return chance_with(seats, outcomes, after)
    _, bets = bets_to_weigh(bet_limits(rules, stakes))
    return float(chances_by_bet(seats, bets, usual, outcomes, after).max())


def main() -> None:
    with Progress() as progress:
        task = progress.add_task("Solving", total=STAGES)
        write_curves(chances.CURVES_FILE, SAMPLES, lambda: progress.advance(task))
    print(f"Wrote {chances.CURVES_FILE}")


if __name__ == "__main__":
    main()
