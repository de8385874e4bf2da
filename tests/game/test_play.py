import pytest

from oichokabu.game.cards import DECK_SIZE, ranks
from oichokabu.game.deal import Deal, sealed_deal
from oichokabu.game.events import RoundSettled
from oichokabu.game.gate import seen_event, seen_round
from oichokabu.game.moves import Ask, Bet, Decide, IllegalMove, Limits
from oichokabu.game.play import play, start_match
from oichokabu.game.rules import Rules
from oichokabu.game.showdown import play_out_field
from tests.cpu.positions import playout
from tests.support.cards import stacked
from tests.support.rules import RULE_SETS

DEAL = stacked(A="2-3-4", B="1-1-1", C="3-5-9", dealer="2-4-10")


def after(*moves, dealer=1, seats=4, deal=DEAL, **switches):
    match, _ = start_match(Rules(**switches), seats, laps=1, dealer=dealer, deal=deal)
    events = []
    for move in moves:
        match, events = play(match, move, "person")
    return match, events


# Seat 1 deals, so these are the bets of seats 2, 3 and 0.
BETS = (Bet((0, 2, 0, 0)), Bet((1, 0, 1, 0)), Bet((3, 0, 0, 0)))


def test_the_first_backer_after_the_dealer_decides_for_a_shared_hand():
    assert after(*BETS)[0].round.ask == Ask(3, "decide", "A")


def test_a_second_card_is_seen_by_its_backers_alone():
    match, _ = after(*BETS)
    seen_by = [
        seat for seat in (0, 1, 2, 3, None) if None not in seen_round(match, seat).hands["A"]
    ]
    assert seen_by == [0, 3]
    assert seen_round(match, 1).hands["dealer"] == (None,)


def test_forced_cards_follow_without_asking_and_an_unbacked_hand_gets_none():
    match, events = after(*BETS, Decide(True))
    seen = [seen_event(event, None) for event in events]
    assert [(type(e).__name__, getattr(e, "hand", None), getattr(e, "by", None)) for e in seen] == [
        ("CardDealt", "A", "person"),
        ("CardDealt", "B", "rule"),
        ("HandStood", "C", "rule"),
        ("DealerRevealed", None, None),
        ("CardDealt", "dealer", None),
    ]
    assert match.round.ask == Ask(1, "decide", "dealer")


def test_points_move_between_the_dealer_and_each_backer():
    match, events = after(*BETS, Decide(True), Decide(False))
    assert events[-1].deltas == (3, -11, 6, 2)
    assert match.scores == (33, 19, 36, 32)
    assert list(events[-1].hands) == ["A", "B", "C", "dealer"]


def test_no_choice_changes_who_gets_which_card():
    for draw in (True, False):
        match, _ = after(*BETS, Decide(draw), Decide(True))
        assert ranks(match.round.cards("dealer")) == (2, 4, 10)


@pytest.mark.parametrize(
    "move", [Bet((0, 0, 0, 0)), Bet((4, 0, 0, 0)), Bet((2, -1, 0, 0)), Decide(True)]
)
def test_an_illegal_bet_is_refused(move):
    with pytest.raises(IllegalMove):
        after(move)


def test_the_tables_limit_keeps_a_point_for_everyone_still_to_bet():
    table = {"seats": 5, "table_limit": 10}
    assert after(**table)[0].limits == Limits(3, 4, 7)
    assert after(Bet((3, 2, 0, 0)), **table)[0].limits == Limits(3, 4, 3)
    assert after(Bet((3, 3, 1, 0)), **table)[0].limits == Limits(1, 4, 1)


@pytest.mark.parametrize(
    ("stakes", "switch", "value"),
    [
        ((3, 3, 3, 0), "table_limit", 10),
        ((6, 0, 0, 0), "max_stake", 5),
        ((1, 1, 0, 0), "one_card", True),
    ],
)
def test_a_bet_past_a_limit_is_refused_by_its_name(stakes, switch, value):
    with pytest.raises(IllegalMove, match=switch):
        after(Bet(stakes), **{switch: value})


SPLIT = {"seats": 2, "deal": stacked(A="2-3", B="3-2", dealer="2-4-4"), "split_showdown": True}
TO_THE_DEALER = (Bet((1, 1, 0, 0)), Decide(False), Decide(False))


def test_a_settled_hand_meets_two_cards_and_the_rest_meet_three():
    _, (third, result) = after(*TO_THE_DEALER, Decide(True, ("A",)), **SPLIT)
    assert third.split_off == result.split_off == ("A",)
    assert (result.split_off_against.points, result.hands["dealer"].points) == (6, 0)
    assert result.gains == {"A": (-1, 1), "B": (1, -1)}


@pytest.mark.parametrize(
    ("moves", "switch"),
    [
        *[((*TO_THE_DEALER, Decide(True, tuple(hands))), True) for hands in ("AB", "C", "AA", "E")],
        ((*TO_THE_DEALER, Decide(False, ("A",))), True),
        ((*TO_THE_DEALER, Decide(True, ("A",))), False),
        ((TO_THE_DEALER[0], Decide(True, ("A",))), True),
    ],
)
def test_any_other_settling_is_refused(moves, switch):
    with pytest.raises(IllegalMove, match="settle"):
        after(*moves, **SPLIT | {"split_showdown": switch})


def test_the_crowds_unbacked_hands_go_as_if_they_had_been_backed():
    def result_of(stakes, deal):
        match, events = after(Bet(stakes), seats=2, deal=deal)
        while ask := match.round.ask:
            held = seen_round(match, ask.seat).values[ask.hand]
            match, events = play(match, Decide(not held.yaku and held.points <= 5), "cpu")
        return events[-1]

    for deal in (sealed_deal(str(number), ()) for number in range(50)):
        backed = result_of((1, 1, 1, 1), deal)
        expected = {hand: (backed.hands[hand], backed.outcomes[hand].pays) for hand in "ABCD"}
        assert play_out_field(result_of((0, 1, 0, 0), deal), Rules()) == expected


def plain_strength(cards, is_dealer, rules):
    """The rules written out a second time, as (rank of yaku, points, multiplier)."""
    held = sorted(ranks(cards))
    points = sum(held) % 10
    if rules.retreat and held == [4, 6]:
        return -1, 0, 0
    if rules.doshippin and held == [1, 10, 10]:
        return 4, points, 20
    if rules.arashi and held == [held[0]] * 3:
        return 3, points, 5 if held[0] == 3 else 3
    if rules.kuppin and is_dealer and held == [1, 9]:
        return 2, points, rules.yaku_pay
    if held == [1, 4] and rules.shippin == ("dealer" if is_dealer else "player"):
        return 1, points, rules.yaku_pay
    return 0, points, 1


def check_result(result, rules):
    cards = [card for hand in result.hands.values() for card in hand.cards]
    assert len(cards) == len(set(cards))
    assert sum(result.deltas) == 0
    bets = [bet for bet in result.stakes if bet]
    assert sum(map(sum, bets)) <= (rules.table_limit or 1000)
    assert all(max(bet) <= rules.max_stake and bet.count(0) >= 3 * rules.one_card for bet in bets)
    for seat, stakes in enumerate(result.stakes):
        won = 0
        for hand, stake in zip("ABCD", stakes or (0, 0, 0, 0), strict=True):
            met = result.hands["dealer"].cards[: 2 if hand in result.split_off else 3]
            theirs = plain_strength(met, True, rules)
            ours = plain_strength(result.hands[hand].cards, False, rules) if stake else theirs
            if ours[2] and theirs[2] and (ours != theirs or rules.ties == "dealer"):
                won += stake * (ours[2] if ours > theirs else -theirs[2])
        assert seat == result.dealer or result.deltas[seat] == won
    for move in [move for move in result.moves if move.hand]:
        held = result.hands[move.hand].cards
        yaku, points, _ = plain_strength(held[:2], move.hand == "dealer", rules)
        must_draw = not yaku and points <= 3 and rules.must_draw_low
        must_stand = not yaku and points >= 7 and not rules.may_draw_high
        must_stand &= not (rules.pair_may_draw and len(set(ranks(held[:2]))) == 1)
        assert (move.by == "rule") == (must_draw or must_stand)
        assert move.by != "rule" or (len(held) == 3) == must_draw


@pytest.mark.parametrize("index", range(len(RULE_SETS)))
def test_random_matches_keep_every_rule(index):
    rules, seats = RULE_SETS[index], 2 + index % 9

    def deal(rng):
        # Half the decks put ranks on top with which yaku are common.
        likely = [card for card in range(DECK_SIZE) if card // 4 + 1 in (1, 4, 6, 10)]
        top = likely if rng.random() < 0.5 else range(DECK_SIZE)
        return Deal(tuple(rng.sample(top, len(top))))

    steps = list(playout(rules, seats, 3, index, deal=deal))
    results = [event for _, event in steps if isinstance(event, RoundSettled)]
    for result in results:
        check_result(result, rules)
    assert sorted(result.dealer for result in results) == sorted([*range(seats)] * 3)
    assert sum(steps[-1][0].scores) == 30 * seats
