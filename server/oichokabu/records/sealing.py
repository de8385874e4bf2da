"""Holds a recorded round's seal and secret to the chain of commitments."""

from msgspec import Struct

from oichokabu.game.deal import Seal, digest
from oichokabu.records.reel import Reel


class _Sealed(Struct, frozen=True):
    seal: Seal


def read_seal(reel: Reel, commitment: str) -> Seal:
    """`commitment` is the match's in round 1, and later the previous round's secret."""
    reel.peek("round_started")
    seal = reel.read(_Sealed).seal
    if seal.commitment != commitment:
        before = "the match's commitment" if reel.round == 1 else "the previous round's secret"
        reel.fail(f"the chain is broken: the seal does not carry {before}")
    people = [seat for seat, player in enumerate(reel.players) if player.kind == "human"]
    for added in seal.entropy:
        if added.seat not in people:
            reel.fail(f"the seal has randomness from seat {added.seat}, where no person sits")
        if not added.value or added.value.strip("0123456789abcdef"):
            reel.fail(f"the randomness from seat {added.seat} is not hexadecimal")
    return seal


def read_secret(reel: Reel, seal: Seal) -> str:
    secret = (reel.result_ahead() or {}).get("secret")
    if not isinstance(secret, str) or not secret.isascii() or digest(secret) != seal.commitment:
        reel.fail("the chain is broken: the round's secret does not hash to its commitment")
    return secret
