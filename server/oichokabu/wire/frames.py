"""Frames from the server to a client."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from oichokabu.game.cards import Hand
from oichokabu.game.moves import Stakes
from oichokabu.wire.errors import ErrorCode, Reason
from oichokabu.wire.events import PersonId, PublicEvent
from oichokabu.wire.view import View

Access: TypeAlias = Literal["invited", "watch", "locked_out", "removed"]
"""Only the invited can sit and chat. The rest see what the watch link shows."""


class Frame(Struct, frozen=True, gc=False, tag_field="type"):
    """A message, named in JSON by its `type`."""


class You(Struct, frozen=True):
    """`code` is the current invitation, and null on the watch link. `lost_seat` is a seat that you
    lost to a claim that nobody answered, and that a `claim` gives straight back."""

    token: str
    seat: int | None
    host: bool
    person: PersonId
    access: Access
    bet_ahead: Stakes | None = None
    crowd_token: str | None = None
    code: str | None = None
    lost_seat: int | None = None


class Snapshot(Frame, frozen=True, tag="snapshot"):
    """The room as of `seq`. It replaces all that the client knew."""

    seq: int
    you: You
    view: View
    spectators: int


class Timing(Struct, frozen=True):
    """The milliseconds that a page has to show each of an update's events. `hands` splits those of
    its `round_settled`."""

    events: list[int]
    hands: dict[Hand, int]


class Update(Frame, frozen=True, tag="update", omit_defaults=True):
    """One stored change. `seq` is one more than in the last snapshot or update."""

    seq: int
    events: list[PublicEvent]
    timing: Timing | None = None


class Held(Frame, frozen=True, tag="held"):
    """The bet that the server now holds for you, in place of a snapshot that would tell no more."""

    stakes: Stakes | None


class Error(Frame, frozen=True, tag="error"):
    code: ErrorCode
    message: str
    reason: Reason | None = None
    id: int | UnsetType = UNSET


class Pong(Frame, frozen=True, tag="pong"):
    """The answer to `ping`, with its `id`. All earlier frames have been dealt with."""

    id: int | UnsetType = UNSET


class Spectators(Frame, frozen=True, tag="spectators"):
    """How many sockets are in the room without a seat."""

    count: int


class Status(Frame, frozen=True, tag="status"):
    """Whether the server can store moves."""

    available: bool


ServerFrame: TypeAlias = Snapshot | Update | Held | Error | Pong | Spectators | Status
