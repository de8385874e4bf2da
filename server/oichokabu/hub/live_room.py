"""A room while this node has sockets in it, or one of its timers to fire."""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial

from oichokabu.hub import chores, metrics
from oichokabu.hub.alarm import Alarm
from oichokabu.hub.fanout import Fanout
from oichokabu.hub.feed import Feed
from oichokabu.hub.headcount import Headcount
from oichokabu.hub.replica import Replica
from oichokabu.hub.services import Services
from oichokabu.hub.viewer import Viewer, unavailable
from oichokabu.room.apply import handle_command
from oichokabu.room.draft import Sender
from oichokabu.room.state import Room
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import Change, Saved
from oichokabu.wire.commands import RoomCommand
from oichokabu.wire.events import PersonId

_MAX_ATTEMPTS = 50
_RETRY_MS = 250
_HOLD_FOR_DEADLINE_MS = 2000


class LiveRoom:
    """Commands and upkeep take turns under one lock, so one commit is in flight at a time.

    `on_failure` is told when the room turns out to be missing or unreadable.
    """

    def __init__(
        self, services: Services, code: str, on_failure: Callable[["LiveRoom", Exception], None]
    ) -> None:
        self.code = code
        self.viewers: set[Viewer] = set()
        self.fanout = Fanout()
        self.headcount = Headcount(services, code, self.fanout)
        self.feed = Feed(services, code, self.headcount, self._show, self._hear, self.wake)
        self._services = services
        self._on_failure = on_failure
        self._here: Counter[PersonId] = Counter()
        self._owed_snapshot: set[Viewer] = set()
        self._lock = asyncio.Lock()
        self._alarm = Alarm(self.wake)
        self._upkeep: asyncio.Task[None] | None = None
        self._upkeep_wanted = False
        self._stopped = False

    @property
    def replica(self) -> Replica | None:
        return self.feed.replica

    @property
    def idle(self) -> bool:
        if self.viewers or self._upkeep or self._lock.locked():
            return False
        if self.replica is None:
            return True
        deadline = self.replica.wrote_last and self.replica.deadline
        soon = deadline and deadline < self._services.heartbeat.now() + _HOLD_FOR_DEADLINE_MS
        return not (soon or self._upkeep_wanted or self.headcount.needs_report)

    def enter(self, viewer: Viewer) -> None:
        """The viewer's snapshot follows as soon as Redis allows."""
        if not self.viewers:
            self._services.subscriptions.add(self.feed.subscription)
        self.viewers.add(viewer)
        self._here[viewer.person] += 1
        self.owe_snapshot(viewer)

    def leave(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self._owed_snapshot.discard(viewer)
        self.fanout.discard(viewer)
        if not self.viewers:
            self._services.subscriptions.discard(self.feed.subscription)
        if self._stopped:
            return  # Upkeep that is still under way must not report this as a departure.
        self._here[viewer.person] -= 1
        if not self._here[viewer.person]:
            del self._here[viewer.person]
            self.wake()

    async def submit(self, viewer: Viewer, command: RoomCommand) -> None:
        action = partial(
            handle_command, Sender(viewer.person, self._services.heartbeat.node), command
        )
        try:
            self._services.heartbeat.require_available()
            await self._lock.acquire()
            try:
                replica = self.feed.trusted or await self.feed.current()
                for _ in range(_MAX_ATTEMPTS):
                    if await replica.try_change(action):
                        return
                raise StoreUnavailable("The room is too busy")
            finally:
                self._lock.release()
        except StoreUnavailable:
            self.owe_snapshot(viewer)
            raise unavailable() from None

    async def latest(self) -> Room:
        """The room, confirmed with Redis."""
        self._services.heartbeat.require_available()
        async with self._lock:
            return (await self.feed.current(confirmed=True)).saved.room

    def owe_snapshot(self, viewer: Viewer) -> None:
        self._owed_snapshot.add(viewer)
        self.wake()

    def wake(self) -> None:
        self._upkeep_wanted = True
        if self._upkeep is None and self._services.heartbeat.available and not self._stopped:
            self._upkeep = asyncio.create_task(self._keep_up())

    def stop(self) -> None:
        self._stopped = True
        self._alarm.cancel()

    async def _keep_up(self) -> None:
        try:
            while self._upkeep_wanted and not self._stopped:
                self._upkeep_wanted = False
                if self.viewers and self._owed_snapshot:
                    await self.feed.subscription.await_start()
                async with self._lock:
                    await self._do_upkeep()
        except StoreUnavailable:
            self.feed.doubt()
            now = self._services.heartbeat.now()
            self._alarm.ring_by(now + _RETRY_MS, now)
        except Exception as error:
            self._on_failure(self, error)
        finally:
            self._upkeep = None

    async def _do_upkeep(self) -> None:
        heartbeat = self._services.heartbeat
        # Only a check that begins after a request can vouch for the snapshot that answers it.
        owed = list(self._owed_snapshot)
        replica = await self.feed.current(confirmed=bool(owed))
        while chore := await chores.presence_chore(replica.saved.room, self._here, heartbeat):
            await replica.try_change(chore)
        for viewer in owed:
            if viewer in self._owed_snapshot:
                self._owed_snapshot.remove(viewer)
                self.fanout.send_snapshot(viewer, replica.saved, replica.archive, heartbeat.now())
        if chore := await chores.timer_chore(replica, heartbeat):
            await replica.try_change(chore)
        self._alarm.ring_by(replica.deadline, heartbeat.now())

    def _hear(self) -> None:
        """Another node's change needs no turn of its own while nobody holds the lock."""
        if not (self._lock.locked() or self._stopped):
            try:
                self.feed.take_in_news()
            except Exception as error:
                self._on_failure(self, error)
        if not self.feed.trusted:
            self.wake()

    def _show(self, replica: Replica, before: Saved, changes: list[Change] | None) -> None:
        room, now = replica.saved.room, self._services.heartbeat.now()
        if changes is None:
            metrics.RESYNCS.inc()
        self.fanout.show(before.room, changes, replica.saved, replica.archive, now)
        self._alarm.ring_by(replica.deadline, now)
        if room.people != before.room.people:
            self.wake()
