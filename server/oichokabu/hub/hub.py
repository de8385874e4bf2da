"""One running node: its live rooms, and the rounds that keep them from getting stuck."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import TypeAlias

from oichokabu.cpu.levels import warm_up
from oichokabu.hub import metrics
from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.hub.live_room import LiveRoom
from oichokabu.hub.services import Services
from oichokabu.hub.sweep import Sweep
from oichokabu.hub.tokens import new_token, person_of
from oichokabu.hub.viewer import turn_away
from oichokabu.room.state import Millis, Room, new_room
from oichokabu.store.commits import first_revision
from oichokabu.store.connection import StoreUnavailable, connect
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.keys import new_codes
from oichokabu.store.pipeline import Pipeline
from oichokabu.store.rooms import RoomMissing, RoomStore
from oichokabu.store.subscriptions import Subscriptions
from oichokabu.wire.frames import Status
from oichokabu.wire.settings import Settings

log = logging.getLogger(__name__)

_SWEEP_SECONDS = 0.2
_TIDY_SECONDS = 1
_TIDY_SLICE = 20
_TIDY_REST_SECONDS = 0.002
_TIDY_AT_LEISURE_MS = 500

_Work: TypeAlias = Callable[[], Awaitable[None]]


class Hub:
    def __init__(self, pipeline: Pipeline, lifetime: Millis) -> None:
        self.store = RoomStore(pipeline)
        self.heartbeat = Heartbeat(pipeline, self._heartbeat_changed)
        self.services = Services(
            self.store, Subscriptions(pipeline.backend), self.heartbeat, lifetime
        )
        self._rooms: dict[str, LiveRoom] = {}
        self._sweep = Sweep(
            self.store, self.heartbeat, lambda code: self.live_room(code).feed.doubt()
        )
        self._told_available = True

    async def create_room(self, settings: Settings) -> tuple[Room, str]:
        """The new room, and its host's token."""
        self.heartbeat.require_available()
        while True:
            code, watch_code = new_codes()
            token, secret, now = new_token(code), secrets.token_hex(32), self.heartbeat.now()
            room = new_room(code, watch_code, settings, person_of(token), secret, now)
            if await self.store.create(first_revision(room, now, self.services.lifetime)):
                metrics.ROOMS_CREATED.inc()
                return room, token

    async def invitation_code(self, either_code: str) -> str:
        self.heartbeat.require_available()
        return await self.store.invitation_code(either_code)

    def live_room(self, code: str) -> LiveRoom:
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(self.services, code, self.give_up_on)
        return self._rooms[code]

    def give_up_on(self, room: LiveRoom, error: Exception) -> None:
        """One room's trouble ends with that room."""
        room.stop()
        if self._rooms.get(room.code) is room:
            del self._rooms[room.code]
        if isinstance(error, RoomMissing):
            self._sweep.forget(room.code)
        else:
            metrics.UNREADABLE.inc()
            self._sweep.shun(room.code)
            unforeseen = None if isinstance(error, RoomUnreadable) else error
            # Enough of the code to find the key by, and too little to open the room.
            details = {"room": f"{room.code[:3]}*", "cause": str(error)}
            log.error("A room cannot be read", extra=details, exc_info=unforeseen)
        for viewer in room.viewers:
            turn_away(viewer.connection, error)

    def stop(self) -> None:
        """Report no departures from now on: these people are on their way to another node."""
        for room in self._rooms.values():
            room.stop()

    def background_work(self) -> list[Awaitable[None]]:
        return [
            self.heartbeat.run(),
            self.store.pipeline.backend.follow_master(),
            self._every(_SWEEP_SECONDS, self._sweep_timers),
            self._every(_TIDY_SECONDS, self._tidy),
        ]

    async def _every(self, seconds: float, work: _Work) -> None:
        while True:
            await asyncio.sleep(seconds)
            if self.heartbeat.available:
                await work()

    async def _sweep_timers(self) -> None:
        for outcome in await asyncio.gather(*self._sweep.work(), return_exceptions=True):
            _report(outcome)

    async def _tidy(self) -> None:
        """A few rooms at a time, so that moves do not wait behind thousands of them."""
        hurry_from = self.heartbeat.now() + _TIDY_AT_LEISURE_MS
        async with asyncio.TaskGroup() as tasks:
            for count, code in enumerate(list(self._rooms), 1):
                room = self._rooms.get(code)
                if room and (work := self._tidy_room(room)):
                    tasks.create_task(self._do_for(room, work))
                if count % _TIDY_SLICE == 0 and self.heartbeat.now() < hurry_from:
                    await asyncio.sleep(_TIDY_REST_SECONDS)
        metrics.ROOMS.set(len(self._rooms))

    def _tidy_room(self, room: LiveRoom) -> list[_Work]:
        """Does what needs no Redis, and returns the rest."""
        if room.idle:
            room.stop()
            room.feed.replica = None  # Or its memory would wait for a full collection.
            del self._rooms[room.code]
            return []
        room.fanout.send_spectator_count()
        work: list[_Work] = [room.headcount.report] if room.headcount.needs_report else []
        return [*work, room.feed.check] if room.feed.needs_check else work

    async def _do_for(self, room: LiveRoom, work: list[_Work]) -> None:
        for step in work:
            try:
                await step()
            except (RoomMissing, RoomUnreadable) as error:
                self.give_up_on(room, error)
                return
            except Exception as error:
                _report(error)

    def _heartbeat_changed(self) -> None:
        available = self.heartbeat.available
        for room in self._rooms.values():
            if available != self._told_available:
                room.fanout.send_to_all(Status(available))
                for viewer in room.viewers:
                    room.owe_snapshot(viewer)
            room.headcount.recount()
            room.wake()
        self._told_available = available


def _report(failure: BaseException | None) -> None:
    if failure and not isinstance(failure, StoreUnavailable):
        log.error("Background work failed", exc_info=failure)


@asynccontextmanager
async def running_hub(redis_url: str, lifetime: Millis) -> AsyncIterator[Hub]:
    warm_up()
    pipeline = Pipeline(await connect(redis_url))
    hub = Hub(pipeline, lifetime)
    await hub.heartbeat.beat()
    tasks = [asyncio.ensure_future(work) for work in hub.background_work()]
    try:
        yield hub
    finally:
        hub.stop()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await hub.services.subscriptions.close()
        await pipeline.close()
        await pipeline.backend.close()
