"""How long a CPU's decision holds the event loop: `python bench/cpu_latency.py`.

A fresh process warms up as the server does, then meets 96 sampled rule sets at every table size.
Time is this thread's CPU time, so that other programs on the machine do not count.
"""

from collections import defaultdict
from random import Random
from time import thread_time

import numpy as np

from oichokabu.cpu.arena import play_matches, sample_rule_sets
from oichokabu.cpu.basic import normal
from oichokabu.cpu.levels import strong, warm_up
from oichokabu.cpu.strategies import Strategy
from oichokabu.game.moves import Move
from oichokabu.game.rules import MAX_SEATS, MIN_SEATS, Rules
from oichokabu.game.view import Situation

rng = Random(0)
seconds: dict[str, list[float]] = defaultdict(list)
met: set[Rules] = set()


def timed_strong(situation: Situation) -> Move:
    started = thread_time()
    move = strong(situation)
    took = thread_time() - started
    kind = {None: "bet", "dealer": "dealer's third card"}.get(situation.hand, "player's third card")
    seconds["strong"].append(took)
    seconds[f"strong, {kind}"].append(took)
    if situation.rules not in met:
        met.add(situation.rules)
        seconds["strong, first under a rule set"].append(took)
    return move


def timed_normal(situation: Situation) -> Move:
    started = thread_time()
    move = normal(situation, rng)
    seconds["normal"].append(thread_time() - started)
    return move


def main() -> None:
    started = thread_time()
    warm_up()
    print(f"Warming up, once at start: {(thread_time() - started) * 1000:.0f} ms\n")
    for rules in sample_rule_sets():
        sizes = range(MIN_SEATS, MAX_SEATS + 1)
        for seats in rng.sample(sizes, len(sizes)):
            line_up: list[Strategy] = [timed_normal, *[timed_strong] * (seats - 1)]
            next(play_matches(line_up, rules, rng.randint(1, 3), 1, rng))
    print(f"{'Milliseconds':32}{'count':>8}{'median':>8}{'p99':>8}{'max':>8}")
    for name, samples in sorted(seconds.items()):
        figures = np.percentile(samples, [50, 99, 100]) * 1000
        print(f"{name:32}{len(samples):8}" + "".join(f"{figure:8.3f}" for figure in figures))


if __name__ == "__main__":
    main()
