import sys
from random import Random

import pytest

from oichokabu.cpu.strategies import StrategyError, load_strategy
from tests.cpu.positions import DRAW, bet, seen

BETTING, DECIDING = seen("7 4 9 2 5"), seen("2-3 4 9 2 5", bet("1000"))


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Writes a bot whose function has the given body, and loads it."""
    monkeypatch.setattr(sys, "path", list(sys.path))

    def loaded(body, prelude=""):
        imports = "from oichokabu.game.moves import Bet, Decide"
        path = tmp_path / "my bot.py"
        path.write_text(f"{imports}\n{prelude}\ndef move(situation):\n    {body}\n")
        return load_strategy(f"{path}:move", Random(0))

    return loaded


@pytest.mark.parametrize(
    ("name", "move"),
    [("always_max", "3333"), (" Always-One ", "0100"), ("ｎｏｒｍａｌ", "0200")],
)
def test_built_in_names_are_taken_as_people_type_them(name, move):
    strategy = load_strategy(name, Random(0))
    assert (strategy(BETTING), strategy(DECIDING)) == (bet(move), DRAW)


def test_a_function_is_loaded_from_a_module():
    assert load_strategy("oichokabu.cpu.levels:strong", Random(0))(DECIDING) == DRAW


def test_a_file_may_import_its_neighbours_and_stake_with_a_list_or_numpy(bot, tmp_path):
    (tmp_path / "bots_neighbour.py").write_text("import numpy\nTWO = numpy.int64(2)")
    move = bot("return Bet([TWO, 0, 0, 1])", "from bots_neighbour import TWO")(BETTING)
    assert move == bet("2001")
    assert {type(stake) for stake in move.stakes} == {int}


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("hard", "No strategy is called 'hard'. Use easy, normal, strong,"),
        ("bot.py", "path/to/file.py:function"),
        ("nowhere/bot.py:move", "There is no file nowhere/bot.py."),
        ("no_such_module:move", "No module named 'no_such_module'"),
        ("math:pi", "math has no function called 'pi'."),
    ],
)
def test_a_missing_strategy_is_named(name, message):
    with pytest.raises(StrategyError, match=message):
        load_strategy(name, Random(0))


def test_a_file_that_does_not_load_is_reported(bot):
    with pytest.raises(StrategyError, match=r"Could not load .*SyntaxError.*line 4"):
        bot("return (")


def test_an_exception_is_reported_with_its_place(bot):
    with pytest.raises(StrategyError, match=r"raised ZeroDivisionError.*\(my bot.py, line 4\)"):
        bot("return 1 / 0")(BETTING)


@pytest.mark.parametrize(
    ("answer", "view", "wanted"),
    [
        ("None", BETTING, "Bet"),
        ("Decide(True)", BETTING, "Bet"),
        ("Bet((0, 0, 0, 0))", BETTING, "Bet"),
        ("Bet((4, 0, 0, 0))", BETTING, "Bet"),
        ("Bet((1.5, 0, 0, 0))", BETTING, "Bet"),
        ("Bet((1, 0, 0))", BETTING, "Bet"),
        ("Bet(2)", BETTING, "Bet"),
        ("Bet((1, 0, 0, 0))", DECIDING, "Decide"),
        ("Decide('yes')", DECIDING, "Decide"),
    ],
)
def test_an_illegal_move_says_what_was_needed(bot, answer, view, wanted):
    with pytest.raises(StrategyError, match=f"but this turn needs {wanted}"):
        bot(f"return {answer}")(view)
