"""The CPUs, by level."""

from random import Random

from oichokabu.cpu.basic import easy, normal
from oichokabu.cpu.match.chances import stored_curves
from oichokabu.cpu.odds.tables import tables_of
from oichokabu.cpu.options import options
from oichokabu.game.moves import Move
from oichokabu.game.rules import NAMED_RULES
from oichokabu.game.view import Situation
from oichokabu.wire.settings import Level


def choose(level: Level, situation: Situation, rng: Random) -> Move:
    if level == "strong":
        return strong(situation)
    return easy(situation, rng) if level == "easy" else normal(situation, rng)


def choose_by(root_secret: str, level: Level, situation: Situation) -> Move:
    """Seeds the CPU's random choices with the match's secret, the round, the seat and the hand. So
    people who play the same cards in the same way see the CPUs make the same moves."""
    seed = f"dice:{root_secret}:{situation.round.round}:{situation.seat}:{situation.hand}"
    return choose(level, situation, Random(seed))


def strong(situation: Situation) -> Move:
    """The move most likely to win the match."""
    worth = options(situation)
    return worth.moves[worth.best_for_match]


def warm_up() -> None:
    """Load what `strong` and the coach need, so that no table waits for it."""
    stored_curves()
    for rules in NAMED_RULES.values():
        tables_of(rules)
