"""The one place that reaches under ASGI, into uvicorn's WebSocket protocol.

ASGI's `send` blocks on a client that has stopped reading, so a table would need a queue and a task
for each socket; and a route that stays open keeps its whole middleware stack in memory. So the
route only shakes hands, and then the socket is read and written here.
tests/web/test_transport.py fails when the uvicorn class changes under this one.
"""

import asyncio
import logging
import socket
import struct
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import CloseCode, Frame, apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request

from oichokabu.hub import metrics
from oichokabu.web.limits import MAX_UNSENT_BYTES
from oichokabu.wire.commands import MAX_FRAME_BYTES

log = logging.getLogger(__name__)

LINE = "oichokabu.connection"
"""The key of a socket's `SocketProtocol` among the extensions of its ASGI scope."""

# Left alone, the kernel would hold megabytes for a client that has stopped reading.
_KERNEL_BUFFER_BYTES = 64 * 1024
_MAX_UNREAD_FRAMES = 8
_LINGER_SECONDS = 2
_FINAL_TEXT = 0x81
_MASKED = 0x80
_short_header = struct.Struct("!BB").pack
_medium_header = struct.Struct("!BBH").pack
_long_header = struct.Struct("!BBQ").pack


class ConnectionEnded(Exception):
    """No more frames will come."""


class _Unused:
    """Stands in for ASGI's queue and flow control, which take 3 KB a socket."""

    def put_nowait(self, _: object) -> None: ...
    def set(self) -> None: ...


class SocketProtocol(WebSocketsSansIOProtocol):
    """A `hub.viewer.Connection`."""

    # What each frame touches. The rest is in a dictionary too large to stay in the CPU's cache.
    __slots__ = (
        "_between_frames",
        "_outbox",
        "_reader",
        "_unread",
        "close_sent",
        "frames",
        "handshake_initiated",
        "loop",
        "read_paused",
        "transport",
    )

    server_stopping = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._unread: list[bytes | None] = []
        self._outbox = _outbox_of(self.loop)
        self._between_frames = True
        self._reader: asyncio.Future[None] | None = None
        self._session: asyncio.Task[None] | None = None

    def hand_over(self, session: Coroutine[Any, Any, None]) -> None:
        """Once the socket is accepted: `session` takes it from here, and the route returns."""
        self._session = self.loop.create_task(session)
        self._session.add_done_callback(self._session_ended)
        self.tasks.add(self._session)
        del self.scope, self.request, self.response
        unused: Any = _Unused()
        self.queue = self.writable = unused

    async def next_frame(self) -> bytes | None:
        """The next text frame's UTF-8, or None for a binary frame."""
        while not self._unread:
            if self.close_sent or self.transport.is_closing():
                raise ConnectionEnded
            if self.read_paused:
                self._keep_reading()
            self._reader = self.loop.create_future()
            await self._reader
        return self._unread.pop(0)

    def send_frame(self, frame: bytes) -> None:
        if not self._outbox:
            self.loop.call_soon(self._flush)
        self._outbox.append((self, frame))

    def send_frames(self, frames: Sequence[bytes]) -> None:
        if not self._outbox:
            self.loop.call_soon(self._flush)
        self._outbox.append((self, frames))

    def close(self, code: int) -> None:
        if self.is_open:
            self.conn.fail(code)
            self._hang_up()

    @property
    def is_open(self) -> bool:
        return not (self.close_sent or self.transport.is_closing())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=MAX_UNSENT_BYTES)
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and its generator hold each other, and would wait for a full collection.
        self.conn.parser.close()
        self._wake_reader()

    def data_received(self, data: bytes) -> None:
        # Nearly every read is one whole text frame, which needs no parser. After any other read
        # the parser may be in mid-frame, so it gets all the rest.
        start = _start_of_payload(data)
        self._between_frames &= start > 0 or not self.handshake_initiated
        if start and self._between_frames and data[0] == _FINAL_TEXT and not self.frames:
            self._take(apply_mask(data[start:], data[start - 4 : start]))
        else:
            super().data_received(data)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: Any = self.scope["extensions"]
            extensions[LINE] = self

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments count for nothing against the size limit, yet each takes memory.
        if len(self.frames) > MAX_FRAME_BYTES:
            self.close(CloseCode.MESSAGE_TOO_BIG)
        else:
            super().handle_cont(event)

    def send_receive_event_to_app(self) -> None:
        fragments, self.frames = self.frames, []
        self._take(b"".join(fragments) if self.curr_msg_data_type == "text" else None)

    def handle_ping(self) -> None:
        # Its answer carries the echo of a close that came in the same read.
        self._flush()
        super().handle_ping()

    def handle_close(self, event: Frame) -> None:
        self._flush()
        super().handle_close(event)
        self._wake_reader()

    def handle_parser_exception(self) -> None:
        if not self.close_sent:
            self._hang_up()

    def pause_writing(self) -> None:
        metrics.SLOW_CLIENTS.inc()
        self.loop.call_soon(self.transport.abort)

    def keepalive_timeout(self) -> None:
        # Closing politely would wait for a dead peer to take what is still unsent.
        self.transport.abort()

    def shutdown(self) -> None:
        self.server_stopping = True
        self._flush()
        super().shutdown()
        if self._session:
            self._session.cancel()

    async def run_asgi(self) -> None:
        try:
            await self.app(self.scope, self.receive, self.send)
        except Exception:
            if not self.disconnected:
                log.exception("A handshake failed")
        if self._session is None:
            self.send_500_response()
            self.transport.close()

    def _flush(self) -> None:
        letters, self._outbox[:] = self._outbox[:], ()
        last, data = None, b""
        for connection, content in letters:
            # A frame goes to each of a table's sockets in turn.
            if content is not last:
                last = content
                data = _framed(last) if type(last) is bytes else b"".join(map(_framed, last))
            if not (connection.close_sent or connection.transport.is_closing()):
                connection.transport.write(data)

    def _take(self, frame: bytes | None) -> None:
        if self.close_sent:
            return
        self._unread.append(frame)
        self._wake_reader()
        if len(self._unread) > _MAX_UNREAD_FRAMES and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def _session_ended(self, session: "asyncio.Task[None]") -> None:
        self.tasks.discard(session)
        self._session = None
        if not session.cancelled() and (error := session.exception()):
            log.error("A socket's session failed", exc_info=error)
        self.close(CloseCode.INTERNAL_ERROR)
        self._abort_later()

    def _hang_up(self) -> None:
        self._flush()
        # Closing with input unread would reset the connection, and lose the close code with it.
        self.close_sent = True
        self.stop_keepalive()
        self._unread.clear()
        self._wake_reader()
        self.transport.write(b"".join(self.conn.data_to_send()))
        with suppress(OSError, RuntimeError):
            self.transport.write_eof()
            self._keep_reading()
        self._abort_later()

    def _abort_later(self) -> None:
        if not self.disconnected and self.close_timer is None:
            self.close_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    def _keep_reading(self) -> None:
        if self.read_paused:
            self.read_paused = False
            self.transport.resume_reading()

    def _wake_reader(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)


@cache
def _outbox_of(loop: asyncio.AbstractEventLoop) -> list[tuple[SocketProtocol, Any]]:
    """What all sockets have to send, until the end of the loop's pass. A system call leaves the
    processor's caches cold for Python, so the writes are cheaper in one run."""
    return []


def _start_of_payload(data: bytes) -> int:
    """0 unless `data` is exactly one masked frame within the size limit."""
    size = len(data)
    if 6 <= size < 132 and data[1] == _MASKED + size - 6:
        return 6
    if 134 <= size <= MAX_FRAME_BYTES and data[1:4] == b"\xfe" + (size - 8).to_bytes(2):
        return 8
    return 0


def _framed(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return _short_header(_FINAL_TEXT, size) + payload
    if size < 65536:
        return _medium_header(_FINAL_TEXT, 126, size) + payload
    return _long_header(_FINAL_TEXT, 127, size) + payload
