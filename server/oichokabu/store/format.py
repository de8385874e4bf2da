"""What is stored for a room, as JSON in the fields of one hash. See docs/architecture.md."""

from typing import TypeAlias, TypeVar

from msgspec import DecodeError, Struct, json

from oichokabu.game.events import RoundSettled
from oichokabu.room.state import Millis, NodeId, Room, RoomEvent
from oichokabu.wire.events import Said

FORMAT = 1
RECENT_CHANGES = 64

Revision: TypeAlias = str
"""`<seq>:<random>`. After a failover the number alone can come round again."""

Crowd: TypeAlias = dict[NodeId, int]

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
CROWD: json.Decoder[Crowd] = json.Decoder(Crowd)


def decode(decoder: "json.Decoder[T]", stored: bytes | None) -> T:
    try:
        return decoder.decode(stored or b"")
    except (DecodeError, UnicodeDecodeError) as error:
        raise RoomUnreadable(f"damaged: {type(error).__name__}") from None


def require_known_format(stored: bytes | None) -> None:
    if stored != b"%d" % FORMAT:
        raise RoomUnreadable(f"format {stored!r:.20}, and this release reads {FORMAT}")
