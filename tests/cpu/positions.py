"""Positions for the CPU's tests, reached by real play."""

from random import Random

from msgspec.structs import replace

from oichokabu.cpu.basic import easy
from oichokabu.game.cards import HANDS
from oichokabu.game.deal import Deal
from oichokabu.game.gate import situation
from oichokabu.game.moves import Bet, Decide, IllegalMove, backed_hands, check_bet
from oichokabu.game.play import next_round, play, start_match
from oichokabu.game.rules import Rules

STANDARD = Rules()
DRAW, STAND = Decide(draw=True), Decide(draw=False)


def bet(digits):
    """`bet("2001")` stakes 2 on A and 1 on D."""
    return Bet(tuple(map(int, digits)))


def deal(hands):
    """`"1-4 2 3 10 9-1"` gives the ranks of A to D and the dealer. Other places get spare cards."""
    spare = list(range(40))
    named = {}
    for place, hand in enumerate(hands.split()):
        for position, rank in enumerate(map(int, hand.split("-"))):
            card = next(card for card in spare if card // 4 + 1 == rank)
            spare.remove(card)
            named[place + position * len(HANDS)] = card
    return Deal(tuple(named[place] if place in named else spare.pop() for place in range(40)))


def position(hands, *moves, rules=STANDARD, scores=(30, 30), left=9, by="person"):
    """The match after `moves`, and the last event. Seat 0 deals, and `left` rounds follow."""
    match, events = start_match(rules, len(scores), 5, 0, deal(hands))
    match = replace(match, scores=scores, round=replace(match.round, number=match.rounds - left))
    for move in moves:
        match, events = play(match, move, by)
    return match, events[-1]


def seen(hands, *moves, **table):
    return situation(position(hands, *moves, **table)[0])


def shuffled(rng):
    return Deal(tuple(rng.sample(range(40), 40)))


def erratic(view, rng):
    if view.hand == "dealer" and view.rules.split_showdown and rng.random() < 0.5:
        backed = backed_hands(view.round.stakes)
        return Decide(True, tuple(sorted(rng.sample(backed, rng.randrange(len(backed))))))
    if view.ask == "decide":
        return Decide(rng.random() < 0.5) if rng.random() < 0.3 else easy(view, rng)
    stakes = tuple(rng.choice((0, 0, 1, 2, view.rules.max_stake)) for _ in range(4))
    try:
        check_bet(stakes, view.limits, view.rules)
    except IllegalMove:
        return easy(view, rng)
    return Bet(stakes)


def playout(rules, seats, laps, seed, policy=erratic, deal=shuffled):
    """Each step of a match: its state, and the last event."""
    rng = Random(seed)
    match, events = start_match(rules, seats, laps, rng.randrange(seats), deal(rng))
    yield match, events[-1]
    while not match.finished:
        if match.round.ask:
            match, events = play(match, policy(situation(match), rng), "person")
        else:
            match, events = next_round(match, deal(rng))
        yield match, events[-1]


def open_turns(*arguments, **options):
    return [match for match, _ in playout(*arguments, **options) if match.round.ask]


def results(*arguments, **options):
    return [event for match, event in playout(*arguments, **options) if match.round.is_over]
