"""A round that the end of the match cut short. Its secret stays hidden, and with it its deck."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from oichokabu.game.cards import DECK_SIZE, Hand
from oichokabu.game.state import Match
from oichokabu.records.cursor import EventCursor

_Card: TypeAlias = Annotated[int, Meta(ge=0, lt=DECK_SIZE)]


class _Dealt(Struct, frozen=True):
    dealer: int
    field: tuple[_Card, _Card, _Card, _Card]


class _Shown(Struct, frozen=True):
    card: _Card | None = None
    hand: Hand = "dealer"
    position: int = 1


def check_void_round(cursor: EventCursor, before: Match | None) -> None:
    """All that can be known: whose deal it is, and that the cards shown fit into one deck."""
    dealt, seats = cursor.read(_Dealt), len(cursor.players)
    dealer = (before.round.dealer + 1 if before else dealt.dealer) % seats
    cards = set(dealt.field)
    if len(cards) < len(dealt.field):
        cursor.fail("the field has a card twice")
    cursor.expect({"type": "round_started", "round": cursor.round, "dealer": dealer})
    while (kind := cursor.peek()["type"]) != "match_ended":
        if kind in ("round_started", "match_started"):
            cursor.fail("the round has no result, and yet play goes on")
        shown = cursor.read(_Shown)
        if shown.card in cards:
            cursor.fail(f"card {shown.card} is dealt twice")
        if shown.card is not None:
            cards.add(shown.card)
            if shown.position == 2 and shown.hand != "dealer":
                cursor.fail(f"the second card of hand {shown.hand} should be face down")
        cursor.expect({"type": kind})
