"""Taking and giving up seats."""

from msgspec.structs import replace

from oichokabu.game.deal import Contribution
from oichokabu.room.claims import drop_claims
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.names import cpu_name, distinct_name
from oichokabu.room.presence import admit
from oichokabu.room.state import Room, Seat
from oichokabu.wire.commands import AddEntropy, Leave, Sit, TakeOver
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import EntropyAdded, Guest, PersonId
from oichokabu.wire.text import clean_name

MAX_CONTRIBUTIONS_PER_SEAT = 4


def sit(draft: Draft, sender: Sender, command: Sit) -> None:
    room, name = draft.room, clean_name(command.name)
    draft.require_no_match()
    _require_no_place(room, sender)
    free = [index for index, seat in enumerate(room.seats) if seat is None] or _cpu_seats(room)
    if not free:
        raise Refusal("table_full", "Every seat is taken.")
    admit(draft, sender, bot=command.bot)
    drop_claims(draft, person=sender.person)
    draft.fill_seat(free[0], Seat(distinct_name(name, room), sender.person))


def take_over(draft: Draft, sender: Sender, command: TakeOver) -> None:
    room, name = draft.room, clean_name(command.name)
    draft.require_match()
    _require_no_place(room, sender)
    free = [index for index in _cpu_seats(room) if command.seat in (None, index)]
    if not free:
        raise Refusal("table_full", "No such CPU's seat is free to take over.")
    admit(draft, sender, bot=command.bot)
    drop_claims(draft, person=sender.person)
    guest = Guest(sender.person, distinct_name(name, room))
    draft.change_seat(free[0], replace(room.seated(free[0]), reserved=guest))


def leave(draft: Draft, sender: Sender, _: Leave) -> None:
    release(draft, sender.person)
    if not draft.events:
        raise Refusal("not_seated", "You have no seat.")


def release(draft: Draft, person: PersonId) -> None:
    """Free whatever a person holds: a seat, a reservation or a claim."""
    room = draft.room
    drop_claims(draft, person=person)
    if (index := room.reservation_of(person)) is not None:
        draft.change_seat(index, replace(room.seated(index), reserved=None))
    elif (index := room.seat_of(person)) is not None:
        drop_claims(draft, seat=index)
        draft.empty_seat(index)
        if room.match:
            seat_cpu(draft, index)
    room.entropy = tuple(added for added in room.entropy if added.seat != index)


def seat_cpu(draft: Draft, index: int) -> None:
    draft.fill_seat(index, Seat(cpu_name(draft.room), level=draft.room.settings.level_at(index)))


def seat_guests(draft: Draft) -> None:
    """Between rounds, reservations become seats. Those of people who have gone lapse."""
    for index, seat in enumerate(draft.room.seats):
        if seat and (guest := seat.reserved):
            if draft.room.people[guest.person].nodes:
                draft.fill_seat(index, Seat(guest.name, guest.person))
            else:
                release(draft, guest.person)


def add_entropy(draft: Draft, sender: Sender, command: AddEntropy) -> None:
    room = draft.room
    reserved = room.reservation_of(sender.person)
    index = draft.require_seat(sender) if reserved is None else reserved
    if command.commitment != room.commitment:
        raise Refusal("wrong_phase", "That is not the current commitment.")
    added = Contribution(index, command.value)
    earlier = [other for other in room.entropy if other.seat == index]
    if added in earlier or len(earlier) >= MAX_CONTRIBUTIONS_PER_SEAT:
        raise Refusal("illegal_move", "This seat has already added its randomness.")
    room.entropy = (*room.entropy, added)
    draft.emit(EntropyAdded(index, command.value))


def _cpu_seats(room: Room) -> list[int]:
    seats = enumerate(room.seats)
    return [index for index, seat in seats if seat and not seat.person and not seat.reserved]


def _require_no_place(room: Room, sender: Sender) -> None:
    if room.has_place(sender.person):
        raise Refusal("illegal_move", "You already have a seat.")
