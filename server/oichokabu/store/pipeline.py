"""Sends all the commands of one pass of the event loop to Redis together."""

import asyncio
import hashlib
from importlib.resources import files
from string import Template
from typing import Any, TypeAlias

from msgspec import Struct
from redis import exceptions

from oichokabu.store.connection import Backend, StoreUnavailable
from oichokabu.store.direct import Argument, Command, DirectLine
from oichokabu.store.format import RoomUnreadable

_MAX_BATCH = 500
_NO_ANSWER = (exceptions.ConnectionError, exceptions.TimeoutError)


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()

    @classmethod
    def named(cls, name: str, **constants: int) -> "Script":
        """`constants` fill each `$NAME`, which spares sending them with every call."""
        source = (files("oichokabu.store") / "lua" / f"{name}.lua").read_text("utf-8")
        return cls(Template(source).substitute(constants))


class _Call(Struct, frozen=True):
    command: Command
    script: Script | None
    reply: "asyncio.Future[Any]"


_Failure: TypeAlias = tuple[_Call, Exception]


class Pipeline:
    """Each command must be safe to send twice, as one whose reply is lost is sent again.

    One batch is in flight per Redis server, so a stalled server holds up only its own keys.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.failures = 0
        self._direct = None if backend.sharded else DirectLine(backend)
        self._waiting: dict[str, list[_Call]] = {}
        self._senders: set[asyncio.Task[None]] = set()

    def call(self, name: str, key: str, *arguments: Argument) -> "asyncio.Future[Any]":
        return self._enqueue(key, (name, key, *arguments), None)

    def run(
        self, script: Script, keys: tuple[str, ...], *arguments: Argument
    ) -> "asyncio.Future[Any]":
        return self._enqueue(keys[0], ("EVALSHA", script.sha, len(keys), *keys, *arguments), script)

    async def close(self) -> None:
        for sender in self._senders:
            sender.cancel()
        await asyncio.gather(*self._senders, return_exceptions=True)
        if self._direct:
            await self._direct.close()

    def _enqueue(self, key: str, command: Command, script: Script | None) -> "asyncio.Future[Any]":
        loop = asyncio.get_running_loop()
        call, server = _Call(command, script, loop.create_future()), self.backend.server_of(key)
        if server not in self._waiting:
            self._waiting[server] = []
            sender = loop.create_task(self._drain(server))
            self._senders.add(sender)
            sender.add_done_callback(self._senders.discard)
        self._waiting[server].append(call)
        return call.reply

    async def _drain(self, server: str) -> None:
        waiting = self._waiting[server]
        try:
            while waiting:
                batch, waiting[:] = waiting[:_MAX_BATCH], waiting[_MAX_BATCH:]
                if failed := await self._send(batch):
                    await self._try_again(failed, waiting)
        finally:
            del self._waiting[server]

    async def _try_again(self, failed: list[_Failure], waiting: list[_Call]) -> None:
        if self._direct and any(isinstance(e, exceptions.ReadOnlyError) for _, e in failed):
            # The master was demoted, and its name may lead to the new one by now.
            await self._direct.close()
        failed = await self._send([_with_source(call) for call, _ in failed])
        if failed and isinstance(silence := failed[-1][1], _NO_ANSWER):
            # Those in the queue would only wait as long again for the same answer.
            failed += [(call, silence) for call in waiting]
            waiting.clear()
        for call, error in failed:
            self.failures += 1
            if not call.reply.done():
                call.reply.set_exception(StoreUnavailable(type(error).__name__))

    async def _send(self, batch: list[_Call]) -> list[_Failure]:
        """Settles each call, or returns it with its error."""
        try:
            replies = await self._execute([call.command for call in batch])
        except Exception as error:  # Whatever it is, callers must not be left waiting.
            replies = [error] * len(batch)
        failed = []
        for call, reply in zip(batch, replies, strict=True):
            if call.reply.done():
                continue
            if not isinstance(reply, Exception):
                call.reply.set_result(reply)
            elif "WRONGTYPE" in str(reply):
                call.reply.set_exception(RoomUnreadable("damaged: a key has the wrong type"))
            else:
                failed.append((call, reply))
        return failed

    async def _execute(self, commands: list[Command]) -> list[Any]:
        if self._direct:
            return await self._direct.execute(commands)
        pipeline = self.backend.client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return await pipeline.execute(raise_on_error=False)


def _with_source(call: _Call) -> _Call:
    # Redis forgets its scripts when it restarts or fails over, and EVAL teaches it again.
    if call.script is None:
        return call
    return _Call(("EVAL", call.script.source, *call.command[2:]), call.script, call.reply)
