"""Turns a changed room into the next revision, and into the fields that store it."""

from random import getrandbits

from msgspec import Struct

from oichokabu.game.events import GameEvent, kinds_in
from oichokabu.room.archive import ARCHIVED_KINDS, Archive
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.store.format import Change, Fields, Revision, Saved, chat_fields, room_fields
from oichokabu.store.keys import crowd_key, room_key, watch_key
from oichokabu.wire.events import MatchEnded, PersonRemoved, SeatRenamed, SeatTaken
from oichokabu.wire.view import CHAT_KEPT

DAY_MS = 86_400_000
# Moving the expiry is three more writes, so it waits until it is this far out of date.
_EXPIRY_SLACK_MS = 60_000
# A rematch's crowd takes its names from the last one's.
_LAST_CROWD_MS = 600_000

_MAKES_HISTORY = kinds_in(GameEvent | MatchEnded | SeatTaken | SeatRenamed)


class Commit(Struct, frozen=True):
    """`lifetimes` has the keys whose expiry moves."""

    saved: Saved
    change: Change
    archive: Archive
    history_field: str
    fields: Fields
    lifetimes: dict[str, Millis]


def first_revision(room: Room, now: Millis, lifetime: Millis) -> Saved:
    return Saved(0, _revision(0), room, 0, now + min(lifetime, DAY_MS))


def next_revision(
    parent: Saved,
    archive: Archive,
    room: Room,
    events: list[RoomEvent],
    now: Millis,
    lifetime: Millis,
) -> Commit:
    before, kinds = parent.room, set(map(type, events))
    seq, history, history_field = parent.seq + 1, parent.history, ""
    if (room.match or before.match) and not kinds.isdisjoint(_MAKES_HISTORY):
        history = 1 if room.match_number != before.match_number else history + 1
        history_field = f"history:{room.match_number}:{history}"
    lifetimes = _lifetimes(parent, room, now, lifetime)
    expires = now + lifetimes[room_key(room.code)] if lifetimes else parent.expires
    saved = Saved(seq, _revision(seq), room, history, expires)
    fields = room_fields(saved, before)
    if room.crowd_rules and room.picking != before.picking:
        fields += "picking", b"%d:%d" % (room.match_number, room.picking) if room.picking else b""
    if MatchEnded in kinds:
        fields += f"finished:{room.match_number}", b"%d" % history
    if not kinds.isdisjoint(ARCHIVED_KINDS):
        said, archive = archive.said, archive.after(events)
        if lines := CHAT_KEPT if PersonRemoved in kinds else archive.said - said:
            fields += chat_fields(archive, lines)
    change = Change(seq, saved.revision, parent.revision, now, events)
    return Commit(saved, change, archive, history_field, fields, lifetimes)


def _lifetimes(parent: Saved, room: Room, now: Millis, longest: Millis) -> dict[str, Millis]:
    match, lifetime = room.match_number, longest if room.match_number else min(longest, DAY_MS)
    crowd_ends = parent.room.crowd_rules and match != parent.room.match_number
    drift = abs(now + lifetime - parent.expires)
    if drift <= min(_EXPIRY_SLACK_MS, longest // 100) and not crowd_ends:
        return {}
    keys = room_key(room.code), watch_key(room.watch_code), crowd_key(room.code, match)
    lifetimes = dict.fromkeys(keys, lifetime)
    if crowd_ends:
        lifetimes[crowd_key(room.code, match - 1)] = min(lifetime, _LAST_CROWD_MS)
    return lifetimes


def _revision(seq: int) -> Revision:
    return f"{seq}:{getrandbits(64):x}"
