"""Undoing a claim that nobody answered, for the person who lost their seat to it."""

from msgspec.structs import replace

from oichokabu.room.claims import ask_for_seat, hand_over
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.names import distinct_name
from oichokabu.room.presence import admit, make_host
from oichokabu.room.seating import release, rename_seat
from oichokabu.room.standings import carry_totals
from oichokabu.room.state import LostSeat, Room, Seat
from oichokabu.wire.commands import ClaimSeat
from oichokabu.wire.events import Claim, SeatClaimed


def claim_seat(draft: Draft, sender: Sender, command: ClaimSeat) -> None:
    lost = draft.room.lost_seat_of(sender.person)
    if lost and lost.seat == command.seat:
        _give_back(draft, sender, lost)
    else:
        ask_for_seat(draft, sender, command)


def _give_back(draft: Draft, sender: Sender, lost: LostSeat) -> None:
    room = draft.room
    room.lost_seats = _still_owed(room, lost)
    release(draft, lost.person)
    admit(draft, sender)
    seat = room.seats[lost.seat]
    if seat and seat.person == lost.taken_by:
        hand_over(draft, Claim(lost.person, lost.seat), "returned")
        if seat.name != lost.name:
            rename_seat(draft, lost.seat, distinct_name(lost.name, room, lost.person))
    else:
        _take_from_another(draft, lost, seat)
    if lost.was_host and room.host != lost.person:
        make_host(draft, lost.person)


def _still_owed(room: Room, returned: LostSeat) -> tuple[LostSeat, ...]:
    """The lost seats that remain once `returned` is given back. Someone who later lost the same
    seat, totals or role had got them by that same claim, so they cannot ask for them back."""
    place = room.lost_seats.index(returned)
    later = [
        replace(each, was_host=each.was_host and not returned.was_host)
        for each in room.lost_seats[place:]
        if each.seat != returned.seat and returned.person not in each.took_from
    ]
    return (*room.lost_seats[:place], *later)


def _take_from_another(draft: Draft, lost: LostSeat, seat: Seat | None) -> None:
    """The seat has changed hands since. Whoever has it now keeps their own totals."""
    earlier = seat.person if seat else None
    if holder := earlier or (seat and seat.reserved and seat.reserved.person):
        release(draft, holder)
    name = distinct_name(lost.name, draft.room, lost.person)
    draft.fill_seat(lost.seat, Seat(name, lost.person))
    carry_totals(draft, lost.taken_by, to=lost.person, name=name)
    draft.emit(SeatClaimed(lost.seat, lost.person, earlier, "returned"))
