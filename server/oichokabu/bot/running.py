"""Keeps a bot connected."""

import json
import random
import time
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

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
_PING_SECONDS = 5
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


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
            with _connect(url) as socket:
                reached = True
                return _converse(socket, session, matches)
        except (OSError, WebSocketException, OutOfSync) as error:
            if not reached:
                raise BotError(f"Could not connect to {urlsplit(url).netloc}: {error}") from None
        if session.room is not before:
            log.info("Lost the table. Connecting again.")
        if time.monotonic() - began > _STEADY_AFTER_SECONDS:
            wait = _FIRST_RETRY_SECONDS
        # Not the module's generator: a strategy may have seeded that one.
        time.sleep(wait * random.SystemRandom().uniform(0.5, 1))
        wait = min(2 * wait, _LONGEST_RETRY_SECONDS)


def _connect(url: str) -> ClientConnection:
    return connect(
        url,
        proxy=None if urlsplit(url).hostname in _LOOPBACK else True,
        ping_interval=_PING_SECONDS,
        ping_timeout=2 * _PING_SECONDS,
        close_timeout=2,
        # A full queue would stop the reading of pings while a slow strategy thinks.
        max_queue=None,
    )


def _converse(socket: ClientConnection, session: BotSession, matches: int | None) -> None:
    _send(socket, session.hello())
    try:
        while matches is None or session.matches_played < matches:
            for command in session.answer(_parse(socket.recv())):
                _send(socket, command)
    except (OSError, WebSocketException, OutOfSync):
        raise
    except BaseException:
        _leave(socket)
        raise
    _leave(socket)


def _leave(socket: ClientConnection) -> None:
    """The server answers frames in order, so the pong shows that it has dealt with the leaving."""
    with suppress(OSError, WebSocketException):
        _send(socket, Leave())
        _send(socket, Ping())
        deadline = time.monotonic() + 2
        while _parse(socket.recv(max(0, deadline - time.monotonic()))).get("type") != "pong":
            pass


def _send(socket: ClientConnection, command: Command) -> None:
    socket.send(command.model_dump_json(exclude_none=True))


def _parse(text: str | bytes) -> dict[str, object]:
    with suppress(ValueError):
        if isinstance(frame := json.loads(text), dict):
            return frame
    return {}
