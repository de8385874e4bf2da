import json
import sys

import pytest
from typer.testing import CliRunner

from oichokabu.cli.main import app


def arena(*arguments):
    return CliRunner().invoke(app, ["arena", "--matches", "20", *arguments])


def test_the_table_has_each_seats_wins_and_points_with_their_margins():
    rows = [line.split() for line in arena("strong", "easy", "always_max").stdout.splitlines()]
    seats = [row for row in rows if row.count("±") == 2]
    assert [row[1] for row in seats] == ["strong", "easy", "always_max"]
    assert sum(float(row[2].rstrip("%")) for row in seats) == pytest.approx(100, abs=0.02)


def test_a_seed_repeats_its_result():
    first, again, other = (arena("easy", "normal", "--json", "--seed", s).stdout for s in "112")
    assert first == again
    assert json.loads(first)["seats"] != json.loads(other)["seats"]


def test_json_stays_clean_when_a_bot_prints(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "bot.py").write_text(
        "from oichokabu.cpu.levels import strong\n"
        "def move(situation):\n    print('thinking')\n    return strong(situation)\n"
    )
    result = arena(f"{tmp_path}/bot.py:move", "normal", "--json", "--rules=kansai", "--laps=1")
    report = json.loads(result.stdout)
    assert "thinking" in result.stderr
    assert (report["matches"], report["laps"], report["rules"]["may_draw_high"]) == (20, 1, True)
    wins = report["seats"][0]["win_share"]
    assert wins["low"] < wins["mean"] < wins["high"]


@pytest.mark.parametrize(
    ("line_up", "message"),
    [
        (["strong"], "Name 2 to 10 strategies"),
        (["easy"] * 11, "Name 2 to 10 strategies"),
        (["strong", "hard"], "No strategy is called 'hard'"),
        (["strong", "builtins:len"], "builtins:len raised TypeError"),
        (["strong", "builtins:id"], "but this turn needs"),
    ],
)
def test_a_bad_line_up_gets_one_clear_line(line_up, message):
    result = arena(*line_up)
    assert result.exit_code != 0
    assert message in result.stderr
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
