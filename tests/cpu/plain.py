"""A slow, plain enumeration, card by card, that shares no arithmetic with `oichokabu.cpu`."""

from collections import Counter
from functools import cache

from oichokabu.game.cards import FIELD_HANDS, rank
from oichokabu.game.hands import compare, third_card, value_of


def deck_without(seen):
    gone = Counter(seen)
    return tuple(4 - gone[rank] for rank in range(1, 11))


def next_card(deck):
    for index, count in enumerate(deck):
        if count:
            yield index + 1, count / sum(deck), (*deck[:index], count - 1, *deck[index + 1 :])


def draws(cards, side, rules):
    held = value_of(cards, side, rules)
    return not held.yaku and held.points <= 5


def finish(cards, side, deck, rules):
    """Each way that a hand ends under the basic strategy: its cards, chance and the deck left."""
    if len(cards) == 3 or (len(cards) == 2 and not draws(cards, side, rules)):
        yield cards, 1.0, deck
        return
    for card, chance, rest in next_card(deck):
        for whole, later, left in finish((*cards, card), side, rest, rules):
            yield whole, chance * later, left


@cache
def dealer_values(deck, rules):
    values = Counter()
    for cards, chance, _ in finish((), "dealer", deck, rules):
        values[value_of(cards, "dealer", rules)] += chance
    return values


def against_dealer(hands, rules):
    """The chance of each payout, for weighted ways that a player's hand ends."""
    pays = Counter()
    for cards, chance, deck in hands:
        ours = value_of(cards, "player", rules)
        for theirs, later in dealer_values(deck, rules).items():
            pays[compare(ours, theirs, rules).pays] += chance * later
    return {pay: chance / pays.total() for pay, chance in pays.items() if chance}


def after_choice(cards, draw, deck):
    if not draw:
        return [(cards, 1.0, deck)]
    return [((*cards, card), chance, rest) for card, chance, rest in next_card(deck)]


def hidden_hands(view, slip):
    """Each way to fill the hidden second cards of finished hands: hands, weight and deck left."""
    shown = view.round.hands
    deck = deck_without(rank(c) for cards in shown.values() for c in cards if c is not None)
    worlds = [({}, 1.0, deck)]
    for move in view.round.moves:
        if move.hand in FIELD_HANDS and shown[move.hand][1] is None:
            worlds = [
                ({**hands, move.hand: cards}, weight * chance * fit, rest)
                for hands, weight, deck in worlds
                for second, chance, rest in next_card(deck)
                for cards in [tuple(second if c is None else rank(c) for c in shown[move.hand])]
                if (fit := _fit(cards, move.by, view.rules, slip))
            ]
    return worlds


def _fit(cards, by, rules, slip):
    verdict, drew = third_card(cards[:2], "player", rules), len(cards) == 3
    if by == "rule":
        return verdict == ("must_draw" if drew else "must_stand")
    if verdict != "choice":
        return 0
    return 1 - slip if draws(cards[:2], "player", rules) == drew else slip
