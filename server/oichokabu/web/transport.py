"""A socket's bytes. websockets does the handshake and the framing, and uvicorn runs this class.

Plain ASGI sockets would need a queue and a second task each, as `send` blocks on a client that has
stopped reading, and an open route keeps its whole middleware stack in memory. So the app only
accepts a socket, and then hands it to a session.
"""

import asyncio
import socket
from collections.abc import Coroutine
from contextlib import suppress
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from starlette.types import Message, Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets import CloseCode, Frame, Opcode, Request, Response, ServerProtocol, State

from oichokabu.hub import metrics
from oichokabu.tasks import in_slices, spawn
from oichokabu.web.limits import ANSWER_PING_SECONDS, MAX_UNSENT_BYTES, SILENT_SECONDS
from oichokabu.wire.commands import MAX_FRAME_BYTES

CONNECTION = "oichokabu.connection"
"""The key of a socket's `SocketProtocol` among the extensions of its ASGI scope."""
SOCKETS = "oichokabu.sockets"
"""The key of the node's `Sockets` in the state that the app's lifespan gives to uvicorn."""

# Left alone, the kernel would hold megabytes for a client that has stopped reading.
_KERNEL_BUFFER_BYTES = 64 * 1024
_MAX_UNREAD_FRAMES = 8
_LINGER_SECONDS = 2
_KEEPALIVE_SECONDS = 4
_FRAMER = ServerProtocol(state=State.OPEN)


class ConnectionEnded(Exception):
    """No more frames will come."""


class SocketProtocol(asyncio.Protocol):
    """One WebSocket. It implements `hub.viewer.Connection`."""

    def __init__(
        self, config: Config, server_state: ServerState, app_state: dict[str, Any]
    ) -> None:
        self.is_open = False
        self.server_stopping = False
        self.silent_seconds_allowed = SILENT_SECONDS
        self.keepalive: bytes | None = None
        """A frame to send whenever no other has gone out for a while."""
        self._app = config.loaded_app
        self._server = server_state
        self._sockets: Sockets = app_state[SOCKETS]
        self._parser = ServerProtocol(max_size=MAX_FRAME_BYTES)
        self._fragments: list[Frame] = []
        self._unread: list[str | None] = []
        self._reader: asyncio.Future[None] | None = None
        self._session: asyncio.Task[None] | None = None
        self._seconds_unheard = self._seconds_unsent = 0

    def hand_over(self, session: Coroutine[Any, Any, None]) -> None:
        """Starts `session` on an accepted socket, so that the route can return."""
        self._session = spawn(session)
        self._session.add_done_callback(self._session_ended)

    async def next_frame(self) -> str | None:
        """The next frame's text, or None for a binary frame."""
        while not self._unread:
            if not self.is_open:
                raise ConnectionEnded
            self._reader = self._sockets.loop.create_future()
            await self._reader
        if len(self._unread) == _MAX_UNREAD_FRAMES and self.is_open:
            self.transport.resume_reading()
        return self._unread.pop(0)

    def send_frame(self, frame: bytes) -> None:
        self._seconds_unsent = 0
        outbox = self._sockets.outbox or self._sockets.begin_outbox()
        if self in outbox:
            outbox[self] += _head_for(len(frame)), frame
        else:
            outbox[self] = [_head_for(len(frame)), frame]

    def close(self, code: int) -> None:
        if self.is_open:
            self._parser.fail(code)
            self._unread.clear()
            self._send_parsers_answer()

    def count_a_second(self) -> None:
        """Sends keep-alives, and drops a silent client. Seconds are counted rather than read from a
        clock, so that a stall of the node is not taken for the client's silence."""
        self._seconds_unsent += 1
        if self.keepalive and self._seconds_unsent >= _KEEPALIVE_SECONDS:
            self.send_frame(self.keepalive)
        if not self.is_open or len(self._unread) >= _MAX_UNREAD_FRAMES:
            return
        self._seconds_unheard += 1
        if self._seconds_unheard == self.silent_seconds_allowed - ANSWER_PING_SECONDS:
            self._parser.send_ping(b"")
            self.transport.writelines(self._parser.data_to_send())
        elif self._seconds_unheard >= self.silent_seconds_allowed:
            self._drop()

    # What asyncio and uvicorn call.

    def connection_made(self, transport: Any) -> None:
        self.transport: asyncio.Transport = transport
        self._server.connections.add(self)  # type: ignore[arg-type]
        self._sockets.members.add(self)
        transport.set_write_buffer_limits(high=MAX_UNSENT_BYTES)
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def data_received(self, data: bytes) -> None:
        self._seconds_unheard = 0
        self._parser.receive_data(data)
        for event in self._parser.events_received():
            if isinstance(event, Frame):
                self._take(event)
            elif isinstance(event, Request):
                self.transport.pause_reading()
                spawn(self._shake_hands(event, self._parser.accept(event)))
        self._send_parsers_answer()

    def pause_writing(self) -> None:
        metrics.SLOW_CLIENTS.inc()
        self._drop()

    def shutdown(self) -> None:
        self.server_stopping = True
        self.close(CloseCode.SERVICE_RESTART)
        self.transport.close()
        if self._session:
            self._session.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        self._server.connections.discard(self)
        self._sockets.members.discard(self)
        self._end_session()

    async def _shake_hands(self, request: Request, response: Response) -> None:
        async def receive() -> Message:
            return {"type": "websocket.connect"}

        async def send(message: Message) -> None:
            if self.transport.is_closing() or self._parser.state is not State.CONNECTING:
                return
            accepted = message["type"] == "websocket.accept"
            self._respond(response if accepted else self._parser.reject(403, ""))

        try:
            if response.status_code == 101:
                await self._app(self._scope_of(request), receive, send)
            elif not self.transport.is_closing():
                self._respond(response)
        finally:
            if self._session is None:
                self.transport.close()

    def _scope_of(self, request: Request) -> Scope:
        path, _, query = request.path.partition("?")
        headers = request.headers.raw_items()
        peer = self.transport.get_extra_info("peername")
        return {
            "type": "websocket",
            "asgi": {"version": "3.0"},
            "scheme": "ws",
            "client": peer and peer[:2],
            "path": unquote(path),
            "raw_path": path.encode(),
            "query_string": query.encode(),
            "headers": [(name.lower().encode(), text.encode("latin-1")) for name, text in headers],
            "extensions": {CONNECTION: self},
        }

    def _respond(self, response: Response) -> None:
        self._parser.send_response(response)
        self._send_parsers_answer()
        if self._parser.state is State.OPEN:
            # The first parser would keep the request's headers in memory, so it is replaced.
            self._parser = ServerProtocol(state=State.OPEN, max_size=MAX_FRAME_BYTES)
            self.is_open = True
            self.transport.resume_reading()

    def _take(self, frame: Frame) -> None:
        if frame.opcode >= Opcode.CLOSE or not self.is_open:
            return
        opcode, data = frame.opcode, frame.data
        if self._fragments or not frame.fin:
            self._fragments.append(frame)
            # Empty fragments count for nothing against the size limit, yet each takes memory.
            if len(self._fragments) > MAX_FRAME_BYTES:
                self.close(CloseCode.MESSAGE_TOO_BIG)
            if not (frame.fin and self.is_open):
                return
            opcode, data = self._fragments[0].opcode, b"".join(f.data for f in self._fragments)
            self._fragments.clear()
        try:
            text = str(data, "utf-8") if opcode is Opcode.TEXT else None
        except UnicodeDecodeError:
            self.close(CloseCode.INVALID_DATA)
            return
        self._unread.append(text)
        if len(self._unread) == _MAX_UNREAD_FRAMES:
            self.transport.pause_reading()
        self._wake_reader()

    def _send_parsers_answer(self) -> None:
        """Writes what the library wants sent: a pong, a response or a close. An empty write from it
        means that we should hang up."""
        if writes := self._parser.data_to_send():
            self._sockets.flush()
            if not self.transport.is_closing():
                self.transport.write(b"".join(writes))
            if not writes[-1]:
                self._hang_up()

    def _hang_up(self) -> None:
        self._end_session()
        # Closing with input unread would reset the connection, and lose the close code with it.
        with suppress(OSError, RuntimeError):
            self.transport.write_eof()
            self.transport.resume_reading()
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, self.transport.abort)

    def _drop(self) -> None:
        """Aborts the connection. A normal close would wait for the client to read what is
        unsent."""
        self._end_session()
        asyncio.get_running_loop().call_soon(self.transport.abort)

    def _end_session(self) -> None:
        self.is_open = False
        self._wake_reader()

    def _session_ended(self, _: object) -> None:
        self._session = None
        self.close(CloseCode.INTERNAL_ERROR)

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)


class Sockets:
    """All of a node's sockets. Their frames wait for the end of the loop's pass: a system call
    leaves the processor's caches cold for Python, so the writes are cheaper in one run. Each socket
    then gets one write, however many frames it is owed."""

    def __init__(self) -> None:
        self.members: set[SocketProtocol] = set()
        self.loop = asyncio.get_running_loop()
        self.outbox: dict[SocketProtocol, list[bytes]] = {}

    def begin_outbox(self) -> dict[SocketProtocol, list[bytes]]:
        self.loop.call_soon(self.flush)
        return self.outbox

    def flush(self) -> None:
        waiting, self.outbox = self.outbox, {}
        for connection, pieces in waiting.items():
            if connection.is_open:
                connection.transport.write(b"".join(pieces))

    async def count_a_second(self) -> None:
        async for connections in in_slices(self.members, 50, within=0.8):
            for connection in connections:
                connection.count_a_second()


@lru_cache(4096)
def _head_for(size: int) -> bytes:
    """A server's frames are not masked, so what goes before a text depends only on its size."""
    _FRAMER.send_text(bytes(size))
    return b"".join(_FRAMER.data_to_send())[:-size]
