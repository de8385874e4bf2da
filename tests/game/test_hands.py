import pytest

from oichokabu.game.hands import compare, third_card, value_of
from oichokabu.game.rules import NAMED_RULES, Rules
from tests.support.cards import ranks_of
from tests.support.rules import RULE_SETS

STANDARD, KANSAI, STRONG_DEALER = NAMED_RULES.values()


@pytest.mark.parametrize(
    ("rules", "player", "dealer", "pays"),
    [
        (STANDARD, "3-5", "2-4", 1),
        (STANDARD, "7-7", "2-4", -1),
        (STANDARD, "10-6", "2-4", 0),
        (STRONG_DEALER, "10-6", "2-4", -1),
        (STANDARD, "1-4", "5-4", 1),
        (STRONG_DEALER, "1-4", "2-4", -1),
        (STRONG_DEALER, "5-4", "4-1", -1),
        (STANDARD, "2-4", "4-1", 1),
        (STANDARD, "4-1-10", "2-4", -1),
        (STANDARD, "4-1", "1-9", -1),
        (STANDARD, "9-1", "5-6", -1),
        (STANDARD, "10-10-10", "9-1", 3),
        (STANDARD, "3-3-3", "6-6-6", 5),
        (STANDARD, "6-6-6", "3-3-3", -5),
        (STANDARD, "7-7-7", "2-2-2", -3),
        (STANDARD, "4-1", "7-7-7", -3),
        (Rules(arashi=False), "3-3-3", "6-6-6", 1),
        (Rules(kuppin=False), "5-6", "9-1", 1),
        (Rules(shippin="off"), "4-1", "2-4", -1),
    ],
)
def test_a_hand_pays_as_the_rules_say(rules, player, dealer, pays):
    ours = value_of(ranks_of(player), "player", rules)
    assert compare(ours, value_of(ranks_of(dealer), "dealer", rules), rules).pays == pays


@pytest.mark.parametrize(
    ("rules", "side", "cards", "verdict"),
    [
        (STANDARD, "player", "1-2", "must_draw"),
        (STANDARD, "player", "1-3", "choice"),
        (STANDARD, "player", "2-4", "choice"),
        (STANDARD, "player", "3-4", "must_stand"),
        (STANDARD, "player", "9-1", "must_draw"),
        (STANDARD, "dealer", "9-1", "choice"),
        (KANSAI, "dealer", "4-5", "choice"),
        (Rules(must_draw_low=False), "player", "5-5", "choice"),
        (Rules(kuppin=False), "dealer", "9-1", "must_draw"),
    ],
)
def test_the_third_card_is_forced_or_chosen(rules, side, cards, verdict):
    assert third_card(ranks_of(cards), side, rules) == verdict


def test_there_are_96_rule_sets():
    assert len(set(RULE_SETS)) == 96
