"""What only the host can do, apart from starting and ending matches."""

from msgspec.structs import replace

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.gate import admits
from oichokabu.room.presence import make_host
from oichokabu.room.seating import free_seats, move_seat, release, set_waiting
from oichokabu.wire import commands
from oichokabu.wire.codes import invitation_beside
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import (
    ClockChanged,
    FilterChanged,
    InvitationChanged,
    LockChanged,
    PauseCause,
    PauseChanged,
    PersonRemoved,
    SettingsChanged,
)
from oichokabu.wire.settings import Settings

MAX_REMOVED = 50
MAX_INVITATIONS = 50


def configure(draft: Draft, sender: Sender, command: commands.Configure) -> None:
    draft.require_host(sender)
    draft.require_no_match()
    settings = command.settings.laid_over(draft.room.settings)
    resize(draft, settings)
    for index, seat in enumerate(draft.room.seats):
        if seat and not seat.person:
            draft.change_seat(index, replace(seat, level=settings.level_at(index)))


def resize(draft: Draft, settings: Settings) -> None:
    room = draft.room
    if room.humans > settings.seats:
        raise Refusal("illegal_move", "That would remove a person's seat.", "seat_in_use")
    for index, seat in enumerate(room.seats):
        if index >= settings.seats and seat and seat.person:
            move_seat(draft, index, next(gap for gap in free_seats(room) if gap < settings.seats))
    room.seats = (*room.seats, *[None] * settings.seats)[: settings.seats]
    last = settings.seats - 1
    room.lost_seats = tuple(replace(lost, seat=min(lost.seat, last)) for lost in room.lost_seats)
    _adopt(draft, settings)


def set_time_limit(draft: Draft, sender: Sender, command: commands.SetTimeLimit) -> None:
    draft.require_host_or_stand_in(sender)
    _adopt(draft, replace(draft.room.settings, turn_seconds=command.turn_seconds))
    # With its timer gone, the schedule gives the open turn a new one under the new limit.
    if draft.room.timers.pop("turn", None) and command.turn_seconds is None:
        draft.emit(ClockChanged(None))


def pass_host(draft: Draft, sender: Sender, command: commands.PassHost) -> None:
    draft.require_host(sender)
    room, person = draft.room, command.person
    if room.seat_of(person) is None or room.people[person].bot or person == room.host:
        raise Refusal("illegal_move", "The role passes only to another seated person, and no bot.")
    make_host(draft, person)


def allow_hints(draft: Draft, sender: Sender, command: commands.AllowHints) -> None:
    draft.require_host(sender)
    index = draft.room.seat_of(command.person)
    if index is None:
        raise Refusal("illegal_move", "That person has no seat.")
    draft.change_seat(index, replace(draft.room.seated(index), hints=command.allowed))


def pause(draft: Draft, sender: Sender, _: commands.Pause) -> None:
    draft.require_host(sender)
    draft.require_match()
    if draft.room.paused == "host":
        raise Refusal("wrong_phase", "The match is already paused.", "paused")
    set_pause(draft, "host")


def resume(draft: Draft, sender: Sender, _: commands.Resume) -> None:
    draft.require_host_or_stand_in(sender)
    if draft.room.paused != "host":
        raise Refusal("wrong_phase", "The host has not paused the match.")
    room = draft.room
    if sender.person != room.host and (index := room.seat_of(room.host)) is not None:
        # The host has not answered, so the table would only wait for them again at their turn.
        seat = room.seated(index)
        draft.change_seat(index, replace(seat, covered=seat.covered or "slow"))
    set_pause(draft, None)


def set_pause(draft: Draft, cause: PauseCause | None) -> None:
    if cause != draft.room.paused:
        draft.room.paused = cause
        draft.emit(PauseChanged(cause))


def remove(draft: Draft, sender: Sender, command: commands.Remove) -> None:
    draft.require_host(sender)
    room = draft.room
    if command.person in (sender.person, *room.removed) or room.lost_seat_of(command.person):
        raise Refusal("illegal_move", "That person cannot be removed.")
    release(draft, command.person)
    room.removed = (*room.removed, command.person)[-MAX_REMOVED:]
    draft.emit(PersonRemoved(command.person))


def lock(draft: Draft, sender: Sender, command: commands.Lock) -> None:
    draft.require_host(sender)
    set_lock(draft, locked=command.locked)


def set_lock(draft: Draft, *, locked: bool) -> None:
    draft.room.locked = locked
    draft.emit(LockChanged(locked))
    if locked:
        set_waiting(draft, ())


def new_invitation(draft: Draft, sender: Sender, _: commands.NewInvitation) -> None:
    draft.require_host(sender)
    room = draft.room
    earlier, codes = room.invitation, list(room.invitations)
    if len(codes) >= MAX_INVITATIONS:
        # The oldest codes are kept. Otherwise a stranger who became host could make so many new
        # codes that the owner's link stopped working.
        del codes[MAX_INVITATIONS // 2]
    room.invitations = (*codes, invitation_beside(room.code, draft.new_secret()))
    # A claim or a place in the queue could yet bring a seat, and with it the new code.
    for asking in [*(c.person for c in room.claims), *(g.person for g in room.waiting)]:
        if not admits(room, asking, earlier):
            release(draft, asking)
    draft.emit(InvitationChanged())


def set_filter(draft: Draft, sender: Sender, command: commands.SetFilter) -> None:
    draft.require_host(sender)
    draft.room.filtered = command.filtered
    draft.emit(FilterChanged(command.filtered))


def _adopt(draft: Draft, settings: Settings) -> None:
    draft.room.settings = settings
    draft.emit(SettingsChanged(settings, settings.switches))
