"""What happens when a stored timer runs out."""

from collections.abc import Callable

from msgspec.structs import replace

from oichokabu.game.moves import Move
from oichokabu.game.view import Situation
from oichokabu.room.claims import grant_oldest_claim
from oichokabu.room.draft import Draft
from oichokabu.room.matches import leave_result
from oichokabu.room.presence import change_person, make_host, next_host
from oichokabu.room.state import Millis, Room
from oichokabu.room.turns import cpu_inputs, make_cpu_move
from oichokabu.room.unattended import set_unattended
from oichokabu.wire.events import CrowdClockChanged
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
    # The schedule sets a turn's, a claim's or the crowd's timer anew once it finds it gone.
    had_time = room.timers.pop(name) > outage_ended + _GRACE_AFTER_OUTAGE_MS
    match name.split(":"):
        case ["cpu" | "turn"] if had_time or name == "cpu":
            make_cpu_move(draft, cpu(*cpu_inputs(room)))
        case ["result"]:
            leave_result(draft)
        case ["unattended"]:
            set_unattended(draft, True)
        case ["crowd"] if had_time:
            draft.play_moved_on = room.ask is None
            room.crowd_is_picking = False
            draft.emit(CrowdClockChanged(None))
        case ["claim"] if had_time:
            grant_oldest_claim(draft)
        case ["host"] if had_time:
            make_host(draft, next_host(room) or room.host)
        case ["host"]:
            change_person(draft, room.host, nodes=(), away_since=outage_ended)
        case ["cover", index] if had_time:
            draft.change_seat(int(index), replace(room.seated(int(index)), covered="away"))
        case ["cover", index] if person := room.seated(int(index)).person:
            change_person(draft, person, nodes=(), away_since=outage_ended)
