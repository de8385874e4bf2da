"""Finds the room for a code in a URL. Wrong codes are rate-limited, so that none can be guessed."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from starlette.requests import HTTPConnection

from oichokabu.contests.store import ContestStore
from oichokabu.hub.hub import Hub
from oichokabu.store.rooms import RoomMissing
from oichokabu.web.limits import GUESSES_PER_ADDRESS, Bucket, Limits, Rate, address_of, limits_of
from oichokabu.wire.codes import parse_code

T = TypeVar("T")


class TooManyGuesses(Exception):
    """Right codes are refused too, or the limit would tell a guesser which ones they are."""


def hub_of(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


class Visitor(NamedTuple):
    """The parts of a request that a socket still needs after its handshake."""

    hub: Hub
    limits: Limits
    address: str

    @classmethod
    def of(cls, connection: HTTPConnection) -> "Visitor":
        return cls(hub_of(connection), limits_of(connection), address_of(connection))

    def bucket(self, rate: Rate) -> Bucket:
        return self.limits.bucket(rate, self.address)

    async def find_room(self, typed: str, *, by_earlier_code: bool = False) -> str:
        """The code that the room is stored under, which is never to be shown.

        Only a socket may use an earlier invitation, because its token can prove that it has a seat.
        """

        async def find(code: str) -> str:
            found = await self.hub.find(code)
            if not (found.is_current or by_earlier_code):
                raise RoomMissing
            return found.code

        return await self.look_up(typed, find)

    async def look_up(self, typed: str, find: Callable[[str], Awaitable[T]]) -> T:
        """A code that leads nowhere raises `RoomMissing`, and counts as a guess."""
        guesses = self.bucket(GUESSES_PER_ADDRESS)
        if guesses.empty:
            raise TooManyGuesses
        code = parse_code(typed)
        try:
            if code is None:
                raise RoomMissing
            return await find(code)
        except RoomMissing:
            # A contest's code is not a wrong guess. The page tries each typed code as a room's
            # first, and a whole party may be typing the same one.
            if not (code and await ContestStore(self.hub.store).exists(code)):
                guesses.take()
            raise
