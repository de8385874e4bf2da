"""Positions in a compact notation: "4-1-10" is a hand of those ranks."""

from oichokabu.game.cards import DECK_SIZE, HANDS
from oichokabu.game.deal import Deal


def ranks_of(text):
    return tuple(int(rank) for rank in text.split("-"))


def stacked(**hands):
    """A deal that gives these hands their ranks in order, should they take that many cards."""
    left = list(range(DECK_SIZE))
    placed = {}
    for hand, text in hands.items():
        for position, rank in enumerate(ranks_of(text)):
            card = next(card for card in left if card // 4 + 1 == rank)
            left.remove(card)
            placed[HANDS.index(hand) + position * len(HANDS)] = card
    return Deal(tuple(placed[i] if i in placed else left.pop() for i in range(DECK_SIZE)))
