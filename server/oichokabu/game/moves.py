"""What a turn asks, and the moves that answer it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.cards import Hand

Stakes: TypeAlias = tuple[int, int, int, int]
AskKind: TypeAlias = Literal["bet", "decide"]

Mover: TypeAlias = Literal["person", "cpu", "timeout", "cover", "rule"]
"""Who moved for a seat: its person, its CPU, a CPU standing in after a time-out or for a covered
person, or the rules, where they leave no choice."""


class Ask(Struct, frozen=True, gc=False):
    seat: int
    kind: AskKind
    hand: Hand | None


class Bet(Struct, frozen=True, gc=False):
    stakes: Stakes


class Decide(Struct, frozen=True, gc=False):
    draw: bool


Move: TypeAlias = Bet | Decide


class MoveMade(Struct, frozen=True, gc=False):
    """A bet (`hand` is null) or a settled third card."""

    seat: int
    hand: Hand | None
    by: Mover


class IllegalMove(ValueError):
    """The move does not answer the open turn, or breaks the limits on stakes."""
