"""Turns a changed room into the next revision, and into the fields that store it."""

from collections.abc import Sequence
from random import getrandbits

from msgspec import Struct

from oichokabu.game.events import GameEvent, RoundSettled, kinds_in
from oichokabu.room.archive import ARCHIVED_KINDS, Archive
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.store.format import Change, Revision, Saved, encode
from oichokabu.store.keys import crowd_key, room_key, watch_key
from oichokabu.store.pipeline import Argument
from oichokabu.wire.events import MatchEnded, MatchStarted, SeatRenamed, SeatTaken

DAY_MS = 86_400_000
# Moving the expiry is two more writes, so it waits until it is this far out of date.
_EXPIRY_SLACK_MS = 60_000
# A rematch's crowd takes its names from the last one's.
_LAST_CROWD_MS = 600_000

_MAKES_HISTORY = kinds_in(GameEvent | MatchEnded | SeatTaken | SeatRenamed)
_MAKES_FIELDS = ARCHIVED_KINDS | {MatchEnded}


class Commit(Struct, frozen=True):
    saved: Saved
    change: Change
    archive: Archive
    history_field: str
    other_fields: Sequence[Argument]
    expiries: dict[str, Millis]


def first_revision(room: Room, now: Millis, lifetime: Millis) -> Saved:
    return Saved(0, _revision(0), room, 0, _expiry(room, now, lifetime))


def next_revision(
    parent: Saved,
    archive: Archive,
    room: Room,
    events: list[RoomEvent],
    now: Millis,
    lifetime: Millis,
) -> Commit:
    kinds = set(map(type, events))
    seq, history, history_field = parent.seq + 1, parent.history, ""
    if (room.match or parent.room.match) and not kinds.isdisjoint(_MAKES_HISTORY):
        history = 1 if room.match_number != parent.room.match_number else history + 1
        history_field = f"history:{room.match_number}:{history}"
    expires = _expiry(room, now, lifetime)
    moves_expiry = abs(expires - parent.expires) > min(_EXPIRY_SLACK_MS, lifetime // 100)
    saved = Saved(seq, _revision(seq), room, history, expires if moves_expiry else parent.expires)
    change = Change(seq, saved.revision, parent.revision, now, events)
    expiries = _expiries(room, expires) if moves_expiry else {}
    if parent.room.crowd_rules and room.match_number != parent.room.match_number:
        expiries[crowd_key(room.code, parent.room.match_number)] = now + _LAST_CROWD_MS
    fields: list[Argument] = []
    if room.crowd_rules and room.picking != parent.room.picking:
        fields += ["picking", f"{room.match_number}:{room.picking}" if room.picking else ""]
    if kinds.isdisjoint(_MAKES_FIELDS):
        return Commit(saved, change, archive, history_field, fields, expiries)
    after = archive.after(events)
    fields += _archive_fields(saved, events)
    if after.chat is not archive.chat:
        fields += ["chat", encode(after.chat)]
    return Commit(saved, change, after, history_field, fields, expiries)


def _archive_fields(saved: Saved, events: list[RoomEvent]) -> list[Argument]:
    fields: list[Argument] = []
    for event in events:
        if type(event) is MatchStarted:
            fields += ["results", 0]
        elif type(event) is RoundSettled:
            fields += ["results", event.round, f"result:{event.round}", encode(event)]
        elif type(event) is MatchEnded:
            fields += [f"finished:{saved.room.match_number}", saved.history]
    return fields


def _expiries(room: Room, when: Millis) -> dict[str, Millis]:
    keys = room_key(room.code), watch_key(room.watch_code), crowd_key(room.code, room.match_number)
    return dict.fromkeys(keys, when)


def _expiry(room: Room, now: Millis, lifetime: Millis) -> Millis:
    return now + (lifetime if room.match_number else min(lifetime, DAY_MS))


def _revision(seq: int) -> Revision:
    return f"{seq}:{getrandbits(64):x}"
