"""The one place that reaches under redis-py, to send batches without its upkeep per command.

redis-py opens the connection, with its TLS, password, database and Sentinel. Then the socket is
read and written here. tests/store/test_direct.py fails when redis-py changes under this.
"""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeAlias

import hiredis
from redis import exceptions
from redis.asyncio.connection import AbstractConnection, DefaultParser

from oichokabu.store.connection import TIMEOUT_SECONDS, Backend

Argument: TypeAlias = str | bytes | int
Command: TypeAlias = tuple[Argument, ...]


class DirectLine:
    """Not for a Cluster, whose redirections redis-py's pipeline follows. One batch at a time."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._wire: _Wire | None = None

    async def execute(self, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply or its error. Raises if the line itself fails."""
        wire = self._wire
        try:
            if not (wire and wire.is_open and self._backend.leads_to(wire.connection, "")):
                wire = await self._connect()
            return await wire.ask(commands)
        except BaseException:
            # Replies may still be on their way, and must not be taken for the next batch's.
            await self.close()
            raise

    async def close(self) -> None:
        wire, self._wire = self._wire, None
        if wire:
            wire.cut(exceptions.ConnectionError("Closed."))
            await wire.connection.disconnect(nowait=True)

    async def _connect(self) -> "_Wire":
        await self.close()
        connection = await self._backend.own_connection("")
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await connection.connect()
        except BaseException as error:
            await connection.disconnect(nowait=True)
            if isinstance(error, TimeoutError):
                raise exceptions.TimeoutError from None
            raise
        self._wire = _Wire(connection)
        return self._wire


class _Wire(asyncio.Protocol):
    def __init__(self, connection: AbstractConnection) -> None:
        self.connection = connection
        writer: Any = connection._writer
        self._transport: asyncio.Transport = writer.transport
        self._transport.set_protocol(self)
        self.is_open = not self._transport.is_closing()
        self._loop = asyncio.get_running_loop()
        self._reader = hiredis.Reader(replyError=DefaultParser.parse_error)
        self._answer: asyncio.Future[list[Any]] | None = None
        self._replies: list[Any] = []
        self._expected = 0
        self._due = 0.0
        self._watch: asyncio.TimerHandle | None = None

    def ask(self, commands: Sequence[Any]) -> "asyncio.Future[list[Any]]":
        if not self.is_open:
            raise exceptions.ConnectionError("Redis closed the connection.")
        self._transport.write(b"".join(map(hiredis.pack_command, commands)))
        self._replies, self._expected = [], len(commands)
        self._answer = self._loop.create_future()
        self._due = self._loop.time() + TIMEOUT_SECONDS
        # One timer serves many batches: it is moved only when it goes off.
        if self._watch is None:
            self._watch = self._loop.call_at(self._due, self._check_time)
        return self._answer

    def cut(self, cause: Exception) -> None:
        if self.is_open:
            self.is_open = False
            self._transport.abort()
        if self._answer and not self._answer.done():
            self._answer.set_exception(cause)

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        while (reply := self._reader.gets()) is not False:
            # Such as a Redis that is still loading, or that wants a password again.
            if isinstance(reply, exceptions.ConnectionError):
                self.cut(reply)
                return
            self._replies.append(reply)
        if len(self._replies) == self._expected and self._answer and not self._answer.done():
            self._answer.set_result(self._replies)

    def connection_lost(self, exc: Exception | None) -> None:
        self.is_open = False
        self.cut(exceptions.ConnectionError("Redis closed the connection."))

    def _check_time(self) -> None:
        self._watch = None
        if self._answer is None or self._answer.done():
            return
        if self._loop.time() < self._due:
            self._watch = self._loop.call_at(self._due, self._check_time)
        else:
            self.cut(exceptions.TimeoutError())
