from random import Random

import pytest

from oichokabu.game.cards import DECK_SIZE, ranks
from oichokabu.game.deal import Deal
from oichokabu.game.events import RoundSettled
from oichokabu.game.gate import seen_event, seen_round
from oichokabu.game.moves import Ask, Bet, Decide, IllegalMove
from oichokabu.game.play import next_round, play, start_match
from oichokabu.game.rules import Rules
from tests.support.cards import stacked
from tests.support.rules import RULE_SETS

DEAL = stacked(A="2-3-4", B="1-1-1", C="3-5-9", dealer="2-4-10")


def after(*moves, dealer=1):
    match, _ = start_match(Rules(), seats=4, laps=1, dealer=dealer, deal=DEAL)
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


def plain_strength(cards, is_dealer, rules):
    """The rules written out a second time, as (rank of yaku, points, multiplier)."""
    held = sorted(ranks(cards))
    points = sum(held) % 10
    if rules.arashi and held == [held[0]] * 3:
        return 3, points, 5 if held[0] == 3 else 3
    if rules.kuppin and is_dealer and held == [1, 9]:
        return 2, points, 1
    if held == [1, 4] and rules.shippin == ("dealer" if is_dealer else "player"):
        return 1, points, 1
    return 0, points, 1


def check_result(result, rules):
    cards = [card for hand in result.hands.values() for card in hand.cards]
    assert len(cards) == len(set(cards))
    assert sum(result.deltas) == 0
    theirs = plain_strength(result.hands["dealer"].cards, True, rules)
    for seat, stakes in enumerate(result.stakes):
        won = 0
        for hand, stake in zip("ABCD", stakes or (0, 0, 0, 0), strict=True):
            ours = plain_strength(result.hands[hand].cards, False, rules) if stake else theirs
            tie = -1 if rules.ties == "dealer" else 0
            won += stake * (tie if ours == theirs else ours[2] if ours > theirs else -theirs[2])
        assert seat == result.dealer or result.deltas[seat] == won
    for move in [move for move in result.moves if move.hand]:
        held = result.hands[move.hand].cards
        yaku, points, _ = plain_strength(held[:2], move.hand == "dealer", rules)
        must_draw = not yaku and points <= 3 and rules.must_draw_low
        must_stand = not yaku and points >= 7 and not rules.may_draw_high
        assert (move.by == "rule") == (must_draw or must_stand)
        assert move.by != "rule" or (len(held) == 3) == must_draw


@pytest.mark.parametrize("index", range(len(RULE_SETS)))
def test_random_matches_keep_every_rule(index):
    rules, rng, seats = RULE_SETS[index], Random(index), 2 + index % 5

    def deal():
        # Half the decks put low ranks on top, where yaku are common.
        top = rng.choice([DECK_SIZE, 16])
        return Deal((*rng.sample(range(top), top), *range(top, DECK_SIZE)))

    match, _ = start_match(rules, seats, 5, rng.randrange(seats), deal())
    results = []
    while not match.finished:
        if match.round.settled:
            match, _ = next_round(match, deal())
        stakes = rng.sample([rng.randint(1, 3), rng.randint(0, 3), rng.randint(0, 3), 0], 4)
        move = Decide(rng.random() < 0.5) if match.round.ask.hand else Bet(tuple(stakes))
        match, events = play(match, move, "cpu")
        results += [event for event in events if isinstance(event, RoundSettled)]
    for result in results:
        check_result(result, rules)
    assert sorted(result.dealer for result in results) == sorted([*range(seats)] * 5)
    assert sum(match.scores) == 30 * seats
