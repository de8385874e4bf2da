"""Frames of crowd play, in which spectators back a card too."""

from typing import TypeAlias

from msgspec import Struct

from oichokabu.game.cards import Card, Hand
from oichokabu.game.hands import HandValue
from oichokabu.wire.frames import Frame


class Picked(Frame, frozen=True, tag="picked"):
    """Your pick is stored, under this name. It is told again after a snapshot."""

    round: int
    hand: Hand
    name: str


class CrowdPicks(Frame, frozen=True, tag="crowd"):
    """How many have picked A to D."""

    round: int
    picks: tuple[int, ...]


class CrowdScore(Struct, frozen=True):
    name: str
    score: int


class CrowdRank(CrowdScore, frozen=True):
    rank: int


class CrowdResult(Frame, frozen=True, tag="crowd_result"):
    """`pays` is what a point on A to D brought. `players` have picked in this match."""

    round: int
    pays: tuple[int, ...]
    hands: dict[Hand, tuple[Card, ...]]
    values: dict[Hand, HandValue]
    top: tuple[CrowdScore, ...]
    players: int
    you: CrowdRank | None


CrowdFrame: TypeAlias = Picked | CrowdPicks | CrowdResult
