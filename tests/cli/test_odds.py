import json

import pytest
from typer.testing import CliRunner

from oichokabu.cli.main import app
from oichokabu.cli.rule_sets import describe_rules, parse_rules
from oichokabu.game.rules import Rules
from tests.support.rules import RULE_SETS


def odds(*arguments):
    return CliRunner().invoke(app, ["odds", *arguments])


def test_the_chart_shows_field_values_and_what_to_do_with_each_hand():
    rows = [line.split() for line in odds("--values").stdout.splitlines()]
    assert ["+0.1169", "-0.0171", "-0.0372", "+0.0771"] in [row[:4] for row in rows]
    assert ["1", "d", "d", "D", "*S", "S", "s", "s", "s", "d", "d"] in [row[:11] for row in rows]
    assert ["3-3", "6", "-0.1574", "-0.1034"] in [row[:4] for row in rows]


def test_json_has_the_chart_of_the_rules_asked_for():
    chart = json.loads(odds("--json", "--rules", "strong_dealer").stdout)
    assert chart["rules"]["ties"] == "dealer"
    assert max(chart["field"]) < 0
    assert [hand["ranks"] for hand in chart["dealer"] if hand["yaku"]] == [[1, 4], [1, 9]]


def test_every_rule_set_can_be_named():
    assert [parse_rules(describe_rules(rules)) for rules in RULE_SETS] == list(RULE_SETS)


@pytest.mark.parametrize(
    "text",
    [
        "kansai,ties=dealer",
        " Kansai, ties = DEALER ",
        "ｋａｎｓａｉ，ｔｉｅｓ＝ｄｅａｌｅｒ",
        "may-draw-high=on ties=dealer",
        '{"may_draw_high": true, "ties": "dealer"}',
    ],
)
def test_rules_are_taken_as_people_type_them(text):
    assert parse_rules(text) == Rules(may_draw_high=True, ties="dealer")


@pytest.mark.parametrize(
    ("text", "message"),
    [("osaka", "standard, kansai, strong_dealer"), ("ties=me", "ties is one of push, dealer")],
)
def test_unknown_rules_get_the_choices(text, message):
    result = odds("--rules", text)
    assert result.exit_code == 2
    assert message in result.stderr
