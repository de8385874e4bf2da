from itertools import combinations

import msgspec
import pytest

from oichokabu.game.hands import compare, third_card, value_of
from oichokabu.game.rules import NAMED_RULES, SWITCHES, Rules
from tests.support.cards import ranks_of
from tests.support.rules import RULE_SETS

STANDARD, KANSAI, STRONG_DEALER, VIDEO_GAME = NAMED_RULES.values()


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
        (Rules(yaku_pay=2), "1-4", "5-4", 2),
        (Rules(yaku_pay=2), "1-4", "9-1", -2),
        (Rules(retreat=True), "6-4", "9-1", 0),
        (Rules(retreat=True), "2-2-2", "4-6", 0),
        (Rules(retreat=True, ties="dealer"), "4-6", "4-6", 0),
        (Rules(retreat=True), "4-6-9", "2-5", 1),
        (Rules(doshippin=True), "10-1-10", "3-3-3", 20),
        (Rules(doshippin=True), "10-1-10", "1-10-10", 0),
        (VIDEO_GAME, "10-1-10", "1-10-10", -20),
        (Rules(pair_may_draw=True), "9-9-9", "5-4", 3),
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
        (Rules(pair_may_draw=True), "dealer", "4-4", "choice"),
        (Rules(pair_may_draw=True), "player", "9-9", "choice"),
        (Rules(pair_may_draw=True), "player", "3-5", "must_stand"),
        (Rules(pair_may_draw=True), "player", "6-6", "must_draw"),
        (Rules(retreat=True), "player", "6-4", "choice"),
    ],
)
def test_the_third_card_is_forced_or_chosen(rules, side, cards, verdict):
    assert third_card(ranks_of(cards), side, rules) == verdict


def test_the_sample_of_rule_sets_covers_every_pair_of_switches():
    for one, other in combinations(SWITCHES.values(), 2):
        met = {(getattr(rules, one.name), getattr(rules, other.name)) for rules in RULE_SETS}
        assert met >= {(a, b) for a in one.values for b in other.values}
        assert len({a for a, _ in met}) > 1 < len({b for _, b in met})


def test_a_house_rule_is_sent_only_while_it_is_on():
    first_six = ["must_draw_low", "may_draw_high", "ties", "kuppin", "shippin", "arashi"]
    assert list(msgspec.to_builtins(STANDARD)) == first_six
    assert list(msgspec.to_builtins(Rules(retreat=True))) == [*first_six, "retreat"]
