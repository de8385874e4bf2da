import pytest
from msgspec.structs import replace

from oichokabu.cpu.basic import normal
from oichokabu.cpu.coach import hint
from oichokabu.cpu.levels import strong
from oichokabu.cpu.retrace import InconsistentRound, retrace
from oichokabu.cpu.review import judge, review_round
from oichokabu.game.gate import situation
from oichokabu.game.moves import Bet, Decide
from oichokabu.game.rules import NAMED_RULES
from oichokabu.wire.coach import Play
from tests.cpu.positions import DRAW, STAND, STANDARD, bet, open_turns, position, results, seen
from tests.support.rules import RULE_SETS


def review(hands, *moves, seat=1, **table):
    match, result = position(hands, *moves, **table)
    return review_round(match.rules, match.rounds, seat, result)


def test_retracing_recovers_exactly_what_each_seat_saw():
    for index, rules in enumerate(RULE_SETS):
        match = (rules, 2 + index % 9, 1, index)
        turns = [turn for result in results(*match) for turn in retrace(rules, match[1], result)]
        assert [turn.situation for turn in turns] == list(map(situation, open_turns(*match)))


def test_drawing_on_shippin_is_a_mistake_even_when_it_wins():
    found = review("1-4-4 7 8 9 10-7", bet("3000"), DRAW)
    _, third = found.decisions
    assert (third.verdict, third.advice) == ("mistake", "keep_yaku")
    assert (third.made.play, third.best.play) == (Play(draw=True), Play(draw=False))
    assert third.cost == pytest.approx(third.best.points - third.made.points, abs=0.011)
    assert third.cost > 3
    assert found.skill < -3 < found.result == 3 < found.luck


def test_a_good_decision_that_loses_is_bad_luck():
    found = review("1-3-6 7 8 9 10-7", bet("3000"), DRAW)
    assert [decision.verdict for decision in found.decisions] == ["best", "best"]
    assert found.luck < found.result == -3
    assert found.skill > 0


def test_cards_that_came_later_do_not_change_a_verdict():
    won, lost = (review(f"2-3-{third} 7 8 9 10-7", bet("2000"), DRAW) for third in (4, 5))
    assert won.result != lost.result
    assert won.decisions == lost.decisions


def test_a_large_bet_on_poor_cards_is_right_when_far_behind_and_a_mistake_when_ahead():
    behind = judge(seen("9 3 8 9 5", scores=(41, 19), left=0), bet("3333"))
    ahead = judge(seen("9 3 8 9 5", scores=(27, 33), left=0), bet("3333"))
    assert (behind.verdict, behind.cost, behind.skill) in [("best", 0, 0), ("for_score", 0, 0)]
    assert ahead.verdict == "mistake"
    assert ahead.cost > 0 > ahead.skill


def test_a_small_bet_on_good_cards_is_right_when_ahead_at_the_end():
    found = judge(seen("1 4 7 8 5", scores=(26, 34), left=0), bet("0100"))
    assert (found.verdict, found.cost, found.skill) == ("best", 0, 0)


def test_another_bet_that_suits_the_score_as_well_is_no_mistake():
    found = judge(seen("1 4 7 8 5", scores=(26, 34), left=0), bet("0010"))
    assert (found.verdict, found.cost, found.skill) == ("for_score", 0, 0)
    assert found.made.points < found.best.points


def test_a_bet_too_small_to_catch_up_is_pointed_out_and_costs_no_points():
    found = judge(seen("2 9 7 8 5", scores=(38, 22), left=0), bet("1000"))
    assert (found.verdict, found.cost, found.advice) == ("against_score", 0, "catch_up")
    assert found.best.match_chance > 0.2 > found.made.match_chance


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_neither_the_hints_move_nor_strongs_is_ever_faulted(seats):
    for view in map(situation, open_turns(NAMED_RULES["kansai"], seats, 3, seed=seats)):
        best = hint(1, view).best
        assert judge(view, Bet(best.stakes) if best.stakes else Decide(best.draw)).verdict == "best"
        assert judge(view, strong(view)).verdict in ("best", "fine", "for_score")


@pytest.mark.parametrize("by", ["timeout", "cover", "cpu"])
def test_a_stand_ins_moves_are_not_the_players(by):
    found = review("1-4-5 7 8 9 10-7", bet("3000"), DRAW, by=by)
    assert (found.decisions, found.by_others, found.skill, found.luck) == ((), 2, 0, -3)


def test_a_backer_who_rides_along_is_not_judged_for_the_third_card():
    moves = bet("1000"), bet("3000"), DRAW
    found = review("1-4-5 7 8 9 10-7", *moves, seat=2, scores=(30, 30, 30))
    assert [decision.hand for decision in found.decisions] == [None]


def test_luck_and_skill_add_up_to_the_result():
    for result in results(STANDARD, 4, 2, seed=3):
        for seat in range(4):
            found = review_round(STANDARD, 8, seat, result)
            assert found.luck + found.skill == pytest.approx(result.deltas[seat])
            assert found.skill == pytest.approx(sum(each.skill for each in found.decisions))


def test_a_normal_cpus_third_cards_show_no_skill_either_way():
    rounds = results(STANDARD, 3, 5, seed=4, policy=normal)
    decisions = [each for r in rounds for each in review_round(STANDARD, 15, 0, r).decisions]
    assert {each.skill for each in decisions if each.hand} == {0}


@pytest.mark.parametrize(
    "change",
    [
        {"round": 0},
        {"round": 11},
        {"dealer": 1},
        {"dealer": -1},
        {"dealer": 2},
        {"deltas": (-3, 3)},
        {"deltas": (0,)},
        {"scores": (10**30, 0)},
        {"scores": ()},
        {"field": (0, 0, 1, 2)},
        {"field": (4, 40, 41, -1)},
        {"field": (4,)},
        {"stakes": (None, None)},
        {"stakes": (None, (9, 0, 0, 0))},
        {"stakes": (None, (0, 2, 0, 0))},
        {"hands": {}},
        {"outcomes": {}},
        {"moves": ()},
    ],
)
def test_a_round_that_could_not_have_happened_is_refused(change):
    _, result = position("2-4 7 8 9 10-7", bet("2000"), STAND)
    assert retrace(STANDARD, 10, result)
    with pytest.raises(InconsistentRound):
        retrace(STANDARD, 10, replace(result, **change))
