"""Sends all the commands of one pass of the event loop to Redis together."""

import asyncio
import math
from typing import Any, TypeAlias

from redis import exceptions

from oichokabu.store.calls import Call, JointCall, Reply, Script, is_damage
from oichokabu.store.connection import Backend
from oichokabu.store.direct import Argument, Command, DirectLine

_CALLERS_IN_A_BATCH = 500
# Redis serves nobody else while a script runs.
_MAX_JOINT_CALLERS = 100
_NO_ANSWER = (exceptions.ConnectionError, exceptions.TimeoutError)

_Failure: TypeAlias = tuple[Call, Exception]


class Pipeline:
    """Each command must be safe to send twice, as one whose reply is lost is sent again.

    One batch is in flight per Redis server, so a stalled server holds up only its own keys.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.failures = 0
        self._direct = None if backend.sharded else DirectLine(backend)
        self._waiting: dict[str, list[Call]] = {}
        self._joinable: dict[tuple[Script, int], JointCall] = {}
        self._senders: set[asyncio.Task[None]] = set()

    def call(self, name: str, key: str, *arguments: Argument) -> Reply:
        return self._enqueue(Call(name), key).add((key,), arguments)

    def run(self, script: Script, keys: tuple[str, ...], *arguments: Argument) -> Reply:
        return self._enqueue(Call(script), keys[0]).add(keys, arguments)

    def run_jointly(
        self, script: Script, shard: int, keys: tuple[str, ...], arguments: tuple[Argument, ...]
    ) -> Reply:
        """Shares a `JointCall` with others: on a Cluster, only with those of the same shard."""
        party = (script, 0 if self._direct else shard)
        call = self._joinable.get(party)
        if call is None or len(call.replies) == _MAX_JOINT_CALLERS:
            call = self._joinable[party] = JointCall(script)
            self._enqueue(call, keys[0])
        return call.add(keys, arguments)

    async def close(self) -> None:
        for sender in self._senders:
            sender.cancel()
        await asyncio.gather(*self._senders, return_exceptions=True)
        if self._direct:
            await self._direct.close()

    def _enqueue(self, call: Call, key: str) -> Call:
        server = "" if self._direct else self.backend.server_of(key)
        if server not in self._waiting:
            self._waiting[server] = []
            sender = asyncio.create_task(self._drain(server))
            self._senders.add(sender)
            sender.add_done_callback(self._senders.discard)
        self._waiting[server].append(call)
        return call

    async def _drain(self, server: str) -> None:
        waiting = self._waiting[server]
        try:
            while waiting:
                if failed := await self._send(self._take(waiting, _CALLERS_IN_A_BATCH)):
                    await self._try_again(failed, waiting)
        finally:
            del self._waiting[server]
            self._joinable.clear()

    def _take(self, waiting: list[Call], callers: float) -> list[Call]:
        # Nobody may join a call that has left the queue.
        self._joinable.clear()
        count = 0
        while count < len(waiting) and callers > 0:
            callers -= len(waiting[count].replies)
            count += 1
        taken, waiting[:] = waiting[:count], waiting[count:]
        return taken

    async def _try_again(self, failed: list[_Failure], waiting: list[Call]) -> None:
        if self._direct and any(isinstance(e, exceptions.ReadOnlyError) for _, e in failed):
            # The master was demoted, and its name may lead to the new one by now.
            await self._direct.close()
        # Redis forgets its scripts when it restarts or fails over, and EVAL teaches it again.
        failed = await self._send([call for call, _ in failed], with_source=True)
        if failed and isinstance(silence := failed[-1][1], _NO_ANSWER):
            # Those in the queue would only wait as long again for the same answer.
            failed += [(call, silence) for call in self._take(waiting, math.inf)]
        for call, error in failed:
            self.failures += 1
            call.settle(error)

    async def _send(self, batch: list[Call], *, with_source: bool = False) -> list[_Failure]:
        """Settles each call, or returns it with its error."""
        try:
            answers = await self._execute([call.command(with_source=with_source) for call in batch])
        except Exception as error:  # Whatever it is, callers must not be left waiting.
            answers = [error] * len(batch)
        failed = []
        for call, answer in zip(batch, answers, strict=True):
            if not isinstance(answer, Exception) or is_damage(answer):
                call.settle(answer)
            elif call.awaited:
                failed.append((call, answer))
        return failed

    async def _execute(self, commands: list[Command]) -> list[Any]:
        if self._direct:
            return await self._direct.execute(commands)
        pipeline = self.backend.client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return await pipeline.execute(raise_on_error=False)
