"""Cards, and the hands that they are dealt to."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, TypeAlias

Card: TypeAlias = int
"""0 to 39. `card % 4` picks the suit or picture, which never matters to the rules."""

Hand: TypeAlias = Literal["A", "B", "C", "D", "dealer"]
Side: TypeAlias = Literal["player", "dealer"]

DECK_SIZE = 40
FIELD_HANDS: tuple[Hand, ...] = ("A", "B", "C", "D")
HANDS: tuple[Hand, ...] = (*FIELD_HANDS, "dealer")

PLACES = {
    hand: [slice(first, size * len(HANDS), len(HANDS)) for size in range(4)]
    for first, hand in enumerate(HANDS)
}
"""`PLACES[hand][size]` is where that hand's cards lie in the deck. The places are fixed, so no
player's choice changes who gets which card."""


def side_of(hand: Hand) -> Side:
    return "dealer" if hand == "dealer" else "player"


@lru_cache(DECK_SIZE)
def rank(card: Card) -> int:
    return card // 4 + 1


def ranks(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(map(rank, cards))
