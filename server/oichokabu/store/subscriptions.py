"""Listening to rooms' channels, across lost connections and failovers."""

import asyncio
import logging
import math
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from redis.asyncio.connection import AbstractConnection

from oichokabu.store.connection import REDIS_FAULTS, TIMEOUT_SECONDS, Backend
from oichokabu.store.keys import room_key, shard_of
from oichokabu.tasks import repeat, stop_tasks

log = logging.getLogger(__name__)

_RECONNECT_SECONDS = 0.1
_START_SECONDS = 0.25


class Subscription:
    """`on_start` is called each time listening starts: whatever was published before is lost."""

    def __init__(
        self, code: str, on_message: Callable[[bytes], None], on_start: Callable[[], None]
    ) -> None:
        self.code = code
        self.channel = room_key(code).encode()
        self.on_message = on_message
        self.on_start = on_start
        self.active = asyncio.Event()

    async def await_start(self) -> None:
        """Waits only briefly. If the room is read before listening starts, `on_start` simply checks
        it again."""
        if self.active.is_set():
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                await self.active.wait()


class Subscriptions:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._links: dict[int, _Link] = {}

    def add(self, subscription: Subscription) -> None:
        self._link_for(subscription.code).add(subscription)

    def discard(self, subscription: Subscription) -> None:
        self._link_for(subscription.code).discard(subscription)

    async def close(self) -> None:
        await stop_tasks(link.task for link in self._links.values())

    def _link_for(self, code: str) -> "_Link":
        # In a Cluster each shard has its own connection, which follows its slot from node to node.
        shard = shard_of(code) if self._backend.sharded else 0
        if shard not in self._links:
            self._links[shard] = _Link(self._backend, room_key(code))
        return self._links[shard]


class _Link:
    """One connection. redis-py's PubSub would renew it silently, hiding the gap from the rooms."""

    def __init__(self, backend: Backend, any_key: str) -> None:
        self._backend = backend
        self._any_key = any_key
        self._wanted: dict[bytes, Subscription] = {}
        self._changed: set[bytes] = set()
        self._leaving: Counter[bytes] = Counter()
        self._wake = asyncio.Event()
        self._heard_at = 0.0
        self.task = repeat(self._listen, every=_RECONNECT_SECONDS)

    def add(self, subscription: Subscription) -> None:
        self._wanted[subscription.channel] = subscription
        self._note_change(subscription.channel)

    def discard(self, subscription: Subscription) -> None:
        subscription.active.clear()
        # A room that was given up on may have a successor before its last socket has closed.
        if self._wanted.get(subscription.channel) is subscription:
            del self._wanted[subscription.channel]
            self._note_change(subscription.channel)

    def _note_change(self, channel: bytes) -> None:
        self._changed.add(channel)
        self._wake.set()

    async def _listen(self) -> None:
        try:
            await self._serve(await self._backend.own_connection(self._any_key))
        except* REDIS_FAULTS:
            log.debug("Subscriptions were cut")
        finally:
            for subscription in self._wanted.values():
                subscription.active.clear()

    async def _serve(self, connection: AbstractConnection) -> None:
        try:
            await connection.connect()
            self._changed, self._leaving = set(self._wanted), Counter()
            self._heard_at = monotonic()
            async with asyncio.TaskGroup() as both:
                both.create_task(self._write(connection))
                both.create_task(self._read(connection))
        finally:
            await connection.disconnect(nowait=True)

    async def _write(self, connection: AbstractConnection) -> None:
        prefix = "S" if self._backend.sharded else ""
        while True:
            self._wake.clear()
            changed, self._changed = self._changed, set()
            joining, leaving = changed & self._wanted.keys(), changed - self._wanted.keys()
            self._leaving.update(leaving)
            commands: list[tuple[str | bytes, ...]] = [
                (f"{prefix}SUBSCRIBE", *joining),
                (f"{prefix}UNSUBSCRIBE", *leaving),
            ]
            # With nothing to send, it pings: only an answer shows that the connection is alive.
            to_send = [command for command in commands if command[1:]] or [("PING",)]
            dead = monotonic() - self._heard_at > TIMEOUT_SECONDS
            if dead or not self._backend.leads_to(connection, self._any_key):
                raise ConnectionError
            await connection.send_packed_command(connection.pack_commands(to_send))
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT_SECONDS / 3):
                    await self._wake.wait()

    async def _read(self, connection: AbstractConnection) -> None:
        while True:
            # There is no timeout, because a timer for each message would cost as much as reading
            # it.
            reply = await connection.read_response(timeout=math.inf)
            self._heard_at = monotonic()
            if not isinstance(reply, list) or len(reply) != 3:
                continue
            kind, channel, payload = reply
            subscription = self._wanted.get(channel)
            if kind.endswith(b"unsubscribe"):
                if channel not in self._leaving and subscription:
                    raise ConnectionError("The slot has moved to another node.")
                self._leaving -= Counter([channel])
            elif subscription and kind.endswith(b"message"):
                subscription.on_message(payload)
            elif subscription:
                subscription.active.set()
                subscription.on_start()
