"""Taking and giving up seats."""

from msgspec.structs import replace

from oichokabu.game.deal import Contribution
from oichokabu.room.claims import drop_claims, move_claims
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.names import cpu_name, distinct_name
from oichokabu.room.presence import admit, change_person
from oichokabu.room.standings import carry_over
from oichokabu.room.state import Room, Seat
from oichokabu.wire.commands import AddEntropy, Leave, Rename, Sit, TakeOver
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import EntropyAdded, Guest, PersonId, SeatRenamed, WaitingChanged
from oichokabu.wire.text import clean_name

MAX_CONTRIBUTIONS_PER_SEAT = 4


def sit(draft: Draft, sender: Sender, command: Sit) -> None:
    name = clean_name(command.name)
    draft.require_no_match()
    guest = join(draft, sender, name, bot=command.bot)
    if not (free := free_seats(draft.room)):
        raise Refusal("table_full", "Every seat is taken.")
    draft.fill_seat(free[0], Seat(guest.name, guest.person))


def take_over(draft: Draft, sender: Sender, command: TakeOver) -> None:
    room, name = draft.room, clean_name(command.name)
    draft.require_match()
    guest = join(draft, sender, name, bot=command.bot)
    free = [index for index in free_seats(room) if command.seat in (None, index)]
    if not free:
        raise Refusal("table_full", "No such CPU's seat is free to take over.")
    draft.change_seat(free[0], replace(room.seated(free[0]), reserved=guest))


def join(draft: Draft, sender: Sender, name: str, *, bot: bool = False) -> Guest:
    """The first step to any seat. It ends the sender's other ways of asking for one."""
    if draft.room.has_place(sender.person):
        raise Refusal("illegal_move", "You already have a seat.")
    release(draft, sender.person)
    admit(draft, sender)
    change_person(draft, sender.person, bot=bot)
    return Guest(sender.person, distinct_name(name, draft.room, sender.person))


def rename(draft: Draft, sender: Sender, command: Rename) -> None:
    room, person = draft.room, sender.person
    guest = Guest(person, distinct_name(clean_name(command.name), room, person))
    if (index := room.reservation_of(person)) is not None:
        draft.change_seat(index, replace(room.seated(index), reserved=guest))
    elif room.is_waiting(person):
        set_waiting(draft, tuple(guest if g.person == person else g for g in room.waiting))
    else:
        rename_seat(draft, draft.require_seat(sender), guest.name)
        return
    carry_over(draft, person, to=person, name=guest.name)


def rename_seat(draft: Draft, index: int, name: str) -> None:
    seat = draft.room.seated(index)
    draft.put_seat(index, replace(seat, name=name))
    draft.emit(SeatRenamed(index, name))
    draft.room.renames += 1
    if seat.person:
        carry_over(draft, seat.person, to=seat.person, name=name)


def leave(draft: Draft, sender: Sender, _: Leave) -> None:
    earlier = len(draft.events)
    release(draft, sender.person)
    if len(draft.events) == earlier:
        raise Refusal("not_seated", "You have no seat.")


def release(draft: Draft, person: PersonId) -> None:
    """Free whatever a person holds: a seat, a reservation, a claim or a place in the queue."""
    room = draft.room
    set_waiting(draft, tuple(guest for guest in room.waiting if guest.person != person))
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


def move_seat(draft: Draft, old: int, new: int) -> None:
    room, seat = draft.room, draft.room.seated(old)
    draft.empty_seat(old)
    draft.fill_seat(new, Seat(seat.name, seat.person, last_score=seat.last_score))
    draft.change_seat(new, seat)
    move_claims(draft, old, new)
    room.entropy = tuple(replace(e, seat=new) if e.seat == old else e for e in room.entropy)


def free_seats(room: Room) -> list[int]:
    """The empty seats, followed by the CPUs' seats that nobody has reserved."""
    seats = list(enumerate(room.seats))
    of_cpus = [index for index, seat in seats if seat and not seat.person and not seat.reserved]
    return [index for index, seat in seats if seat is None] + of_cpus


def set_waiting(draft: Draft, waiting: tuple[Guest, ...]) -> None:
    if waiting != draft.room.waiting:
        draft.room.waiting = waiting
        draft.emit(WaitingChanged(waiting))
