"""The full state of a match, secrets included. Viewers get `game.view` instead."""

from functools import cache
from itertools import compress

from msgspec import Struct

from oichokabu.game.cards import FIELD_HANDS, PLACES, Card, Hand
from oichokabu.game.deal import Deal
from oichokabu.game.moves import Ask, Limits, MoveMade, Stakes, bet_limits
from oichokabu.game.rules import Rules


@cache
def betting_order(dealer: int, seats: int) -> tuple[int, ...]:
    return tuple((dealer + step) % seats for step in range(1, seats))


class Round(Struct, frozen=True, gc=False, omit_defaults=True):
    """`split_off` has the hands that meet the dealer's first two cards only."""

    number: int
    dealer: int
    deal: Deal
    stakes: tuple[Stakes | None, ...]
    sizes: dict[Hand, int]
    moves: tuple[MoveMade, ...]
    ask: Ask | None
    split_off: tuple[Hand, ...] = ()

    @property
    def is_over(self) -> bool:
        return self.ask is None

    @property
    def field(self) -> tuple[Card, ...]:
        return self.deal.deck[: len(FIELD_HANDS)]

    def cards(self, hand: Hand) -> tuple[Card, ...]:
        return self.deal.deck[PLACES[hand][self.sizes[hand]]]

    def backers(self) -> dict[Hand, tuple[int, ...]]:
        """For each field hand, the seats with a stake on it, counting from the dealer."""
        backers: dict[Hand, tuple[int, ...]] = dict.fromkeys(FIELD_HANDS, ())
        for seat in betting_order(self.dealer, len(self.stakes)):
            for hand in compress(FIELD_HANDS, self.stakes[seat] or ()):
                backers[hand] += (seat,)
        return backers


class Match(Struct, frozen=True, gc=False):
    rules: Rules
    rounds: int
    scores: tuple[int, ...]
    round: Round

    @property
    def finished(self) -> bool:
        return self.round.is_over and self.round.number == self.rounds

    @property
    def limits(self) -> Limits:
        """The limits on the next bet. They are the same for every seat that has yet to bet."""
        return bet_limits(self.rules, self.round.stakes)

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)
