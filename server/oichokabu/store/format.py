"""What is stored for a room, as MessagePack in the fields of one hash. See docs/architecture.md."""

import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from msgspec import DecodeError, Raw, Struct, json, msgpack
from msgspec.structs import replace

from oichokabu.game.cards import Hand
from oichokabu.game.moves import Ask, MoveMade, Stakes
from oichokabu.game.state import Match
from oichokabu.room.archive import Archive
from oichokabu.room.state import HostWait, Millis, NodeId, Room, RoomEvent, Seat
from oichokabu.wire.events import Said
from oichokabu.wire.view import CHAT_KEPT

FORMAT = 3
RECENT_CHANGES = 64
PARTS = ("room", "seats", "match")
"""The fields that hold a room, besides `state`. Each is written only when it changes."""
CHAT_FIELDS = [f"chat:{place}" for place in range(CHAT_KEPT)]
RECENT_FIELDS = [f"recent:{place}" for place in range(RECENT_CHANGES)]
# Zipping runs on the event loop, so speed counts for more than the last bytes.
_ZLIB_LEVEL = 3

Revision: TypeAlias = str
"""`<seq>:<random>`. After a failover the number alone can come round again."""

Headcounts: TypeAlias = dict[NodeId, int]
"""How many spectators each node holds."""

Fields: TypeAlias = list[Any]
"""Field names alternating with their bytes, as HSET takes them."""

_Play: TypeAlias = tuple[
    tuple[Stakes | None, ...], dict[Hand, int], tuple[MoveMade, ...], Ask | None
]

T = TypeVar("T")


class RoomUnreadable(Exception):
    """The stored room is damaged, or in a newer release's format. It is left as it is."""


class Saved(Struct, frozen=True, gc=False):
    """The room as of one revision. `history` counts the latest match's recorded changes. `at` is
    when it was made, which formats 1 and 2 did not note."""

    seq: int
    revision: Revision
    room: Room
    history: int
    expires: Millis
    at: Millis | None = None


class Change(Struct, frozen=True, gc=False):
    """The events of one commit, secrets included."""

    seq: int
    revision: Revision
    parent: Revision
    at: Millis
    events: list[RoomEvent]


class _State(Struct, array_like=True, gc=False):
    """All that an ordinary move changes. Stored by position, so add fields only at the end."""

    seq: int
    revision: Revision
    history: int
    expires: Millis
    turn: int
    timers: dict[str, Millis]
    host_wait: HostWait | None
    play: _Play | None
    at: Millis | None = None


class _Record(Struct):
    events: list[RoomEvent]


encode = msgpack.Encoder().encode
SAID = msgpack.Decoder(Said)
CHANGES = msgpack.Decoder(list[bytes])
# Lua scripts write these two, so they are JSON.
COUNT = json.Decoder(int)
HEADCOUNTS: json.Decoder[Headcounts] = json.Decoder(Headcounts)
_STATE = msgpack.Decoder(_State)
_ROOM = msgpack.Decoder(Room)
_SEATS = msgpack.Decoder(tuple[Seat | None, ...])
_MATCH: msgpack.Decoder[Match | None] = msgpack.Decoder(Match | None)
_CHANGE, _CHANGE_IN_FORMAT_1 = msgpack.Decoder(Change), json.Decoder(Change)
_NEWS = msgpack.Decoder(dict[str, Raw])
_RECORD = json.Decoder(_Record)
_NOTHING: dict[Any, Any] = {}
_NO_PLAY: _Play = (), _NOTHING, (), None


def decode(decoder: "json.Decoder[T] | msgpack.Decoder[T]", stored: bytes | Raw | None) -> T:
    try:
        return decoder.decode(stored or b"")
    except (DecodeError, UnicodeDecodeError) as error:
        raise RoomUnreadable(f"damaged: {type(error).__name__}") from None


def decode_change(stored: bytes | None) -> Change:
    """A migrated room keeps its earlier changes as they were."""
    return decode(_CHANGE_IN_FORMAT_1 if stored and stored[:1] == b"{" else _CHANGE, stored)


def room_fields(saved: Saved) -> Fields:
    """Every field that holds the room."""
    head = saved.revision.encode()
    return ["head", head, "state", encode_state(saved), *changed_parts(saved.room, None)]


def encode_state(saved: Saved) -> bytes:
    room, match = saved.room, saved.room.match
    play = _play_in(match) if match else None
    state = _State(
        saved.seq,
        saved.revision,
        saved.history,
        saved.expires,
        room.turn,
        room.timers,
        room.host_wait,
        play,
        saved.at,
    )
    return encode(state)


def changed_parts(room: Room, parent: Room | None) -> Fields:
    """The fields of those `PARTS` that differ from the parent's."""
    match = room.match
    fields: Fields = []
    if parent is None or _with_parts_of(parent, room) != parent:
        rest = replace(room, seats=(), match=None, turn=0, timers=_NOTHING, host_wait=None)
        fields += "room", encode(rest)
    if parent is None or room.seats != parent.seats:
        fields += "seats", encode(room.seats)
    if parent is None or not _same_deal(match, parent.match):
        fields += "match", encode(match and _with_play(match, _NO_PLAY))
    return fields


def decode_room(fields: Mapping[str, bytes | Raw | None], parent: Room | None = None) -> Saved:
    """A part that `fields` lacks is taken from the parent."""
    state = decode(_STATE, fields.get("state"))
    room = parent if parent and "room" not in fields else decode(_ROOM, fields.get("room"))
    seats = (
        parent.seats if parent and "seats" not in fields else decode(_SEATS, fields.get("seats"))
    )
    match = (
        parent.match if parent and "match" not in fields else decode(_MATCH, fields.get("match"))
    )
    if (match is None) != (state.play is None):
        raise RoomUnreadable("damaged: the state is not the match's")
    if match and state.play:
        match = _with_play(match, state.play)
    room = replace(
        room,
        seats=seats,
        match=match,
        turn=state.turn,
        timers=state.timers,
        host_wait=state.host_wait,
    )
    return Saved(state.seq, state.revision, room, state.history, state.expires, state.at)


def _with_parts_of(other: Room, room: Room) -> Room:
    return replace(
        room,
        seats=other.seats,
        match=other.match,
        turn=other.turn,
        timers=other.timers,
        host_wait=other.host_wait,
    )


def _play_in(match: Match) -> _Play:
    now = match.round
    return now.stakes, now.sizes, now.moves, now.ask


def _with_play(match: Match, play: _Play) -> Match:
    stakes, sizes, moves, ask = play
    return replace(
        match, round=replace(match.round, stakes=stakes, sizes=sizes, moves=moves, ask=ask)
    )


def _same_deal(match: Match | None, before: Match | None) -> bool:
    """Whether they differ in nothing but the round's play."""
    return (_with_play(match, _play_in(before)) if match and before else match) == before


def chat_fields(archive: Archive, lines: int) -> Fields:
    """The fields for the last `lines` places of the chat's ring. A place without a line is
    empty."""
    fields: Fields = ["said", b"%d" % archive.said]
    for back in range(1, min(lines, archive.said, CHAT_KEPT) + 1):
        line = encode(archive.chat[-back]) if back <= len(archive.chat) else b""
        fields += CHAT_FIELDS[(archive.said - back) % CHAT_KEPT], line
    return fields


def zipped(content: bytes) -> bytes:
    return zlib.compress(content, _ZLIB_LEVEL)


def unzipped(stored: bytes) -> bytes:
    try:
        return zlib.decompress(stored)
    except zlib.error:
        raise RoomUnreadable("damaged: a record or a history") from None


def events_in(record: bytes) -> list[RoomEvent]:
    return decode(_RECORD, record).events


def require_known_format(stored: bytes | None) -> None:
    if stored != b"%d" % FORMAT:
        raise RoomUnreadable(f"format {stored!r:.20}, and this release reads {FORMAT}")


class ChangeNews(NamedTuple):
    """Another node's change. It is kept encoded, because a node often has the change already and
    then needs only its revision."""

    revision: Revision
    parent: Revision
    fields: bytes

    def decoded(self, parent: Room) -> tuple[Change, Saved]:
        fields = decode(_NEWS, self.fields)
        return decode(_CHANGE, fields.get("change")), decode_room(fields, parent)


class HeadcountNews(NamedTuple):
    head: Revision
    headcounts: Headcounts


def parse_news(message: bytes) -> ChangeNews | HeadcountNews | None:
    """What a script published on a room's channel. None for another release's news."""
    try:
        kind, version, revision, rest = message.split(b"\n", 3)
        require_known_format(version)
        if kind == b"spectators":
            return HeadcountNews(revision.decode(), decode(HEADCOUNTS, rest))
        parent, fields = rest.split(b"\n", 1)
        return ChangeNews(revision.decode(), parent.decode(), fields)
    except (RoomUnreadable, ValueError):
        return None
