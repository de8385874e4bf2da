"""Whether a hand wins as often as the hint says: `python bench/cpu_calibration.py`.

Seat 0 plays among CPUs of one level. At each of its third cards, both choices are played out.
"""

from collections import defaultdict
from random import Random
from typing import get_args

from oichokabu.cpu.arena import Mean, shuffled
from oichokabu.cpu.coach import hint
from oichokabu.cpu.levels import choose
from oichokabu.game.cards import FIELD_HANDS, Hand, side_of
from oichokabu.game.gate import situation
from oichokabu.game.moves import Decide
from oichokabu.game.play import next_round, play, start_match
from oichokabu.game.rules import NAMED_RULES, Rules
from oichokabu.game.showdown import round_result
from oichokabu.game.state import Match
from oichokabu.wire.settings import Level

BANDS = 5
# With fewer samples, chance alone could put a figure 5 points out.
ENOUGH_SPOTS = 400


def errors(level: Level, rules: Rules, matches: int) -> dict[tuple[str, int], Mean]:
    """Wins less the promised chance, by side and by the band of that chance."""
    rng = Random(0)
    found: dict[tuple[str, int], Mean] = defaultdict(Mean)

    def step(match: Match) -> Match:
        view = situation(match)
        return play(match, choose(level if view.seat else "normal", view, rng), "cpu")[0]

    for number in range(matches):
        seats = 2 + number % 3
        match, _ = start_match(rules, seats, 2, number % seats, shuffled(rng))
        while not match.finished:
            if (ask := match.round.ask) and ask.seat == 0 and ask.hand:
                for choice in hint(0, situation(match), (None, *[level] * (seats - 1))).choices:
                    tried, _ = play(match, Decide(bool(choice.draw), choice.settle), "person")
                    while tried.round.ask:
                        tried = step(tried)
                    band = min(int(choice.win * BANDS), BANDS - 1)
                    found[side_of(ask.hand), band].add(_won(tried, ask.hand) - choice.win)
            match = step(match) if ask else next_round(match, shuffled(rng))[0]
    return found


def _won(match: Match, hand: Hand) -> float:
    """For the dealer, the share of the stakes."""
    result = round_result(match.round, match.scores, match.rules)
    if hand != "dealer":
        return result.outcomes[hand].pays > 0
    bets = [stakes for stakes in result.stakes if stakes]
    lost = [FIELD_HANDS.index(each) for each, met in result.outcomes.items() if met.pays < 0]
    return sum(stakes[place] for stakes in bets for place in lost) / sum(map(sum, bets))


def main() -> None:
    for name in ("standard", "video_game"):
        for level in get_args(Level):
            found = errors(level, NAMED_RULES[name], 6000)
            met = [item for item in found.items() if item[1].count >= ENOUGH_SPOTS]
            band, worst = max(met, key=lambda item: abs(item[1].value))
            print(f"{name}, {level}: at worst {worst.value:+.1%} ± {worst.margin:.1%} in {band}")


if __name__ == "__main__":
    main()
