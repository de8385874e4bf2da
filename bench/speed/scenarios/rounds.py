"""A long match's last round against its first."""

from bench.speed.results import EQUAL, Target
from bench.speed.runs import TABLES, Bench

_LAPS = 5
_ROUNDS = 4 * _LAPS
_COST = "CPU µs per move"


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "First and last round",
        f"{TABLES} saturated tables play matches of {_ROUNDS} rounds in step. "
        "The last round includes ending the match; the first does not include starting it.",
    )
    first, last = "Round 1", f"Round {_ROUNDS}"
    with bench.run() as load:
        load.open(TABLES, laps=_LAPS)
        load.play(until_round=_ROUNDS)
        for match in range(1, bench.repeats + 1):
            played = match * _ROUNDS
            load.ask("start")
            table.add(first, {_COST: load.play(until_round=played + 1).micros_per_move})
            load.play(until_round=played + _ROUNDS - 1)
            table.add(last, {_COST: load.play(until_round=played + _ROUNDS).micros_per_move})
    name, ratio = "CPU per move, last round against first", table.ratio(last, first, _COST)
    bench.results.targets.append(Target(name, ratio, " ×", "at most", 1.3, EQUAL))
