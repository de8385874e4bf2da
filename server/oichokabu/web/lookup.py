"""From a code in a URL to its room, at a rate that makes guessing hopeless."""

from starlette.requests import HTTPConnection

from oichokabu.hub.hub import Hub
from oichokabu.store.rooms import RoomMissing
from oichokabu.web.limits import GUESSES_PER_ADDRESS, address_of, limits_of
from oichokabu.wire.codes import parse_code


class TooManyGuesses(Exception):
    """Right codes are refused too, or the limit would tell a guesser which ones they are."""


def hub_of(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


async def find_room(connection: HTTPConnection, typed: str) -> str:
    """The invitation code of the room that either code leads to. Never show it to a watcher."""
    guesses = limits_of(connection).bucket(GUESSES_PER_ADDRESS, address_of(connection))
    if guesses.empty:
        raise TooManyGuesses
    code = parse_code(typed)
    try:
        if code is None:
            raise RoomMissing
        return await hub_of(connection).invitation_code(code)
    except RoomMissing:
        guesses.take()
        raise
