"""Matches between strategies, with the server's own rules and views but with no server."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any

from oichokabu.cpu.strategies import Strategy
from oichokabu.game.cards import DECK_SIZE, HANDS
from oichokabu.game.deal import Deal
from oichokabu.game.gate import situation
from oichokabu.game.play import next_round, play, start_match
from oichokabu.game.rules import NAMED_RULES, STARTING_SCORE, SWITCHES, Rules

_Z_95 = 1.96
_CARDS_IN_PLAY = 3 * len(HANDS)


@dataclass
class Mean:
    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        self.total += sample
        self.squares += sample * sample

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def margin(self) -> float:
        """Half the width of the 95% confidence interval. It needs two samples or more."""
        variance = max(self.squares - self.total * self.value, 0) / (self.count - 1)
        return _Z_95 * sqrt(variance / self.count)


class Tally:
    """Each seat's results. A whole match is one sample, as its rounds depend on each other."""

    def __init__(self, seats: int, laps: int) -> None:
        self._rounds = seats * laps
        self.win_shares = [Mean() for _ in range(seats)]
        self.points_per_round = [Mean() for _ in range(seats)]

    def add(self, scores: Sequence[int]) -> None:
        best = max(scores)
        for seat, score in enumerate(scores):
            self.win_shares[seat].add((score == best) / scores.count(best))
            self.points_per_round[seat].add((score - STARTING_SCORE) / self._rounds)


def play_matches(
    line_up: Sequence[Strategy], rules: Rules, laps: int, matches: int, rng: Random
) -> Iterator[tuple[int, ...]]:
    """The final scores of each match. The first deal goes round the table, match by match."""
    seats = len(line_up)
    for number in range(matches):
        match, _ = start_match(rules, seats, laps, number % seats, shuffled(rng))
        while not match.finished:
            if ask := match.round.ask:
                match, _ = play(match, line_up[ask.seat](situation(match)), "cpu")
            else:
                match, _ = next_round(match, shuffled(rng))
        yield match.scores


def sample_rule_sets() -> list[Rules]:
    """The named sets, and enough random ones to cover every pair of switches."""
    rng = Random(0)
    choices: dict[str, Sequence[Any]] = {
        name: (*switch.values, *(switch.numbers or ())[:11:10]) for name, switch in SWITCHES.items()
    }
    mixed = [{name: rng.choice(values) for name, values in choices.items()} for _ in range(92)]
    return [*NAMED_RULES.values(), *(Rules(**switches) for switches in mixed)]


def shuffled(rng: Random) -> Deal:
    return Deal(tuple(rng.sample(range(DECK_SIZE), _CARDS_IN_PLAY)))
