"""A match's record, and how it is written."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from oichokabu.game.events import OpenEvent, kinds_in
from oichokabu.room.gate import ONLOOKERS, seen_events
from oichokabu.room.state import Millis, RoomEvent
from oichokabu.wire.events import (
    MatchEnded,
    MatchStarted,
    SeatLeft,
    SeatRenamed,
    SeatTaken,
    TurnStarted,
)

FORMAT = "oichokabu-record"
VERSION = 2
"""The newest version. A match is written as version 1 if possible, for older releases to read."""
_SEATS_IN_VERSION_1 = 6

RecordedEvent = (
    MatchStarted | OpenEvent | TurnStarted | SeatTaken | SeatLeft | SeatRenamed | MatchEnded
)
_RECORDED = kinds_in(RecordedEvent)
_NAMING = kinds_in(SeatTaken | SeatRenamed)


class Record(Struct, frozen=True):
    """A finished match as the watch link showed it, from `match_started` to `match_ended`."""

    format: str
    version: int
    match: int
    ended_at: datetime
    events: list[RecordedEvent]


def make_record(match: int, history: Iterable[RoomEvent], ended_at: Millis) -> Record:
    """`history` may hold secrets, and what came just before and after the match."""
    seen: list[Any] = [
        event for event in seen_events(history, ONLOOKERS) if type(event) in _RECORDED
    ]
    kinds = list(map(type, seen))
    events = seen[kinds.index(MatchStarted) : kinds.index(MatchEnded) + 1]
    start = next(event for event in events if isinstance(event, MatchStarted))
    events[-1:-1] = _renames_left_out(start, events)
    version = 2 if start.rules.has_house_rule or len(start.players) > _SEATS_IN_VERSION_1 else 1
    return Record(FORMAT, version, match, datetime.fromtimestamp(ended_at // 1000, UTC), events)


def _renames_left_out(start: MatchStarted, events: list[Any]) -> list[SeatRenamed]:
    """A history keeps only its first renames. These make the names agree with `match_ended`."""
    names = [player.name for player in start.players]
    for event in events:
        if type(event) in _NAMING:
            names[event.seat] = event.name
    at_the_end = enumerate(player.name for player in events[-1].players)
    return [SeatRenamed(seat, name) for seat, name in at_the_end if name != names[seat]]


def encode_record(record: Record) -> bytes:
    """JSON with an event on each line, so that people can read and compare records."""
    head, _, _ = json.encode(replace(record, events=[])).partition(b'"events":')
    lines = json.Encoder().encode_lines(record.events).rstrip().replace(b"\n", b",\n")
    return b'%b"events":[\n%b\n]}\n' % (head, lines)
