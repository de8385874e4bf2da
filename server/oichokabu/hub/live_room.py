"""A room while this node has sockets in it, or one of its timers to fire.

It does one piece of work at a time, behind one lock. A command, a due timer and a change of who is
here all go the way of `_try_change`: decide, commit, show. Another node's change is only shown.
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from itertools import islice

from oichokabu.clock import Alarm
from oichokabu.cpu.levels import choose_by
from oichokabu.hub import metrics
from oichokabu.hub.crowd import Crowd
from oichokabu.hub.fanout import Fanout
from oichokabu.hub.headcount import Headcount
from oichokabu.hub.packing import Packing
from oichokabu.hub.replica import Replica, Step
from oichokabu.hub.services import Services
from oichokabu.hub.viewer import Viewer, not_found
from oichokabu.room.apply import Action, apply, handle_command
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.presence import attendance_differs, take_attendance
from oichokabu.room.state import Millis, NodeId, Room
from oichokabu.room.timers import due_timer, fire
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.subscriptions import Subscription
from oichokabu.tasks import spawn
from oichokabu.wire.commands import EndMatch, RoomCommand
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import PersonId

_MAX_ATTEMPTS = 50
_RETRY_MS = 250
_HOLD_FOR_DEADLINE_MS = 2000
# The node that wrote last gets this head start on timers, which spares the others a race.
_HEAD_START_MS = 100
_SNAPSHOTS_AT_A_TIME = 20


class LiveRoom:
    """`on_failure` is told when upkeep finds the room missing or unreadable."""

    def __init__(
        self, services: Services, code: str, on_failure: Callable[["LiveRoom", Exception], None]
    ) -> None:
        self.code = code
        self.viewers: set[Viewer] = set()
        self.fanout = Fanout()
        self.replica = Replica(services, code)
        self.headcount = Headcount(services, code, self.replica, self.fanout)
        self.packing = Packing(services, self.replica, self.fanout, self.viewers)
        self._services = services
        self._heartbeat, self._clock = services.heartbeat, services.clock
        self._on_failure = on_failure
        self._subscription = Subscription(code, self._hear, self._listening_began)
        self._lock = asyncio.Lock()
        self._crowd: Crowd | None = None
        self._here: Counter[PersonId] = Counter()
        self._on_watch_link = 0
        self._owed_snapshot: dict[Viewer, None] = {}
        self._alarm: Alarm | None = None
        self._alarm_due: Millis = 0
        self._upkeep_running = self._upkeep_wanted = self._stopped = False

    # The way of every change.

    async def submit(self, viewer: Viewer, command: RoomCommand) -> None:
        """Returns once the command is stored and shown. Raises `Refusal` or `StoreUnavailable`."""
        sender = Sender(viewer.person, self._heartbeat.node)
        action = partial(handle_command, sender, command, self._services.offends)
        # Ending a match frees memory, so a full Redis takes that too.
        if not (self._heartbeat.is_full and type(command) is EndMatch):
            self._heartbeat.require_available()
        async with self._lock:
            for _ in range(_MAX_ATTEMPTS):
                if self.replica.may_be_behind:
                    await self._catch_up()
                if not viewer.is_admitted(self.replica.saved.room):
                    raise not_found()
                if await self._try_change(action):
                    return
        raise StoreUnavailable("The room is too busy")

    async def _try_change(self, action: Action) -> bool:
        """False if nothing was stored, because our copy of the room was out of date."""
        self._heartbeat.require_reachable()
        replica, now = self.replica, self._clock.now()
        try:
            room, events = apply(replica.saved.room, action, now, self._services.new_secret)
        except Refusal:
            if await self._catch_up(ask_redis=True):
                return False
            raise
        step = await replica.commit(room, events, now, subscribed=self._subscribed)
        if step:
            self._show(step)
        return step is not None

    async def _catch_up(self, *, ask_redis: bool = False) -> bool:
        """Shows what other nodes have stored. True if there was anything."""
        self._heartbeat.require_reachable()
        self.replica.in_doubt |= ask_redis
        moved = False
        while self.replica.may_be_behind:
            if step := await self.replica.catch_up():
                self._show(step)
                moved = True
        return moved

    def _show(self, step: Step) -> None:
        room = self.replica.saved.room
        if step.changes is None:
            metrics.RESYNCS.inc()
        need_snapshot = self.fanout.show(step.before, step.changes, room, self._clock.now())
        if self._crowd or room.crowd_rules:
            self.crowd.follow(step.changes)
        for count, viewer in enumerate(need_snapshot):
            if count < _SNAPSHOTS_AT_A_TIME or viewer.audience.seat is not None:
                self._send_snapshot(viewer)
            else:
                self.owe_snapshot(viewer)
        self._wake_by(self._deadline)
        if room.people != step.before.people:
            self.wake()

    async def latest(self) -> Room:
        """The room, confirmed with Redis."""
        self._heartbeat.require_available()
        async with self._lock:
            await self._catch_up(ask_redis=True)
            return self.replica.saved.room

    # Who is here.

    def enter(self, viewer: Viewer) -> None:
        """The viewer's snapshot follows as soon as Redis allows."""
        if not self.viewers:
            self._services.subscriptions.add(self._subscription)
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
            self._services.subscriptions.discard(self._subscription)
        if self._stopped:
            return  # Upkeep that is still under way must not report this as a departure.
        self._here[viewer.person] -= 1
        if not self._here[viewer.person]:
            del self._here[viewer.person]
            self.wake()

    def sockets_on_link(self, *, invited: bool) -> int:
        return len(self.viewers) - self._on_watch_link if invited else self._on_watch_link

    def owe_snapshot(self, viewer: Viewer) -> None:
        self._owed_snapshot[viewer] = None
        self.wake()

    @property
    def crowd(self) -> Crowd:
        if self._crowd is None:
            self._crowd = Crowd(self._services, self.replica, self.fanout, self.viewers)
        return self._crowd

    def _send_snapshot(self, viewer: Viewer) -> None:
        saved = self.replica.saved
        self.fanout.send_snapshot(viewer, saved, self.replica.archive, self._clock.now())
        if saved.room.crowd_rules and viewer.you:
            self.crowd.welcome(viewer)

    # Upkeep: the work that no command brings. Its task lives only while there is some.

    def wake(self) -> None:
        self._upkeep_wanted = True
        if self._heartbeat.available and not (self._upkeep_running or self._stopped):
            self._upkeep_running = True
            spawn(self._keep_up())

    def doubt(self) -> None:
        self.replica.in_doubt = True
        self.wake()

    @property
    def needs_check(self) -> bool:
        return self.replica.needs_check(subscribed=self._subscribed)

    async def check(self) -> None:
        """Outside the lock, as it nearly always finds that nothing was missed."""
        if not await self.replica.is_head():
            self.doubt()

    def stop(self) -> None:
        self._stopped = True
        if self._alarm:
            self._alarm.cancel()

    @property
    def idle(self) -> bool:
        """Whether the node may forget the room."""
        if self.viewers or self._upkeep_running or self._lock.locked():
            return False
        if not self.replica.loaded:
            return True
        deadline = self.replica.wrote_last and self._deadline
        soon = deadline and deadline < self._clock.now() + _HOLD_FOR_DEADLINE_MS
        chores = self.headcount.needs_report or self.packing.is_due
        return not (soon or chores or self._upkeep_wanted)

    async def _keep_up(self) -> None:
        try:
            while self._upkeep_wanted and not self._stopped:
                self._upkeep_wanted = False
                if self._owed_snapshot:
                    await self._subscription.await_start()
                async with self._lock:
                    self._heartbeat.require_available()
                    await self._do_upkeep()
        except StoreUnavailable:
            self.replica.in_doubt = self._upkeep_wanted = True
            self._wake_by(self._clock.now() + _RETRY_MS)
        except Exception as error:
            self._on_failure(self, error)
        finally:
            self._upkeep_running = False

    async def _do_upkeep(self) -> None:
        # Only a check that begins after a request can vouch for the snapshot that answers it.
        owed = list(islice(self._owed_snapshot, _SNAPSHOTS_AT_A_TIME))
        await self._catch_up(ask_redis=bool(owed))
        while action := await self._change_of_presence():
            if not await self._try_change(action):
                await self._catch_up()
        if owed:
            self.headcount.add_up_other_nodes()
        for viewer in owed:
            if viewer in self._owed_snapshot:
                del self._owed_snapshot[viewer]
                self._send_snapshot(viewer)
        if action := await self._due_timer():
            await self._try_change(action)
        self._upkeep_wanted |= bool(self._owed_snapshot) or self.replica.may_be_behind
        self._wake_by(self._deadline)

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
        room = self.replica.saved.room
        name = due_timer(room, self._clock.now() - self._timer_delay)
        if name is None:
            return None
        if name == "turn":
            # Only a fresh beat can say whether the player had a server to answer to.
            await self._heartbeat.refresh()
        cpu = partial(choose_by, room.root_secret)
        return partial(fire, name=name, cpu=cpu, outage_ended=self._heartbeat.outage_ended)

    @property
    def _timer_delay(self) -> Millis:
        return 0 if self.replica.wrote_last else _HEAD_START_MS

    @property
    def _deadline(self) -> Millis | None:
        deadline = self.replica.saved.room.deadline
        return deadline and deadline + self._timer_delay

    def _wake_by(self, due: Millis | None) -> None:
        """Waking early does no harm, so a move that pushes the deadline back sets no new alarm."""
        if due is None or (self._alarm and self._alarm_due <= due):
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_due = self._clock.call_at(due, self._ring), due

    def _ring(self) -> None:
        self._alarm = None
        self.wake()

    @property
    def _subscribed(self) -> bool:
        return self._subscription.active.is_set()

    def _hear(self, message: bytes) -> None:
        self.replica.hear(message)
        if self.replica.may_be_behind:
            self.wake()

    def _listening_began(self) -> None:
        # A node that is cut off unawares takes another's subscription for its own, and so does
        # not publish. The head in its next headcount tells the others.
        self.headcount.must_repeat = self.replica.loaded
        self.doubt()


def _clear_up_after(lapsed: Collection[NodeId], draft: Draft) -> None:
    for node in lapsed:
        take_attendance(draft, node, ())
