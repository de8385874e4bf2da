"""One running node: its live rooms, and the periodic jobs that keep them from getting stuck."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeAlias

from oichokabu.clock import Clock
from oichokabu.cpu.levels import warm_up
from oichokabu.hub import metrics
from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.hub.live_room import LiveRoom
from oichokabu.hub.services import Services
from oichokabu.hub.space import ROOM, Space, bytes_to_finish
from oichokabu.hub.tokens import new_token, person_of
from oichokabu.hub.viewer import turn_away
from oichokabu.room.state import Millis, Room, Seat, SetTable, new_room
from oichokabu.store.commits import first_revision
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.keys import new_codes, room_key
from oichokabu.store.lifetimes import Lifetimes
from oichokabu.store.rooms import Found, RoomMissing, RoomStore, opened
from oichokabu.store.subscriptions import Subscriptions
from oichokabu.tasks import in_slices, repeat, stop_tasks
from oichokabu.wire.frames import Status
from oichokabu.wire.settings import Settings

log = logging.getLogger(__name__)

Chore: TypeAlias = Callable[[], Awaitable[None]]

# The nodes that hold a room get this long to fire its timer themselves.
_OVERDUE_MS = 200
_MAX_EXTRA_WAIT_MS = 2000
_SWEEP_BATCH = 100
_SKIP_UNREADABLE_MS = 60_000


class Hub:
    def __init__(
        self,
        store: RoomStore,
        clock: Clock,
        new_secret: Callable[[], str],
        lifetimes: Lifetimes,
        offends: Callable[[str], bool],
    ) -> None:
        self.clock = clock
        self.store = store
        self.heartbeat = Heartbeat(store.pipeline, clock, self._heartbeat_changed)
        self.space = Space(self.store, self.heartbeat)
        self.services = Services(
            self.store,
            self.space,
            Subscriptions(store.pipeline.backend),
            self.heartbeat,
            clock,
            new_secret,
            lifetimes,
            offends,
        )
        self._rooms: dict[str, LiveRoom] = {}
        self._skipped_until: dict[str, Millis] = {}
        self._gone: set[str] = set()
        self._round_trip: Millis = 0
        self._told_available = True

    async def create_room(
        self,
        settings: Settings,
        set_table: SetTable | None = None,
        *,
        root: str | None = None,
        seated: str | None = None,
    ) -> tuple[Room, str]:
        """The new room, and its host's token. A set table may be given its `root`, and the name
        under which its host is `seated` already."""
        while True:
            # A contest's tables share its shard, so that one script stores a move and its score.
            code, watch_code = new_codes(beside=set_table.contest if set_table else None)
            async with self.space.taking(ROOM, room_key(code)):
                token, now = new_token(code), self.clock.now()
                secret = root or self.services.new_secret()
                room = new_room(code, watch_code, settings, person_of(token), secret, now)
                room.set_table = set_table
                if seated:
                    room.seats = (Seat(seated, room.host, away=True), *room.seats[1:])
                saved = first_revision(room, now, self.services.lifetimes.usual)
                if await self.store.create(saved, now):
                    metrics.ROOMS_CREATED.inc()
                    return room, token

    async def find(self, any_code: str) -> Found:
        self.heartbeat.require_available()
        return await self.store.find(any_code)

    def live_room(self, code: str) -> LiveRoom:
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(self.services, code, self.give_up_on)
        return self._rooms[code]

    def give_up_on(self, room: LiveRoom, error: Exception) -> None:
        """Closes a room that is missing or cannot be read. Other rooms are not affected."""
        room.upkeep.stop()
        if self._rooms.get(room.code) is room:
            del self._rooms[room.code]
        if isinstance(error, RoomMissing):
            self._gone.add(room.code)
        else:
            metrics.UNREADABLE.inc()
            # The room stays in the timer index, because a newer release or a repair may read it.
            self._skipped_until[room.code] = self.clock.now() + _SKIP_UNREADABLE_MS
            unforeseen = None if isinstance(error, RoomUnreadable) else error
            # The log gets enough of the code to find the key, but too little to open the room.
            details = {"room": f"{room.code[:3]}*", "cause": str(error)}
            log.error("A room cannot be read", extra=details, exc_info=unforeseen)
        for viewer in room.attendance.viewers:
            turn_away(viewer.connection, error)

    def stop(self) -> None:
        """Stops reporting that people have left, because they will reconnect to another node."""
        for room in self._rooms.values():
            room.upkeep.stop()

    def start(self) -> list[asyncio.Task[None]]:
        by_the_clock = partial(repeat, sleep=self.clock.sleep)
        return [
            repeat(self.heartbeat.keep_beating, every=0),
            repeat(self.store.pipeline.backend.follow_master, every=0.25),
            by_the_clock(self._sweep, every=0.2),
            by_the_clock(self._tidy, every=1),
            by_the_clock(self._watch_memory, every=1),
        ]

    async def _sweep(self) -> None:
        """Finds the rooms whose timers nobody has fired, in the index that all nodes share."""
        if not self.heartbeat.available:
            return
        now = self.clock.now()
        self._skipped_until = {
            code: until for code, until in self._skipped_until.items() if until > now
        }
        gone, self._gone = self._gone, set()
        # Under overload every timer is late, and nodes that raced for them would make it worse.
        due_by = now - _OVERDUE_MS - min(2 * self._round_trip, _MAX_EXTRA_WAIT_MS)

        async def wake_overdue(indexes: tuple[str, ...]) -> None:
            codes = await self.store.due(indexes, due_by, _SWEEP_BATCH + len(self._skipped_until))
            self._round_trip = max(0, self.clock.now() - now)
            for code in codes:
                if code not in self._skipped_until:
                    self.live_room(code).doubt()

        work = [*map(self.store.forget_timer, gone), *map(wake_overdue, self.store.timer_indexes)]
        for outcome in await asyncio.gather(*work, return_exceptions=True):
            _report(outcome)

    async def _tidy(self) -> None:
        if not self.heartbeat.reachable:
            return
        async with asyncio.TaskGroup() as tasks:
            async for codes in in_slices(self._rooms, 20, within=0.5):
                for room in filter(None, map(self._rooms.get, codes)):
                    room.headcount.add_up_other_nodes()
                    room.fanout.send_spectator_count()
                    if room.idle:
                        room.upkeep.stop()
                        del self._rooms[room.code]
                    elif chores := _chores_of(room):
                        tasks.create_task(self._do_for(room, chores))
        metrics.ROOMS.set(len(self._rooms))

    async def _watch_memory(self) -> None:
        # A room that is on two nodes is counted by the one that wrote last.
        ours = (room.replica for room in self._rooms.values() if room.replica.wrote_last)
        self.heartbeat.promised_here = sum(bytes_to_finish(each.saved.room) for each in ours)
        with suppress(StoreUnavailable):
            self.heartbeat.require_reachable()
            await self.space.watch()

    async def _do_for(self, room: LiveRoom, chores: list[Chore]) -> None:
        for chore in chores:
            try:
                await chore()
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
                for viewer in sorted(
                    room.attendance.viewers, key=lambda v: v.audience.seat is None
                ):
                    room.owe_snapshot(viewer)
            room.upkeep.wake()
        self._told_available = available


def _chores_of(room: LiveRoom) -> list[Chore]:
    chores = [
        (room.headcount.needs_report, room.headcount.report),
        (room.needs_check, room.check),
        (room.packing.is_due, room.packing.pack),
    ]
    return [chore for is_due, chore in chores if is_due]


def _report(failure: BaseException | None) -> None:
    if failure and not isinstance(failure, StoreUnavailable):
        log.error("Background work failed", exc_info=failure)


@asynccontextmanager
async def running_hub(
    redis_url: str,
    clock: Clock,
    new_secret: Callable[[], str],
    lifetimes: Lifetimes,
    offends: Callable[[str], bool],
) -> AsyncIterator[Hub]:
    warm_up()
    async with opened(redis_url) as store:
        hub = Hub(store, clock, new_secret, lifetimes, offends)
        await hub.heartbeat.beat()
        tasks = hub.start()
        try:
            yield hub
        finally:
            hub.stop()
            await stop_tasks(tasks)
            await hub.services.subscriptions.close()
