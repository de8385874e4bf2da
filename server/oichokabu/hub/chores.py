"""Changes that nobody asks for: reporting who is here, clearing up after nodes, firing timers."""

from collections.abc import Collection
from functools import partial
from random import Random

from oichokabu.cpu.levels import choose
from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.hub.replica import Replica
from oichokabu.room.apply import Action
from oichokabu.room.draft import Draft
from oichokabu.room.presence import attendance_differs, take_attendance
from oichokabu.room.state import NodeId, Room
from oichokabu.room.timers import due_timer, fire
from oichokabu.wire.events import PersonId

_CPU = partial(choose, rng=Random())


async def presence_chore(
    room: Room, here: Collection[PersonId], heartbeat: Heartbeat
) -> Action | None:
    if attendance_differs(room, heartbeat.node, here):
        return partial(take_attendance, node=heartbeat.node, here=here)
    if _nodes_in(room) <= heartbeat.live:
        return None
    # A node that we have not heard of may be one that has only just started.
    await heartbeat.refresh()
    lapsed = _nodes_in(room) - heartbeat.live
    return partial(_clear_up_after, lapsed) if lapsed else None


async def timer_chore(replica: Replica, heartbeat: Heartbeat) -> Action | None:
    name = due_timer(replica.saved.room, heartbeat.now() - replica.timer_delay)
    if name is None:
        return None
    if name == "turn":
        # Only a fresh beat can say whether the player had a server to answer to.
        await heartbeat.refresh()
    return partial(fire, name=name, cpu=_CPU, outage_ended=heartbeat.outage_ended)


def _nodes_in(room: Room) -> set[NodeId]:
    return {node for known in room.people.values() for node in known.nodes}


def _clear_up_after(lapsed: Collection[NodeId], draft: Draft) -> None:
    for node in lapsed:
        take_attendance(draft, node, ())
