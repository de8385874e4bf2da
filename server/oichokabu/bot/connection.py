"""A WebSocket with blocking methods, whose I/O is all done by one thread of its own.

That thread answers pings while a slow strategy thinks. We do not use `websockets.sync` for this,
because it reads in one thread and writes in another, which OpenSSL does not allow: over TLS 1.3,
a request is sometimes lost, and the connection then times out.
"""

import asyncio
import socket
import threading
from collections.abc import Coroutine, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from queue import Empty, SimpleQueue
from typing import Any, TypeVar
from urllib.parse import urlsplit

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from oichokabu.tasks import spawn

_PING_SECONDS = 5
_LOOPBACK = ("localhost", "127.0.0.1", "::1")

T = TypeVar("T")


class Connection:
    def __init__(self, websocket: ClientConnection, loop: asyncio.AbstractEventLoop) -> None:
        self._websocket, self._loop = websocket, loop
        self._received: SimpleQueue[str | bytes | ConnectionClosed] = SimpleQueue()
        loop.call_soon_threadsafe(spawn, self._read())

    def send(self, text: str) -> None:
        _run(self._websocket.send(text), self._loop)

    def receive(self, timeout: float | None = None) -> str | bytes:
        """Raises `TimeoutError`, or `ConnectionClosed` once all frames have been received."""
        try:
            frame = self._received.get(timeout=timeout)
        except Empty:
            raise TimeoutError from None
        if isinstance(frame, ConnectionClosed):
            self._received.put(frame)
            raise frame
        return frame

    async def _read(self) -> None:
        try:
            while True:
                self._received.put(await self._websocket.recv())
        except ConnectionClosed as closed:
            self._received.put(closed)


@contextmanager
def connected(url: str) -> Iterator[Connection]:
    with _loop_in_a_thread() as loop:
        websocket = _run(_open(url), loop)
        try:
            yield Connection(websocket, loop)
        finally:
            _run(websocket.close(), loop)


async def _open(url: str) -> ClientConnection:
    return await connect(
        url,
        proxy=None if urlsplit(url).hostname in _LOOPBACK else True,
        ping_interval=_PING_SECONDS,
        ping_timeout=2 * _PING_SECONDS,
        close_timeout=2,
    )


def _run(work: Coroutine[Any, Any, T], loop: asyncio.AbstractEventLoop) -> T:
    """Waits on a `SimpleQueue`, which is safe to interrupt. Ctrl-C during `Future.result` can leave
    its lock in the wrong state, and the bot would then crash or hang instead of leaving."""
    outcomes: SimpleQueue[T | Exception] = SimpleQueue()

    async def report() -> None:
        try:
            outcomes.put(await work)
        except Exception as error:
            outcomes.put(error)

    loop.call_soon_threadsafe(spawn, report())
    if isinstance(outcome := outcomes.get(), Exception):
        raise outcome
    return outcome


class _Loop(asyncio.SelectorEventLoop):
    async def getaddrinfo(self, *args: Any, **kwargs: Any) -> Any:
        """asyncio would use a thread pool, which takes no work once the main thread has ended. A
        script may well end there, after starting a thread for each of its bots."""
        return socket.getaddrinfo(*args, **kwargs)


@contextmanager
def _loop_in_a_thread() -> Iterator[asyncio.AbstractEventLoop]:
    loop = _Loop()
    stop: Future[None] = Future()

    async def until_stopped() -> None:
        await asyncio.wrap_future(stop)

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(until_stopped())

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield loop
    finally:
        stop.set_result(None)
        thread.join()
