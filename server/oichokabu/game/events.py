"""What happens in a round."""

from typing import TypeAlias, get_args

import msgspec
from msgspec import Struct

from oichokabu.game.cards import Card, Hand
from oichokabu.game.deal import Seal
from oichokabu.game.hands import HandValue, Outcome, Yaku
from oichokabu.game.moves import Limits, MoveMade, Mover, Stakes


class Event(Struct, frozen=True, gc=False, tag_field="type"):
    """A fact, named in JSON by its `type`."""


class RoundStarted(Event, frozen=True, tag="round_started", omit_defaults=True):
    """`limits` are those of the first seat to bet."""

    round: int
    dealer: int
    field: tuple[Card, ...]
    seal: Seal | None
    limits: Limits | None = None


class BetPlaced(Event, frozen=True, tag="bet_placed"):
    seat: int
    stakes: Stakes
    by: Mover


class CardDealt(Event, frozen=True, tag="card_dealt", omit_defaults=True):
    """`seat` decides for the hand. `value` is null unless the viewer sees all of its cards, and
    `by` is null for a second card. The hands in `settled` do not meet this card of the dealer."""

    hand: Hand
    position: int
    card: Card | None
    seat: int
    value: HandValue | None
    by: Mover | None
    split_off: tuple[Hand, ...] = msgspec.field(default=(), name="settled")


class HandStood(Event, frozen=True, tag="hand_stood"):
    hand: Hand
    seat: int
    by: Mover


class DealerRevealed(Event, frozen=True, tag="dealer_revealed"):
    card: Card


class ShownHand(Struct, frozen=True, gc=False):
    cards: tuple[Card, ...]
    points: int
    yaku: Yaku | None


class RoundSettled(Event, frozen=True, tag="round_settled", omit_defaults=True):
    """The whole round, face up: enough on its own to show, review or verify it.

    `gains` splits `deltas` by hand. The hands in `settled` met `settled_against`, the dealer's
    first two cards.
    """

    round: int
    hands: dict[Hand, ShownHand]
    deltas: tuple[int, ...]
    scores: tuple[int, ...]
    dealer: int
    field: tuple[Card, ...]
    stakes: tuple[Stakes | None, ...]
    outcomes: dict[Hand, Outcome]
    moves: tuple[MoveMade, ...]
    seal: Seal | None
    secret: str | None
    gains: dict[Hand, tuple[int, ...]] = {}
    split_off: tuple[Hand, ...] = msgspec.field(default=(), name="settled")
    split_off_against: ShownHand | None = msgspec.field(default=None, name="settled_against")


class DeckShuffled(Event, frozen=True, tag="deck_shuffled"):
    """It is stored in the history, and shown to nobody."""

    deck: tuple[Card, ...]


class FieldCardDealt(Event, frozen=True, tag="field_card_dealt"):
    """A card for a field hand, as its backers see it. `game.gate` hides part of it from others."""

    dealt: CardDealt
    backers: tuple[int, ...]


OpenEvent: TypeAlias = (
    RoundStarted | BetPlaced | CardDealt | HandStood | DealerRevealed | RoundSettled
)
SecretEvent: TypeAlias = DeckShuffled | FieldCardDealt
GameEvent: TypeAlias = OpenEvent | SecretEvent


def kinds_in(events: object) -> frozenset[type]:
    """A union's members. Looking a type up in them is many times quicker than `isinstance`."""
    return frozenset(get_args(events))
