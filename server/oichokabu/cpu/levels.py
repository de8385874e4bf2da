"""The CPUs, by level."""

from random import Random

from oichokabu.cpu.basic import easy, normal
from oichokabu.game.moves import Move
from oichokabu.game.view import Situation
from oichokabu.wire.settings import Level


def choose(level: Level, situation: Situation, rng: Random) -> Move:
    return easy(situation, rng) if level == "easy" else normal(situation, rng)


def warm_up() -> None:
    """Load what `strong` and the coach need, so that no table waits for it."""
