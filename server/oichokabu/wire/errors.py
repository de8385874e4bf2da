"""Why a frame is refused."""

from typing import Literal, TypeAlias

ErrorCode: TypeAlias = Literal[
    "bad_message",  # not a frame of this protocol
    "not_found",  # no such room, or it has expired
    "watch_only",  # sent over the watch link
    "not_seated",  # needs a seat
    "not_host",  # needs the host's role
    "table_full",  # no seat to take
    "wrong_phase",  # not possible at this point of the match
    "stale_turn",  # names a turn that is not open
    "not_your_turn",  # the open turn is another seat's
    "illegal_move",  # well formed, but against the rules of the game or the room
    "rate_limited",  # past a limit
    "unavailable",  # the room cannot be stored or read just now
    "locked",  # the host lets nobody new take part
    "removed",  # the host removed the sender
]

Reason: TypeAlias = Literal[
    "name_empty",
    "name_too_long",
    "text_empty",
    "text_too_long",
    "seat_in_use",
    "seat_not_away",
    "paused",
    "hints_off",
    "too_many_matches",
    "room_crowded",
    "room_unreadable",
    "server_full",
    "filtered",
]
"""A finer cause, where a code alone would not tell a person what to do."""


class Refusal(Exception):
    """A command that changes nothing, and what its sender is told."""

    def __init__(self, code: ErrorCode, message: str, reason: Reason | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.reason = reason
