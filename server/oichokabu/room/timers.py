"""What happens when a stored timer runs out."""

from collections.abc import Callable

from msgspec.structs import replace

from oichokabu.game.moves import Move
from oichokabu.game.view import Situation
from oichokabu.room.draft import Draft
from oichokabu.room.matches import leave_result
from oichokabu.room.presence import heir, make_host
from oichokabu.room.state import Millis, Room
from oichokabu.room.turns import cpu_brief, make_cpu_move
from oichokabu.wire.settings import Level

# Nobody could have moved or reconnected in time for a deadline this soon after an outage.
_GRACE_AFTER_OUTAGE_MS = 1000


def due_timer(room: Room, now: Millis) -> str | None:
    deadline = room.deadline
    if deadline is None or deadline > now:
        return None
    return next(name for name, due in room.timers.items() if due == deadline)


def fire(
    draft: Draft, name: str, cpu: Callable[[Level, Situation], Move], outage_ended: Millis
) -> None:
    room = draft.room
    due = room.timers.pop(name)
    if due <= outage_ended + _GRACE_AFTER_OUTAGE_MS and name not in ("cpu", "result"):
        _give_fresh_time(room, name, outage_ended)
        return
    if name in ("turn", "cpu"):
        make_cpu_move(draft, cpu(*cpu_brief(room)))
    elif name == "result":
        leave_result(draft)
    elif name == "host":
        make_host(draft, heir(room) or room.host)
    else:
        index = _covered_seat(name)
        draft.change_seat(index, replace(room.seated(index), covered="away"))


def _give_fresh_time(room: Room, name: str, since: Millis) -> None:
    """The timer is gone, so it is set anew: a turn's in full, an absence's from `since`."""
    if name != "turn":
        absent = room.host if name == "host" else room.seated(_covered_seat(name)).person
        room.people = {
            person: replace(known, nodes=(), away_since=since) if person == absent else known
            for person, known in room.people.items()
        }


def _covered_seat(name: str) -> int:
    return int(name.removeprefix("cover:"))
