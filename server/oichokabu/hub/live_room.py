"""A room while this node has sockets in it, or one of its timers to fire."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial
from itertools import islice
from random import Random
from typing import TypeAlias

from oichokabu.cpu.levels import choose
from oichokabu.hub import metrics
from oichokabu.hub.crowd import Crowd
from oichokabu.hub.fanout import Fanout
from oichokabu.hub.replica import Replica, Services
from oichokabu.hub.viewer import Viewer, unavailable
from oichokabu.room.apply import Action, handle_command
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.presence import attendance_differs, take_attendance
from oichokabu.room.state import Millis, NodeId, Room
from oichokabu.room.timers import due_timer, fire
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import Change, RoomUnreadable, Saved
from oichokabu.store.rooms import CommitResult
from oichokabu.tasks import spawn
from oichokabu.wire.commands import RoomCommand
from oichokabu.wire.events import PersonId

Work: TypeAlias = Callable[[], Awaitable[None]]

_MAX_ATTEMPTS = 50
_RETRY_MS = 250
_HOLD_FOR_DEADLINE_MS = 2000
# The node that wrote last gets this head start on timers, which spares the others a race.
_HEAD_START_MS = 100
_SNAPSHOTS_AT_A_TIME = 20
_CPU = partial(choose, rng=Random())


class LiveRoom:
    """Commands, upkeep and shortcuts take turns, so one commit is in flight at a time.

    `on_failure` is told when the room turns out to be missing or unreadable.
    """

    def __init__(
        self, services: Services, code: str, on_failure: Callable[["LiveRoom", Exception], None]
    ) -> None:
        self.code = code
        self.viewers: set[Viewer] = set()
        self._on_watch_link = 0
        self.fanout = Fanout()
        self.replica = Replica(services, code, self)
        self.shortcut_reply: asyncio.Future[CommitResult] | None = None
        self._services = services
        self._heartbeat = services.heartbeat
        self._on_failure = on_failure
        self._crowd: Crowd | None = None
        self._here: Counter[PersonId] = Counter()
        self._owed_snapshot: dict[Viewer, None] = {}
        self._lock = asyncio.Lock()
        self._alarm: asyncio.Handle | None = None
        self._alarm_due: Millis = 0
        self._finished = self._shrunk_at = 0
        self._upkeep_running = self._upkeep_wanted = self._stopped = self._index_is_due = False

    @property
    def crowd(self) -> Crowd:
        if self._crowd is None:
            pipeline = self._services.store.pipeline
            self._crowd = Crowd(pipeline, self.replica, self.fanout, self.viewers)
        return self._crowd

    def sockets_on_link(self, *, invited: bool) -> int:
        return len(self.viewers) - self._on_watch_link if invited else self._on_watch_link

    def enter(self, viewer: Viewer) -> None:
        """The viewer's snapshot follows as soon as Redis allows."""
        if not self.viewers:
            self._services.subscriptions.add(self.replica.subscription)
        self.viewers.add(viewer)
        self._on_watch_link += not viewer.invited
        self._here[viewer.person] += 1
        self.owe_snapshot(viewer)

    def leave(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self._on_watch_link -= not viewer.invited
        self._owed_snapshot.pop(viewer, None)
        self.fanout.discard(viewer)
        if not self.viewers:
            self._services.subscriptions.discard(self.replica.subscription)
        if self._stopped:
            return  # Upkeep that is still under way must not report this as a departure.
        self._here[viewer.person] -= 1
        if not self._here[viewer.person]:
            del self._here[viewer.person]
            self.wake()

    def action_for(self, viewer: Viewer, command: RoomCommand) -> Action:
        sender = Sender(viewer.person, self._heartbeat.node)
        return partial(handle_command, sender, command, self._services.offends)

    @property
    def busy(self) -> bool:
        return self.shortcut_reply is not None or self._lock.locked()

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._lock:
            if self.shortcut_reply:
                await asyncio.wait([self.shortcut_reply])
            yield

    async def submit(self, viewer: Viewer, command: RoomCommand) -> None:
        action = self.action_for(viewer, command)
        try:
            self._heartbeat.require_available()
            async with self._turn():
                if not self.replica.trusted:
                    await self.replica.update()
                for _ in range(_MAX_ATTEMPTS):
                    if await self.replica.try_change(action):
                        return
            raise StoreUnavailable("The room is too busy")
        except StoreUnavailable:
            self.owe_snapshot(viewer)
            raise unavailable() from None

    async def latest(self) -> Room:
        """The room, confirmed with Redis."""
        self._heartbeat.require_available()
        async with self._turn():
            await self.replica.update(confirmed=True)
            return self.replica.saved.room

    def show(self, before: Saved, changes: list[Change] | None) -> None:
        replica, now = self.replica, self._heartbeat.now()
        if changes is None:
            metrics.RESYNCS.inc()
        start_over = self.fanout.show(before.room, changes, replica.saved.room, now)
        if self._crowd or replica.saved.room.crowd_rules:
            self.crowd.follow(changes)
        for count, viewer in enumerate(start_over):
            if count < _SNAPSHOTS_AT_A_TIME or viewer.audience.seat is not None:
                self._send_snapshot(viewer)
            else:
                self.owe_snapshot(viewer)
        self._wake_by(self._deadline, now)
        if replica.saved.room.people != before.room.people:
            self.wake()

    def news_came(self) -> None:
        """Another node's change needs no turn of its own while nobody else has one."""
        if not (self.busy or self._stopped):
            try:
                self.replica.take_in_news()
            except Exception as error:
                self._on_failure(self, error)
        if not self.replica.trusted:
            self.wake()

    def owe_snapshot(self, viewer: Viewer) -> None:
        self._owed_snapshot[viewer] = None
        self.wake()

    def wake(self) -> None:
        self._upkeep_wanted = True
        if self._heartbeat.available and not (self._upkeep_running or self._stopped):
            self._upkeep_running = True
            spawn(self._keep_up())

    def found_overdue(self) -> None:
        self._index_is_due = True
        self.replica.doubt()

    def stop(self) -> None:
        self._stopped = True
        if self._alarm:
            self._alarm.cancel()

    @property
    def idle(self) -> bool:
        if self.viewers or self._upkeep_running or self.busy:
            return False
        if not self.replica.loaded:
            return True
        deadline = self.replica.wrote_last and self._deadline
        soon = deadline and deadline < self._heartbeat.now() + _HOLD_FOR_DEADLINE_MS
        busy = self._upkeep_wanted or self._headcount_changed or self._must_shrink
        return not (soon or busy)

    def tidy(self) -> list[Work]:
        """Once a second. Does what needs no Redis, and returns the rest."""
        self._count_spectators()
        self.fanout.send_spectator_count()
        work: list[Work] = [self._report_headcount] if self._headcount_changed else []
        if self.replica.needs_check:
            work.append(self.replica.check)
        if self.replica.loaded:
            # A match's changes stay a moment longer, for a node that has yet to catch up on them.
            matches, self._finished = self._finished, self.replica.saved.room.matches_finished
            if self._must_shrink and (self.replica.packed < matches or not self.viewers):
                work.append(partial(self._shrink, matches))
        return work

    # Upkeep: the changes and snapshots that no command brings.

    async def _keep_up(self) -> None:
        try:
            while self._upkeep_wanted and not self._stopped:
                self._upkeep_wanted = False
                if self._owed_snapshot:
                    await self.replica.subscription.await_start()
                async with self._turn():
                    await self._do_upkeep()
        except StoreUnavailable:
            self.replica.doubt()
            now = self._heartbeat.now()
            self._wake_by(now + _RETRY_MS, now)
        except Exception as error:
            self._on_failure(self, error)
        finally:
            self._upkeep_running = False

    async def _do_upkeep(self) -> None:
        replica, now = self.replica, self._heartbeat.now
        # Only a check that begins after a request can vouch for the snapshot that answers it.
        owed = list(islice(self._owed_snapshot, _SNAPSHOTS_AT_A_TIME))
        await replica.update(confirmed=bool(owed))
        while action := await self._change_of_presence():
            await replica.try_change(action)
        self._count_spectators()
        for viewer in owed:
            if viewer in self._owed_snapshot:
                del self._owed_snapshot[viewer]
                self._send_snapshot(viewer)
        self._upkeep_wanted |= bool(self._owed_snapshot)
        if action := await self._due_timer():
            await replica.try_change(action)
        elif self._index_is_due:
            await self._services.store.postpone(replica.saved)
        self._index_is_due = False
        self._wake_by(self._deadline, now())

    def _send_snapshot(self, viewer: Viewer) -> None:
        saved = self.replica.saved
        self.fanout.send_snapshot(viewer, saved, self.replica.archive, self._heartbeat.now())
        if saved.room.crowd_rules:
            self.crowd.welcome(viewer)

    async def _change_of_presence(self) -> Action | None:
        room, heartbeat = self.replica.saved.room, self._heartbeat
        if attendance_differs(room, heartbeat.node, self._here):
            return partial(take_attendance, node=heartbeat.node, here=self._here)
        nodes = {node for known in room.people.values() for node in known.nodes}
        if nodes <= heartbeat.live:
            return None
        # A node that we have not heard of may be one that has only just started.
        await heartbeat.refresh()
        lapsed = nodes - heartbeat.live
        return partial(_clear_up_after, lapsed) if lapsed else None

    async def _due_timer(self) -> Action | None:
        name = due_timer(self.replica.saved.room, self._heartbeat.now() - self._timer_delay)
        if name is None:
            return None
        if name == "turn":
            # Only a fresh beat can say whether the player had a server to answer to.
            await self._heartbeat.refresh()
        return partial(fire, name=name, cpu=_CPU, outage_ended=self._heartbeat.outage_ended)

    @property
    def _timer_delay(self) -> Millis:
        return 0 if self.replica.wrote_last else _HEAD_START_MS

    @property
    def _deadline(self) -> Millis | None:
        deadline = self.replica.saved.room.deadline
        return deadline and deadline + self._timer_delay

    def _wake_by(self, due: Millis | None, now: Millis) -> None:
        """Waking early does no harm, so a move that pushes the deadline back sets no new alarm."""
        if due is None or (self._alarm and self._alarm_due <= due):
            return
        if self._alarm:
            self._alarm.cancel()
        wait, self._alarm_due = max(0, due - now) / 1000, due
        self._alarm = asyncio.get_running_loop().call_later(wait, self._ring)

    def _ring(self) -> None:
        self._alarm, self._index_is_due = None, True
        self.wake()

    # What Redis no longer needs is left to the last node that wrote, or to one that is leaving.

    @property
    def _must_shrink(self) -> bool:
        replica = self.replica
        unpacked = replica.packed < replica.saved.room.matches_finished
        if self.viewers:
            return unpacked and replica.wrote_last
        return unpacked or (self._deserted and self._shrunk_at != replica.saved.seq)

    @property
    def _deserted(self) -> bool:
        room = self.replica.saved.room
        at_rest = room.match is None or room.paused is not None
        present = self.fanout.spectators or any(known.nodes for known in room.people.values())
        return at_rest and not (present or self.viewers)

    async def _shrink(self, matches: int) -> None:
        replica = self.replica
        while replica.packed < matches:
            # Damage in one match's history is no reason to close the room.
            with suppress(RoomUnreadable):
                lead = self._heartbeat.clock_lead
                await self._services.storage.pack(self.code, replica.packed + 1, lead)
            replica.packed += 1
        if self._deserted:
            seq = replica.saved.seq
            await self._services.store.forget_recent_changes(self.code)
            self._shrunk_at = seq

    # Spectators are counted node by node, outside the room's state.

    @property
    def _headcount_changed(self) -> bool:
        reported = self.replica.headcounts.get(self._heartbeat.node, 0)
        return self.replica.headcount_in_doubt or reported != self.fanout.spectators_here

    async def _report_headcount(self) -> None:
        self.replica.headcounts = await self._services.store.count_spectators(
            self.code, self._heartbeat.node, self.fanout.spectators_here, self._heartbeat.live
        )
        self.replica.headcount_in_doubt = False

    def _count_spectators(self) -> None:
        us, live = self._heartbeat.node, self._heartbeat.live
        self.fanout.spectators_elsewhere = sum(
            count for node, count in self.replica.headcounts.items() if node != us and node in live
        )


def _clear_up_after(lapsed: Collection[NodeId], draft: Draft) -> None:
    for node in lapsed:
        take_attendance(draft, node, ())
