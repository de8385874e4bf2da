"""Strategies by name: the CPU levels, two that bet a fixed amount, and people's own."""

import importlib
import importlib.util
import sys
import unicodedata
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from types import ModuleType
from typing import TypeAlias, get_args

from oichokabu.cpu.basic import normal, stake_on
from oichokabu.cpu.levels import choose
from oichokabu.cpu.match.stakes import bet_for_points
from oichokabu.game.moves import Bet, Decide, IllegalMove, Move, check_bet, check_split
from oichokabu.game.view import Situation
from oichokabu.wire.settings import Level

Strategy: TypeAlias = Callable[[Situation], Move]


class StrategyError(Exception):
    """A strategy is missing, raised or moved illegally. The message is one line for its author."""


def _always_max(situation: Situation, rng: Random) -> Move:
    if situation.ask == "decide":
        return normal(situation, rng)
    return bet_for_points([1] * 4, situation.limits)


def _always_one(situation: Situation, rng: Random) -> Move:
    move = normal(situation, rng)
    if isinstance(move, Decide):
        return move
    return Bet(stake_on(move.stakes.index(max(move.stakes)), 1))


BUILT_IN: dict[str, Callable[[Situation, Random], Move]] = {
    **{level: partial(choose, level) for level in get_args(Level)},
    "always_max": _always_max,
    "always_one": _always_one,
}


def load_strategy(name: str, rng: Random) -> Strategy:
    """`name` is one of `BUILT_IN`, `path/to/file.py:function` or `module:function`.

    The strategy returns a legal move, or raises `StrategyError`.
    """
    name = name.strip()
    built_in = BUILT_IN.get(unicodedata.normalize("NFKC", name).lower().replace("-", "_"))
    if built_in:
        return lambda situation: built_in(situation, rng)
    source, _, attribute = name.rpartition(":")
    if not source or not attribute:
        raise StrategyError(
            f"No strategy is called {name!r}. Use {', '.join(BUILT_IN)}, "
            "path/to/file.py:function or module:function."
        )
    function = getattr(_load_module(source), attribute, None)
    if not callable(function):
        raise StrategyError(f"{source} has no function called {attribute!r}.")
    return checked(function, name)


def checked(strategy: Callable[[Situation], object], name: str) -> Strategy:
    """`strategy`, with its exceptions and illegal moves turned into `StrategyError`."""

    def move(situation: Situation) -> Move:
        try:
            answer = strategy(situation)
        except (Exception, SystemExit) as error:
            raise StrategyError(f"{name} raised {_describe(error)}") from error
        try:
            return _legal_move(situation, answer)
        except IllegalMove as error:
            raise StrategyError(f"{name} returned {answer!r:.80}, but {error}") from None

    return move


def _legal_move(situation: Situation, answer: object) -> Move:
    rules, limits = situation.rules, situation.limits
    if situation.hand:
        wanted = "Decide(draw=True) or Decide(draw=False)"
    else:
        wanted = f"Bet((a, b, c, d)) with 0 to {limits.card} points each and at least 1 in all"
    try:
        if situation.hand and isinstance(answer, Decide) and answer.draw in (True, False):
            move = Decide(bool(answer.draw), tuple(answer.settle))
            if move.settle:
                check_split(move, situation.hand, situation.round.stakes, rules)
            return move
        if not situation.hand and isinstance(answer, Bet) and any(answer.stakes):
            a, b, c, d = map(range(limits.card + 1).index, answer.stakes)
            check_bet((a, b, c, d), limits, rules)
            return Bet((a, b, c, d))
    except IllegalMove as error:
        raise IllegalMove(f"that breaks a rule. {error}") from None
    except (TypeError, ValueError):
        pass
    raise IllegalMove(f"this turn needs {wanted}.")


def _load_module(source: str) -> ModuleType:
    path = Path(source).expanduser().resolve() if source.endswith(".py") else None
    if path and not path.is_file():
        raise StrategyError(f"There is no file {source}.")
    # As with `python file.py` and `python -m module`, a bot may import its neighbours.
    folder = str(path.parent if path else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        return _run_file(path) if path else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        raise StrategyError(f"Could not load {source}: {_describe(error)}") from error


def _run_file(path: Path) -> ModuleType:
    name = f"strategy_{sha256(bytes(path)).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError("not a Python file")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _describe(error: BaseException) -> str:
    """The exception on one line, with the innermost place outside this package and importlib."""
    place, trace = "", error.__traceback__
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file != __file__ and "importlib" not in file:
            place = f" ({Path(file).name}, line {trace.tb_lineno})"
        trace = trace.tb_next
    return f"{type(error).__name__}: {' '.join(str(error).split())}{place}"
