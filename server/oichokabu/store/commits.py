"""Turns a changed room into the next revision, and into the fields that store it."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from oichokabu.game.events import GameEvent, RoundSettled, kinds_in
from oichokabu.room.archive import ARCHIVED_KINDS, Archive
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.store.format import (
    Change,
    Fields,
    Revision,
    Saved,
    changed_parts,
    chat_fields,
    encode,
)
from oichokabu.store.keys import (
    contest_key,
    crowd_key,
    invitation_key,
    ranking_key,
    room_key,
    watch_key,
)
from oichokabu.wire.events import (
    HoldersChanged,
    InvitationChanged,
    MatchEnded,
    PersonRemoved,
    Said,
    SeatRenamed,
    SeatTaken,
    StandingsChanged,
    WaitingChanged,
)
from oichokabu.wire.view import CHAT_KEPT

DAY_MS = 86_400_000
# This generator is our own, because any code in the process may reseed the shared one.
_IDS = Random()
# Moving the expiry is three more writes, so it waits until it is this far out of date.
_EXPIRY_SLACK_MS = 60_000
# The last match's picks are kept this long, as a rematch's crowd takes its names from them.
_LAST_CROWD_MS = 600_000

# The rules limit how many of these events a match has. Nothing limits its renames, so its history
# takes only the first few.
_MAKES_HISTORY = kinds_in(GameEvent | MatchEnded | SeatTaken)
RENAMES_IN_HISTORY = 30
# These events hold people's text, so they can be large, and no record needs them.
_CAN_BE_LARGE = kinds_in(HoldersChanged | StandingsChanged | WaitingChanged | Said)
_LARGE_BYTES = 1500


class Score(Struct, frozen=True):
    """What a contest's table writes to its row, in the very commit that settles a round. So a score
    reaches the ranking exactly once, whichever node dies."""

    contest: str
    entry: str
    figures: str


class Commit(Struct, frozen=True, gc=False):
    """`kept` is what Redis keeps of the change. `fields` are written besides it, the head and the
    state. `lifetimes` has the keys whose expiry moves."""

    saved: Saved
    change: Change
    kept: Change
    archive: Archive
    history_field: str
    fields: Fields
    lifetimes: dict[str, Millis]
    ends_match: bool
    new_invitation: str | None
    score: Score | None


def first_revision(room: Room, now: Millis, lifetime: Millis) -> Saved:
    return Saved(0, _revision(0), room, 0, now + min(lifetime, DAY_MS), now)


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
    early_rename = SeatRenamed in kinds and room.renames <= RENAMES_IN_HISTORY
    if (room.match or before.match) and (early_rename or not kinds.isdisjoint(_MAKES_HISTORY)):
        history = 1 if room.match_number != before.match_number else history + 1
        history_field = f"history:{room.match_number}:{history}"
    lifetimes = _lifetimes(parent, room, now, lifetime)
    expires = now + lifetimes[room_key(room.code)] if lifetimes else parent.expires
    saved = Saved(seq, _revision(seq), room, history, expires, now)
    fields = changed_parts(room, before)
    if room.crowd_rules and room.picking != before.picking:
        fields += "picking", b"%d:%d" % (room.match_number, room.picking) if room.picking else b""
    if InvitationChanged in kinds:
        fields += "invitation", room.invitation.encode()
    if MatchEnded in kinds:
        fields += f"finished:{room.match_number}", b"%d" % history
    if not kinds.isdisjoint(ARCHIVED_KINDS):
        said, archive = archive.said, archive.after(events)
        if lines := CHAT_KEPT if PersonRemoved in kinds else archive.said - said:
            fields += chat_fields(archive, lines)
    change = Change(seq, saved.revision, parent.revision, now, events)
    kept = change if kinds.isdisjoint(_CAN_BE_LARGE) else _without_bulk(change)
    return Commit(
        saved,
        change,
        kept,
        archive,
        history_field,
        fields,
        lifetimes,
        ends_match=MatchEnded in kinds,
        new_invitation=room.invitation if InvitationChanged in kinds else None,
        score=_score(room, archive) if RoundSettled in kinds else None,
    )


def _score(room: Room, archive: Archive) -> Score | None:
    table, result = room.set_table, archive.results[-1]
    if not (table and table.contest and table.entry):
        return None
    return Score(table.contest, table.entry, f"{result.scores[0]}:{result.round}")


def _without_bulk(change: Change) -> Change:
    """Drops the large events from the stored copy of a change. Such a copy names no parent, so a
    node that missed the news cannot catch up from it, and sends snapshots instead."""
    if len(encode([e for e in change.events if type(e) in _CAN_BE_LARGE])) <= _LARGE_BYTES:
        return change
    return replace(
        change, parent="", events=[e for e in change.events if type(e) not in _CAN_BE_LARGE]
    )


def _lifetimes(parent: Saved, room: Room, now: Millis, longest: Millis) -> dict[str, Millis]:
    match, lifetime = room.match_number, longest if room.match_number else min(longest, DAY_MS)
    crowd_ends = parent.room.crowd_rules and match != parent.room.match_number
    keys_change = crowd_ends or room.invitations != parent.room.invitations
    drift = abs(now + lifetime - parent.expires)
    if drift <= min(_EXPIRY_SLACK_MS, longest // 100) and not keys_change:
        return {}
    keys = room_key(room.code), watch_key(room.watch_code), crowd_key(room.code, match)
    # A lifetime of 0 deletes the key of an invitation that the room no longer lists.
    lifetimes = dict.fromkeys(map(invitation_key, parent.room.invitations), 0)
    lifetimes |= dict.fromkeys([*keys, *map(invitation_key, room.invitations)], lifetime)
    if match and room.set_table and (contest := room.set_table.contest):
        lifetimes |= dict.fromkeys([contest_key(contest), ranking_key(contest)], lifetime)
    if crowd_ends:
        lifetimes[crowd_key(room.code, match - 1)] = min(lifetime, _LAST_CROWD_MS)
    return lifetimes


def _revision(seq: int) -> Revision:
    return f"{seq}:{_IDS.getrandbits(64):x}"
