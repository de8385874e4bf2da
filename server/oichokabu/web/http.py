"""uvicorn's HTTP protocol, with a deadline for each request to arrive.

uvicorn's only timer starts after a response, so it would hold a silent connection for ever.
"""

import asyncio

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

MAX_HEAD_BYTES = 32 * 1024
"""A request's line and headers are always accepted up to this size, and never past twice it."""
REQUEST_SECONDS = 15


class HttpProtocol(H11Protocol):
    _overdue: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._set_deadline(waiting=True)

    def data_received(self, data: bytes) -> None:
        # h11 checks the size of a head only while it is incomplete, so we feed it in pieces.
        for start in range(0, len(data), MAX_HEAD_BYTES):
            if not self.transport.is_closing() and self.transport.get_protocol() is self:
                super().data_received(data[start : start + MAX_HEAD_BYTES])
        unfinished = self.conn.their_state in (h11.IDLE, h11.SEND_BODY)
        self._set_deadline(waiting=unfinished and self.transport.get_protocol() is self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._set_deadline(waiting=False)
        super().connection_lost(exc)

    def _set_deadline(self, *, waiting: bool) -> None:
        if waiting and not self._overdue:
            loop = asyncio.get_running_loop()
            self._overdue = loop.call_later(REQUEST_SECONDS, self.transport.abort)
        elif not waiting and self._overdue:
            self._overdue.cancel()
            self._overdue = None
