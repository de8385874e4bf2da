"""Keeps a bot connected."""

import json
import random
import time
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException

from oichokabu.bot.connection import Connection, connected
from oichokabu.bot.errors import BotError
from oichokabu.bot.links import socket_url
from oichokabu.bot.session import BotSession, OutOfSync, log
from oichokabu.cpu.strategies import Strategy, StrategyError, checked
from oichokabu.game.moves import Move
from oichokabu.game.view import Situation
from oichokabu.wire.commands import Command, Leave, Ping
from oichokabu.wire.errors import Refusal
from oichokabu.wire.text import clean_name

_FIRST_RETRY_SECONDS = 0.1
_LONGEST_RETRY_SECONDS = 3
_STEADY_AFTER_SECONDS = 10


def play(
    link: str,
    strategy: Callable[[Situation], Move],
    *,
    name: str = "Bot",
    matches: int | None = None,
) -> None:
    """Take a seat by an invitation link, and answer each turn with `strategy`.

    Returns after `matches` matches; by default it stays for every rematch. Raises `BotError` if it
    cannot play on. However it ends, Ctrl-C included, it gives up the seat.
    """
    keep_playing(link, checked(strategy, "The strategy"), name, matches)


def keep_playing(link: str, strategy: Strategy, name: str, matches: int | None) -> None:
    url = socket_url(link)
    try:
        _stay_connected(url, BotSession(strategy, clean_name(name)), matches)
    except (Refusal, StrategyError) as error:
        raise BotError(str(error)) from error.__cause__


def _stay_connected(url: str, session: BotSession, matches: int | None) -> None:
    wait, reached = _FIRST_RETRY_SECONDS, False
    while True:
        began, before = time.monotonic(), session.room
        try:
            with connected(url) as connection:
                reached = True
                return _answer_frames(connection, session, matches)
        except (OSError, WebSocketException, OutOfSync) as error:
            if not reached:
                cause = str(error) or type(error).__name__
                raise BotError(f"Could not connect to {urlsplit(url).netloc}: {cause}") from None
        if session.room is not before:
            log.info("Lost the table. Connecting again.")
        if time.monotonic() - began > _STEADY_AFTER_SECONDS:
            wait = _FIRST_RETRY_SECONDS
        # A strategy may have seeded the global generator, so we leave that one alone.
        time.sleep(wait * random.SystemRandom().uniform(0.5, 1))
        wait = min(2 * wait, _LONGEST_RETRY_SECONDS)


def _answer_frames(connection: Connection, session: BotSession, matches: int | None) -> None:
    _send(connection, session.hello())
    try:
        while matches is None or session.matches_played < matches:
            for command in session.answer(_parse(connection.receive())):
                _send(connection, command)
    except (OSError, WebSocketException, OutOfSync):
        raise
    except BaseException:
        _leave(connection)
        raise
    _leave(connection)


def _leave(connection: Connection) -> None:
    """The server answers frames in order, so the pong shows that it has dealt with the leaving."""
    with suppress(OSError, WebSocketException):
        _send(connection, Leave())
        _send(connection, Ping())
        deadline = time.monotonic() + 2
        while _parse(connection.receive(max(0, deadline - time.monotonic()))).get("type") != "pong":
            pass


def _send(connection: Connection, command: Command) -> None:
    connection.send(command.model_dump_json(exclude_none=True))


def _parse(text: str | bytes) -> dict[str, object]:
    with suppress(ValueError):
        if isinstance(frame := json.loads(text), dict):
            return frame
    return {}
