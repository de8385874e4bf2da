"""A room's upkeep is the work that no command brings: timers, changes of presence, other nodes'
news and snapshots. This module says when it runs, and which changes to the room are due."""

from collections.abc import Awaitable, Callable, Collection
from functools import partial

from oichokabu.clock import Alarm
from oichokabu.cpu.levels import choose_by
from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.hub.services import Services
from oichokabu.room.apply import Action
from oichokabu.room.draft import Draft
from oichokabu.room.presence import attendance_differs, take_attendance
from oichokabu.room.state import Millis, NodeId, Room
from oichokabu.room.timers import due_timer, fire
from oichokabu.store.connection import StoreUnavailable
from oichokabu.tasks import spawn
from oichokabu.wire.events import PersonId

_RETRY_MS = 250


class Upkeep:
    """Runs `work` after each `wake`, and again soon if Redis was unavailable. Its task lives only
    while there is work, so an idle room has none."""

    def __init__(self, services: Services, work: Callable[[], Awaitable[None]]) -> None:
        self.is_wanted = self.is_running = self.is_stopped = False
        self._heartbeat, self._clock = services.heartbeat, services.clock
        self._work = work
        self._alarm: Alarm | None = None
        self._alarm_due: Millis = 0

    def wake(self) -> None:
        self.is_wanted = True
        if self._heartbeat.available and not (self.is_running or self.is_stopped):
            self.is_running = True
            spawn(self._run())

    def wake_by(self, due: Millis | None) -> None:
        """Waking early does no harm, so a move that pushes the deadline back sets no new alarm."""
        if due is None or (self._alarm and self._alarm_due <= due):
            return
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_due = self._clock.call_at(due, self._ring), due

    def stop(self) -> None:
        self.is_stopped = True
        if self._alarm:
            self._alarm.cancel()

    def _ring(self) -> None:
        self._alarm = None
        self.wake()

    async def _run(self) -> None:
        try:
            while self.is_wanted and not self.is_stopped:
                self.is_wanted = False
                await self._work()
        except StoreUnavailable:
            self.is_wanted = True
            self.wake_by(self._clock.now() + _RETRY_MS)
        finally:
            self.is_running = False


async def presence_action(
    room: Room, here: Collection[PersonId], heartbeat: Heartbeat
) -> Action | None:
    """The change that notes who has come to this node or left it, or whose node has died."""
    if attendance_differs(room, heartbeat.node, here):
        return partial(take_attendance, node=heartbeat.node, here=here)
    nodes = {node for known in room.people.values() for node in known.nodes}
    if nodes <= heartbeat.live:
        return None
    # A node that we have not heard of may be one that has only just started.
    await heartbeat.refresh()
    lapsed = nodes - heartbeat.live
    return partial(_clear_up_after, lapsed) if lapsed else None


async def timer_action(room: Room, due_by: Millis, heartbeat: Heartbeat) -> Action | None:
    """The change that fires the room's earliest timer, if that is due."""
    name = due_timer(room, due_by)
    if name is None:
        return None
    if name == "turn":
        # A player must not lose their turn to an outage, and only a new beat would show one.
        await heartbeat.refresh()
    cpu = partial(choose_by, room.root_secret)
    return partial(fire, name=name, cpu=cpu, outage_ended=heartbeat.outage_ended)


def _clear_up_after(lapsed: Collection[NodeId], draft: Draft) -> None:
    for node in lapsed:
        take_attendance(draft, node, ())
