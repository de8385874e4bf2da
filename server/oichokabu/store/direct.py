"""Batches over one redis-py connection, without the upkeep that its pipeline does per command."""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeAlias

from hiredis import pack_command
from redis import exceptions
from redis.asyncio.connection import AbstractConnection

from oichokabu.store.connection import TIMEOUT_SECONDS, Backend

Argument: TypeAlias = str | bytes | int
Command: TypeAlias = tuple[Argument, ...]


class DirectLine:
    """Not for a Cluster, whose redirections redis-py's pipeline follows. One batch at a time."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._connection: AbstractConnection | None = None

    async def execute(self, commands: Sequence[Command]) -> list[Any]:
        """Each command's reply or its error. Raises if the line itself fails."""
        # hiredis's stub has `tuple[X]` where it means `tuple[X, ...]`.
        packed = b"".join([pack_command(command) for command in commands])  # type: ignore[arg-type]
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                connection = await self._connected()
                await connection.send_packed_command(packed, check_health=False)
                return [await self._reply(connection) for _ in commands]
        except BaseException as error:
            # Replies may still be on their way, and must not be taken for the next batch's.
            await self.close()
            if isinstance(error, TimeoutError):
                raise exceptions.TimeoutError from None
            raise

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.disconnect(nowait=True)

    async def _connected(self) -> AbstractConnection:
        if not (self._connection and self._backend.leads_to(self._connection, "")):
            await self.close()
            self._connection = await self._backend.own_connection("")
            await self._connection.connect()
            # One timer for the batch takes the place of one for each write and read.
            self._connection.socket_timeout = None
        return self._connection

    @staticmethod
    async def _reply(connection: AbstractConnection) -> Any:
        try:
            return await connection.read_response()
        except exceptions.ResponseError as error:
            return error
