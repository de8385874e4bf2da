"""One socket in a room."""

import asyncio
from enum import IntEnum
from typing import Protocol

from msgspec import UNSET, json

from oichokabu.hub import metrics
from oichokabu.hub.tokens import crowd_token, person_of
from oichokabu.room.gate import ONLOOKERS, Audience, access_of, admits
from oichokabu.room.state import Room
from oichokabu.store.rooms import RoomMissing
from oichokabu.wire.errors import Refusal
from oichokabu.wire.frames import Error, You

encode_frame = json.Encoder().encode


class CloseCode(IntEnum):
    NO_HELLO = 1008
    UNREADABLE = 1011
    PAST_A_LIMIT = 1013
    NOT_FOUND = 4404


class Connection(Protocol):
    """The way to a client. Nothing here waits, so a slow client cannot hold up its table."""

    def send_frame(self, frame: bytes) -> None: ...
    def close(self, code: int) -> None: ...


class Viewer:
    __slots__ = (
        "audience",
        "connection",
        "crowd_id",
        "crowd_token",
        "invitation",
        "invited",
        "person",
        "reads_held",
        "token",
        "welcomed",
        "you",
    )

    def __init__(
        self,
        connection: Connection,
        token: str,
        crowd_token: str | None,
        *,
        invited: bool,
        invitation: str | None = None,
        reads_held: bool = False,
    ) -> None:
        self.connection = connection
        self.token = token
        self.person = person_of(token)
        self.crowd_token = crowd_token
        self.crowd_id = ""
        self.invited = invited
        self.invitation = invitation
        """The invitation code that the viewer used, or a newer one that they were sent since."""
        self.reads_held = reads_held
        """Whether its `hello` asked for `held` frames."""
        self.you: You | None = None
        self.audience: Audience = ONLOOKERS
        self.welcomed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        """Done once the first snapshot is out."""

    def join_crowd(self, room: Room) -> None:
        """Replaces the crowd token that the client offered with a checked one, the first time."""
        if not self.crowd_id:
            self.crowd_token = crowd_token(room.watch_code, self.crowd_token, self.token)
            self.crowd_id = person_of(self.crowd_token)

    def role_in(self, room: Room) -> You:
        if not self.invited:
            return You(self.token, None, False, self.person, "watch")
        lost = room.lost_seat_of(self.person)
        return You(
            self.token,
            room.seat_of(self.person),
            room.host == self.person,
            self.person,
            access_of(room, self.person),
            code=room.invitation,
            lost_seat=lost.seat if lost else None,
        )

    def is_admitted(self, room: Room) -> bool:
        return self.invitation is None or admits(room, self.person, self.invitation)


def refuse(connection: Connection, refusal: Refusal, command_id: int | None = None) -> None:
    metrics.REFUSALS.labels(refusal.code).inc()
    connection.send_frame(
        encode_frame(
            Error(
                refusal.code,
                refusal.message,
                refusal.reason,
                UNSET if command_id is None else command_id,
            )
        )
    )


def turn_away(connection: Connection, cause: Exception) -> None:
    """End a socket whose room is missing or cannot be read."""
    if isinstance(cause, RoomMissing):
        refuse(connection, not_found())
        connection.close(CloseCode.NOT_FOUND)
    else:
        refuse(
            connection,
            Refusal("unavailable", "This room's data cannot be read.", "room_unreadable"),
        )
        connection.close(CloseCode.UNREADABLE)


def unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot store moves just now. It will resume shortly.")


def not_found() -> Refusal:
    return Refusal("not_found", "There is no such room, or it has expired.")
