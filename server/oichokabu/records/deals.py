"""Checks a recorded round's deal against the chain of commitments, as far as it was revealed."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from oichokabu.game.cards import DECK_SIZE, Hand
from oichokabu.game.deal import Seal, digest
from oichokabu.game.state import Match
from oichokabu.records.cursor import EventCursor
from oichokabu.wire.replay import Flaw

_Card: TypeAlias = Annotated[int, Meta(ge=0, lt=DECK_SIZE)]


class _Dealt(Struct, frozen=True):
    dealer: int
    field: tuple[_Card, _Card, _Card, _Card]


class _Shown(Struct, frozen=True):
    card: _Card | None = None
    hand: Hand = "dealer"
    position: int = 1


class _Sealed(Struct, frozen=True):
    seal: Seal


def read_seal(cursor: EventCursor, commitment: str) -> Seal:
    """`commitment` is the match's in round 1, and later the previous round's secret."""
    cursor.peek("round_started")
    seal = cursor.read(_Sealed).seal
    if seal.commitment != commitment:
        before = "the match's commitment" if cursor.round == 1 else "the previous round's secret"
        cursor.fail(Flaw(f"the chain is broken: the seal does not carry {before}", None, "chain"))
    people = [seat for seat, player in enumerate(cursor.players) if player.kind == "human"]
    for added in seal.entropy:
        if added.seat not in people:
            cursor.fail(f"the seal has randomness from seat {added.seat}, where no person sits")
        if not added.value or added.value.strip("0123456789abcdef"):
            cursor.fail(f"the randomness from seat {added.seat} is not hexadecimal")
    return seal


def read_secret(cursor: EventCursor, seal: Seal) -> str:
    secret = (cursor.result_ahead() or {}).get("secret")
    if not isinstance(secret, str) or not secret.isascii() or digest(secret) != seal.commitment:
        problem = "the chain is broken: the round's secret does not hash to its commitment"
        cursor.fail(Flaw(problem, None, "chain"))
    return secret


def check_void_round(cursor: EventCursor, before: Match | None) -> None:
    """The match ended in this round, so its deck stays secret.

    We can check only who deals, and that the cards shown could have come from one deck.
    """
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
