"""The full state of a match, secrets included. Viewers get `game.view` instead."""

from functools import cache

from msgspec import Struct

from oichokabu.game.cards import FIELD_HANDS, HANDS, Card, Hand
from oichokabu.game.deal import Deal
from oichokabu.game.moves import Ask, MoveMade, Stakes
from oichokabu.game.rules import Rules

_PLACE = {hand: place for place, hand in enumerate(HANDS)}


@cache
def _betting_order(dealer: int, seats: int) -> tuple[int, ...]:
    return tuple((dealer + step) % seats for step in range(1, seats))


class Round(Struct, frozen=True, gc=False):
    number: int
    dealer: int
    deal: Deal
    stakes: tuple[Stakes | None, ...]
    sizes: dict[Hand, int]
    moves: tuple[MoveMade, ...]
    ask: Ask | None

    @property
    def settled(self) -> bool:
        return self.ask is None

    @property
    def field(self) -> tuple[Card, ...]:
        return self.deal.deck[: len(FIELD_HANDS)]

    def cards(self, hand: Hand) -> tuple[Card, ...]:
        # Each hand has fixed places in the deck, so no bet or choice changes who gets which card.
        return self.deal.deck[_PLACE[hand] :: len(HANDS)][: self.sizes[hand]]

    def backers(self, hand: Hand) -> tuple[int, ...]:
        """The seats with a stake on a field hand, counting from the dealer."""
        place, backers = _PLACE[hand], []
        for seat in _betting_order(self.dealer, len(self.stakes)):
            if (bet := self.stakes[seat]) and bet[place]:
                backers.append(seat)
        return tuple(backers)

    def decider(self, hand: Hand) -> int:
        return self.dealer if hand == "dealer" else self.backers(hand)[0]


class Match(Struct, frozen=True, gc=False):
    rules: Rules
    rounds: int
    scores: tuple[int, ...]
    round: Round

    @property
    def finished(self) -> bool:
        return self.round.settled and self.round.number == self.rounds

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)
