"""Holds a recorded round's seal and secret to the chain of commitments."""

from msgspec import Struct

from oichokabu.game.deal import Seal, digest
from oichokabu.records.cursor import EventCursor


class _Sealed(Struct, frozen=True):
    seal: Seal


def read_seal(cursor: EventCursor, commitment: str) -> Seal:
    """`commitment` is the match's in round 1, and later the previous round's secret."""
    cursor.peek("round_started")
    seal = cursor.read(_Sealed).seal
    if seal.commitment != commitment:
        before = "the match's commitment" if cursor.round == 1 else "the previous round's secret"
        cursor.fail(f"the chain is broken: the seal does not carry {before}")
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
        cursor.fail("the chain is broken: the round's secret does not hash to its commitment")
    return secret
