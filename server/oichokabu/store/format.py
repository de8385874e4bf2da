"""What is stored for a room, as JSON in the fields of one hash. See docs/architecture.md."""

from typing import NamedTuple, TypeAlias, TypeVar

from msgspec import DecodeError, Struct, json

from oichokabu.game.events import RoundSettled
from oichokabu.room.state import Millis, NodeId, Room, RoomEvent
from oichokabu.wire.events import Said

FORMAT = 1
RECENT_CHANGES = 64

Revision: TypeAlias = str
"""`<seq>:<random>`. After a failover the number alone can come round again."""

Headcounts: TypeAlias = dict[NodeId, int]
"""How many spectators each node holds."""

T = TypeVar("T")


class RoomUnreadable(Exception):
    """The stored room is damaged, or in a newer release's format. It is left as it is."""


class Saved(Struct, frozen=True):
    """The room as of one revision. `history` counts the latest match's recorded changes."""

    seq: int
    revision: Revision
    room: Room
    history: int
    expires: Millis


class Change(Struct, frozen=True):
    """The events of one commit, secrets included."""

    seq: int
    revision: Revision
    parent: Revision
    at: Millis
    events: list[RoomEvent]


encode = json.Encoder().encode
SAVED = json.Decoder(Saved)
CHANGE = json.Decoder(Change)
RESULT = json.Decoder(RoundSettled)
CHAT = json.Decoder(tuple[Said, ...])
COUNT = json.Decoder(int)
HEADCOUNTS: json.Decoder[Headcounts] = json.Decoder(Headcounts)


def decode(decoder: "json.Decoder[T]", stored: bytes | None) -> T:
    try:
        return decoder.decode(stored or b"")
    except (DecodeError, UnicodeDecodeError) as error:
        raise RoomUnreadable(f"damaged: {type(error).__name__}") from None


def require_known_format(stored: bytes | None) -> None:
    if stored != b"%d" % FORMAT:
        raise RoomUnreadable(f"format {stored!r:.20}, and this release reads {FORMAT}")


class ChangeNews(NamedTuple):
    """Still encoded: a node often has the change already, and then needs only its revision."""

    revision: Revision
    parent: Revision
    change: bytes
    state: bytes

    def decoded(self) -> tuple[Change, Saved]:
        return decode(CHANGE, self.change), decode(SAVED, self.state)


class HeadcountNews(NamedTuple):
    head: Revision
    headcounts: Headcounts


def parse_news(message: bytes) -> ChangeNews | HeadcountNews | None:
    """What a script published on a room's channel. None for another release's news."""
    try:
        kind, version, *parts = message.split(b"\n")
        require_known_format(version)
        if kind == b"crowd":
            return HeadcountNews(parts[0].decode(), decode(HEADCOUNTS, parts[1]))
        revision, parent, change, state = parts
        return ChangeNews(revision.decode(), parent.decode(), change, state)
    except (RoomUnreadable, ValueError, IndexError):
        return None
