"""What only the host can do, apart from starting and ending matches."""

from msgspec.structs import replace

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.seating import release
from oichokabu.wire.commands import Configure, Lock, Pause, Remove, Resume, SetTimeLimit
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import (
    ClockChanged,
    LockChanged,
    PauseCause,
    PauseChanged,
    PersonRemoved,
    SettingsChanged,
)
from oichokabu.wire.settings import Settings

MAX_REMOVED = 50


def configure(draft: Draft, sender: Sender, command: Configure) -> None:
    draft.require_host(sender)
    draft.require_no_match()
    room = draft.room
    settings = command.settings.laid_over(room.settings)
    if any(seat and seat.person for seat in room.seats[settings.seats :]):
        raise Refusal("illegal_move", "That would remove a person's seat.", "seat_in_use")
    room.seats = (*room.seats, *[None] * settings.seats)[: settings.seats]
    _adopt(draft, settings)
    for index, seat in enumerate(room.seats):
        if seat and not seat.person:
            draft.change_seat(index, replace(seat, level=settings.level_at(index)))


def set_time_limit(draft: Draft, sender: Sender, command: SetTimeLimit) -> None:
    draft.require_host(sender)
    _adopt(draft, replace(draft.room.settings, turn_seconds=command.turn_seconds))
    # With its timer gone, the schedule gives the open turn a new one under the new limit.
    if draft.room.timers.pop("turn", None) and command.turn_seconds is None:
        draft.emit(ClockChanged(None))


def pause(draft: Draft, sender: Sender, _: Pause) -> None:
    draft.require_host(sender)
    draft.require_match()
    if draft.room.paused == "host":
        raise Refusal("wrong_phase", "The match is already paused.", "paused")
    set_pause(draft, "host")


def resume(draft: Draft, sender: Sender, _: Resume) -> None:
    draft.require_host(sender)
    if draft.room.paused != "host":
        raise Refusal("wrong_phase", "The host has not paused the match.")
    set_pause(draft, None)


def set_pause(draft: Draft, cause: PauseCause | None) -> None:
    if cause != draft.room.paused:
        draft.room.paused = cause
        draft.emit(PauseChanged(cause))


def remove(draft: Draft, sender: Sender, command: Remove) -> None:
    draft.require_host(sender)
    room = draft.room
    if command.person == sender.person or command.person in room.removed:
        raise Refusal("illegal_move", "That person cannot be removed.")
    release(draft, command.person)
    room.removed = (*room.removed, command.person)[-MAX_REMOVED:]
    draft.emit(PersonRemoved(command.person))


def lock(draft: Draft, sender: Sender, command: Lock) -> None:
    draft.require_host(sender)
    draft.room.locked = command.locked
    draft.emit(LockChanged(command.locked))


def _adopt(draft: Draft, settings: Settings) -> None:
    draft.room.settings = settings
    draft.emit(SettingsChanged(settings, settings.switches))
