"""How often `strong` draws when it has the choice: `python bench/cpu_habits.py`.

The hint reads `strong` by these figures, which are `STRONG_DRAWS` in cpu/odds/habits.py.
"""

from collections import defaultdict
from functools import partial
from random import Random

from oichokabu.cpu.arena import Mean, play_matches
from oichokabu.cpu.basic import normal
from oichokabu.cpu.levels import strong
from oichokabu.cpu.strategies import Strategy
from oichokabu.game.cards import side_of
from oichokabu.game.moves import Decide, Move
from oichokabu.game.rules import Rules
from oichokabu.game.view import Situation

_YAKU = 10
draws: dict[tuple[str, int], Mean] = defaultdict(Mean)


def watched(situation: Situation) -> Move:
    move = strong(situation)
    if situation.hand and isinstance(move, Decide):
        held = situation.round.values[situation.hand]
        draws[side_of(situation.hand), _YAKU if held.yaku else held.points].add(move.draw)
    return move


def main() -> None:
    rng, free_choice = Random(0), Rules(must_draw_low=False, may_draw_high=True)
    for rules, matches in ((Rules(), 800), (free_choice, 200)):
        line_up: list[Strategy] = [partial(normal, rng=rng), watched, watched, watched]
        list(play_matches(line_up, rules, 2, matches, rng))
    for side in ("player", "dealer"):
        print(side, tuple(round(draws[side, kind].value, 2) for kind in range(_YAKU + 1)))


if __name__ == "__main__":
    main()
