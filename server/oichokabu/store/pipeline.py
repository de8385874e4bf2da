"""Sends Redis its commands in batches: those that come while one is in flight form the next."""

import asyncio
import hashlib
import math
from importlib.resources import files
from string import Template
from typing import Any, TypeAlias

from redis import exceptions

from oichokabu.store.connection import Backend, StoreUnavailable
from oichokabu.store.format import RoomUnreadable
from oichokabu.tasks import spawn, stop_tasks

Argument: TypeAlias = str | bytes | int
Reply: TypeAlias = "asyncio.Future[Any]"

# This also bounds one run of a joint script, during which Redis serves nobody else.
_CALLERS_IN_A_BATCH = 500
_NO_ANSWER = (exceptions.ConnectionError, exceptions.TimeoutError)


class Script:
    """A Lua script. redis-py's class for this would ask Redis before each batch whether it still
    knows the script."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.sha = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest()

    @classmethod
    def named(cls, name: str, **constants: int | str) -> "Script":
        """`constants` fill each `$NAME`, which spares sending them with every call."""
        source = (files("oichokabu.store") / "lua" / f"{name}.lua").read_text("utf-8")
        return cls(Template(source).substitute(constants))


class _Call:
    """A command by its name, or a script. A `joint` script gets the keys and arguments of many
    callers end to end, and answers each in a list."""

    def __init__(self, action: str | Script, *, joint: bool = False) -> None:
        self.replies: list[Reply] = []
        self._loop = asyncio.get_running_loop()
        self._action = action
        self._joint = joint
        self._keys: list[str] = []
        self._arguments: list[Argument] = []

    def add(self, keys: tuple[str, ...], arguments: tuple[Argument, ...]) -> Reply:
        self._keys += keys
        self._arguments += arguments
        self.replies.append(reply := self._loop.create_future())
        return reply

    def command(self, *, with_source: bool) -> tuple[Argument, ...]:
        action, keys = self._action, self._keys
        if isinstance(action, str):
            return (action, *keys, *self._arguments)
        start = ("EVAL", action.source) if with_source else ("EVALSHA", action.sha)
        return (*start, len(keys), *keys, *self._arguments)

    def answer(self, result: Any) -> None:
        answers = result if self._joint and type(result) is list else [result] * len(self.replies)
        for reply, answer in zip(self.replies, answers, strict=True):
            if reply.done():
                continue
            if not isinstance(answer, Exception):
                reply.set_result(answer)
            elif _is_damage(answer):
                reply.set_exception(RoomUnreadable("damaged: a key has the wrong type"))
            else:
                reply.set_exception(StoreUnavailable(f"{type(answer).__name__}: {answer}"))


class Pipeline:
    """Each command must be safe to send twice, as one whose reply is lost is sent again.

    One batch is in flight per Redis server, so a stalled server holds up only its own keys.
    """

    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.failures = 0
        self._waiting: dict[str, list[_Call]] = {}
        self._joinable: dict[tuple[Script, int | str], _Call] = {}
        self._senders: dict[str, asyncio.Task[None]] = {}

    def call(self, name: str, key: str, *arguments: Argument) -> Reply:
        return self._enqueue(_Call(name), key).add((key,), arguments)

    def run(self, script: Script, keys: tuple[str, ...], *arguments: Argument) -> Reply:
        return self._enqueue(_Call(script), keys[0]).add(keys, arguments)

    def run_jointly(
        self,
        script: Script,
        shard: int | str,
        keys: tuple[str, ...],
        arguments: tuple[Argument, ...],
    ) -> Reply:
        """Shares a run of the script with others: on a Cluster, with those of the same shard."""
        group = (script, shard if self.backend.sharded else 0)
        call = self._joinable.get(group)
        if call is None or len(call.replies) == _CALLERS_IN_A_BATCH:
            call = self._joinable[group] = self._enqueue(_Call(script, joint=True), keys[0])
        return call.add(keys, arguments)

    async def close(self) -> None:
        await stop_tasks(self._senders.values())

    def _enqueue(self, call: _Call, key: str) -> _Call:
        server = self.backend.server_of(key)
        if server not in self._waiting:
            self._waiting[server] = []
            self._senders[server] = spawn(self._drain(server))
        self._waiting[server].append(call)
        return call

    async def _drain(self, server: str) -> None:
        waiting = self._waiting[server]
        try:
            while waiting:
                if failed := await self._send(self._take(waiting, _CALLERS_IN_A_BATCH)):
                    await self._try_again(failed, waiting)
        finally:
            del self._waiting[server], self._senders[server]
            self._joinable.clear()

    def _take(self, waiting: list[_Call], callers: float) -> list[_Call]:
        # Nobody may join a call that has left the queue.
        self._joinable.clear()
        count = 0
        while count < len(waiting) and callers > 0:
            callers -= len(waiting[count].replies)
            count += 1
        taken, waiting[:] = waiting[:count], waiting[count:]
        return taken

    async def _try_again(self, failed: dict[_Call, Exception], waiting: list[_Call]) -> None:
        if any(isinstance(error, exceptions.ReadOnlyError) for error in failed.values()):
            # The master was demoted, and its name may lead to the new one by now.
            await self.backend.reconnect()
        # Redis forgets its scripts when it restarts or fails over, and EVAL teaches it again.
        failed = await self._send(list(failed), with_source=True)
        if failed and isinstance(silence := [*failed.values()][-1], _NO_ANSWER):
            # The queued calls fail too, or each batch of them would wait for its own timeout.
            failed |= dict.fromkeys(self._take(waiting, math.inf), silence)
        for call, error in failed.items():
            self.failures += 1
            call.answer(error)

    async def _send(
        self, batch: list[_Call], *, with_source: bool = False
    ) -> dict[_Call, Exception]:
        """Answers each call that succeeded, and returns the others with their errors."""
        try:
            pipeline = self.backend.client.pipeline(transaction=False)
            for call in batch:
                pipeline.execute_command(*call.command(with_source=with_source))
            answers = await pipeline.execute(raise_on_error=False)
        except Exception as error:  # Whatever it is, callers must not be left waiting.
            answers = [error] * len(batch)
        failed = {}
        for call, answer in zip(batch, answers, strict=True):
            if not isinstance(answer, Exception) or _is_damage(answer):
                call.answer(answer)
            elif not all(reply.done() for reply in call.replies):
                failed[call] = answer
        return failed


def _is_damage(error: Exception) -> bool:
    """Whether the error concerns one damaged key only, and so is not an outage."""
    return "WRONGTYPE" in str(error)
