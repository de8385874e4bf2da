"""A room while this node has sockets in it, or one of its timers to fire.

It does one piece of work at a time, behind one lock. A command, a due timer and a change of who is
here all go the way of `_try_change`: decide, commit, show. Another node's change is only shown.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import islice

from oichokabu.hub import metrics
from oichokabu.hub.attendance import Attendance
from oichokabu.hub.crowd import Crowd
from oichokabu.hub.fanout import Fanout
from oichokabu.hub.headcount import Headcount
from oichokabu.hub.packing import Packing
from oichokabu.hub.replica import Replica, Step
from oichokabu.hub.services import Services
from oichokabu.hub.upkeep import Upkeep, presence_action, timer_action
from oichokabu.hub.viewer import Viewer, not_found
from oichokabu.room.apply import Action, apply, handle_command
from oichokabu.room.draft import Sender
from oichokabu.room.state import Millis, Room
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.subscriptions import Subscription
from oichokabu.wire.commands import EndMatch, RoomCommand
from oichokabu.wire.errors import Refusal

_MAX_ATTEMPTS = 50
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
        self.attendance = Attendance()
        self.upkeep = Upkeep(services, self._keep_up)
        self.fanout = Fanout()
        self.replica = Replica(services, code)
        self.headcount = Headcount(services, code, self.replica, self.fanout)
        self.packing = Packing(services, self.replica, self.fanout, self.attendance.viewers)
        self._services = services
        self._heartbeat, self._clock = services.heartbeat, services.clock
        self._on_failure = on_failure
        self._subscription = Subscription(code, self._hear, self._listening_began)
        self._lock = asyncio.Lock()
        self._crowd: Crowd | None = None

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
        self.upkeep.wake_by(self._deadline)
        if room.people is not step.before.people and room.people != step.before.people:
            self.upkeep.wake()

    async def latest(self) -> Room:
        """The room, confirmed with Redis."""
        self._heartbeat.require_available()
        async with self._lock:
            await self._catch_up(ask_redis=True)
            return self.replica.saved.room

    # Who is here.

    def enter(self, viewer: Viewer) -> None:
        """The viewer's snapshot follows as soon as Redis allows."""
        if not self.attendance.viewers:
            self._services.subscriptions.add(self._subscription)
        self.attendance.add(viewer)
        self.owe_snapshot(viewer)

    def leave(self, viewer: Viewer) -> None:
        # Once the room has stopped, upkeep that is still under way must report no departure.
        self.attendance.remove(viewer, person_stays=self.upkeep.is_stopped)
        self.fanout.discard(viewer)
        if not self.attendance.viewers:
            self._services.subscriptions.discard(self._subscription)
        if viewer.person not in self.attendance.people:
            self.upkeep.wake()

    def owe_snapshot(self, viewer: Viewer) -> None:
        self.attendance.owed_snapshot[viewer] = None
        self.upkeep.wake()

    @property
    def crowd(self) -> Crowd:
        if self._crowd is None:
            self._crowd = Crowd(self._services, self.replica, self.fanout, self.attendance.viewers)
        return self._crowd

    def _send_snapshot(self, viewer: Viewer) -> None:
        saved = self.replica.saved
        self.fanout.send_snapshot(viewer, saved, self.replica.archive, self._clock.now())
        if saved.room.crowd_rules and viewer.you:
            self.crowd.welcome(viewer)

    # The work that no command brings.

    def doubt(self) -> None:
        """Has the room compare its copy with Redis, as it may have missed a change."""
        self.replica.in_doubt = True
        self.upkeep.wake()

    @property
    def needs_check(self) -> bool:
        return self.replica.needs_check(subscribed=self._subscribed)

    async def check(self) -> None:
        """This runs outside the lock, as it nearly always finds that nothing was missed."""
        if not await self.replica.is_head():
            self.doubt()

    @property
    def idle(self) -> bool:
        """Whether the node may forget the room."""
        if self.attendance.viewers or self.upkeep.is_running or self._lock.locked():
            return False
        if not self.replica.loaded:
            return True
        deadline = self.replica.wrote_last and self._deadline
        soon = deadline and deadline < self._clock.now() + _HOLD_FOR_DEADLINE_MS
        chores = self.headcount.needs_report or self.packing.is_due
        return not (soon or chores or self.upkeep.is_wanted)

    async def _keep_up(self) -> None:
        try:
            if self.attendance.owed_snapshot:
                await self._subscription.await_start()
            async with self._lock:
                self._heartbeat.require_available()
                await self._do_upkeep()
        except StoreUnavailable:
            self.replica.in_doubt = True
            raise
        except Exception as error:
            self._on_failure(self, error)

    async def _do_upkeep(self) -> None:
        replica, heartbeat, waiting = self.replica, self._heartbeat, self.attendance.owed_snapshot
        # A snapshot must be confirmed with Redis after it was asked for, so these are chosen first.
        owed = list(islice(waiting, _SNAPSHOTS_AT_A_TIME))
        await self._catch_up(ask_redis=bool(owed))
        while action := await presence_action(
            replica.saved.room, self.attendance.people, heartbeat
        ):
            if not await self._try_change(action):
                await self._catch_up()
        if owed:
            self.headcount.add_up_other_nodes()
        for viewer in owed:
            if viewer in waiting:
                del waiting[viewer]
                self._send_snapshot(viewer)
        due_by = self._clock.now() - self._timer_delay
        if action := await timer_action(replica.saved.room, due_by, heartbeat):
            await self._try_change(action)
        if waiting or replica.may_be_behind:
            self.upkeep.wake()
        self.upkeep.wake_by(self._deadline)

    @property
    def _timer_delay(self) -> Millis:
        return 0 if self.replica.wrote_last else _HEAD_START_MS

    @property
    def _deadline(self) -> Millis | None:
        deadline = self.replica.saved.room.deadline
        return deadline and deadline + self._timer_delay

    @property
    def _subscribed(self) -> bool:
        return self._subscription.active.is_set()

    def _hear(self, message: bytes) -> None:
        self.replica.hear(message)
        if self.replica.may_be_behind:
            self.upkeep.wake()

    def _listening_began(self) -> None:
        # While this node did not know that its subscription was cut, it took another node's
        # subscription for its own and did not publish. Its next headcount names the head, which
        # shows the others that they have missed something.
        self.headcount.must_repeat = self.replica.loaded
        self.doubt()
