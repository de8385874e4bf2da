"""The one place that reaches under ASGI, into uvicorn's WebSocket protocol.

ASGI's `send` is a coroutine that blocks on a client that has stopped reading, so a table would
need a queue and a task for each socket. Writing ready-made frames to the transport needs neither.
tests/web/test_transport.py fails when the uvicorn class changes under this one.
"""

import asyncio
import socket
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.http11 import Request

from oichokabu.hub import metrics
from oichokabu.web.limits import MAX_UNSENT_BYTES
from oichokabu.wire.commands import MAX_FRAME_BYTES

LINE = "oichokabu.line"
"""The key of a socket's `SocketProtocol` among the extensions of its ASGI scope."""

# Left alone, the kernel would hold megabytes for a client that has stopped reading.
_KERNEL_BUFFER_BYTES = 64 * 1024
_LINGER_SECONDS = 2
_FINAL_TEXT = 0x81
_TOO_BIG = 1009


class SocketProtocol(WebSocketsSansIOProtocol):
    """A `hub.viewer.Line`."""

    server_stopping = False

    def send_frame(self, frame: bytes) -> None:
        if self.is_open:
            self.transport.write(_framed(frame))

    def send_frames(self, frames: Sequence[bytes]) -> None:
        if self.is_open:
            self.transport.write(b"".join([_framed(frame) for frame in frames]))

    def close(self, code: int) -> None:
        if self.is_open:
            self.conn.fail(code)
            self._hang_up(code)

    @property
    def is_open(self) -> bool:
        return not (self.close_sent or self.transport.is_closing())

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(high=MAX_UNSENT_BYTES)
        with suppress(OSError):
            raw = transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: Any = self.scope["extensions"]
            extensions[LINE] = self

    def handle_cont(self, event: Frame) -> None:
        # Empty fragments count for nothing against the size limit, yet each takes memory.
        if len(self.frames) > MAX_FRAME_BYTES:
            self.close(_TOO_BIG)
        else:
            super().handle_cont(event)

    def handle_parser_exception(self) -> None:
        if not self.close_sent and self.conn.close_sent:
            self._hang_up(self.conn.close_sent.code)

    def pause_writing(self) -> None:
        metrics.SLOW_CLIENTS.inc()
        self.loop.call_soon(self.transport.abort)

    def keepalive_timeout(self) -> None:
        # Closing politely would wait for a dead peer to take what is still unsent.
        self.transport.abort()

    def shutdown(self) -> None:
        self.server_stopping = True
        super().shutdown()

    async def run_asgi(self) -> None:
        await super().run_asgi()
        if not self.disconnected and self.close_timer is None:
            self.close_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)

    def _hang_up(self, code: int) -> None:
        # Closing with input unread would reset the connection, and lose the close code with it.
        self.close_sent = True
        self.stop_keepalive()
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        self.transport.write(b"".join(self.conn.data_to_send()))
        with suppress(OSError, RuntimeError, NotImplementedError):
            self.transport.write_eof()
            self.transport.resume_reading()
        self.read_paused = False
        self.close_timer = self.loop.call_later(_LINGER_SECONDS, self.transport.abort)


def _framed(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return bytes((_FINAL_TEXT, size)) + payload
    if size < 65536:
        return bytes((_FINAL_TEXT, 126, size >> 8, size & 0xFF)) + payload
    return bytes((_FINAL_TEXT, 127)) + size.to_bytes(8) + payload
