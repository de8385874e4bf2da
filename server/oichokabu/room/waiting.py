"""A full table: the queue for a seat, and making room."""

from msgspec.structs import replace

from oichokabu.game.rules import MAX_ROUNDS, MAX_SEATS
from oichokabu.room import seating
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.hosting import resize
from oichokabu.room.seating import free_seats, join, set_waiting
from oichokabu.room.state import Seat
from oichokabu.wire.commands import MakeRoom, Sit, Wait
from oichokabu.wire.errors import Refusal
from oichokabu.wire.text import clean_name

MAX_WAITING = 10


def sit(draft: Draft, sender: Sender, command: Sit) -> None:
    _grow_open_table(draft, guests=1)
    seating.sit(draft, sender, command)


def wait(draft: Draft, sender: Sender, command: Wait) -> None:
    if len(draft.room.waiting) >= MAX_WAITING:
        raise Refusal("table_full", f"{MAX_WAITING} people are waiting already.")
    guest = join(draft, sender, clean_name(command.name))
    set_waiting(draft, (*draft.room.waiting, guest))


def make_room(draft: Draft, sender: Sender, _: MakeRoom) -> None:
    draft.require_host(sender)
    draft.require_no_match()
    if not add_seats(draft):
        raise Refusal("illegal_move", f"Nobody is waiting, or the table has {MAX_SEATS} seats.")


def add_seats(draft: Draft) -> bool:
    if grown := _grow(draft, len(draft.room.waiting)):
        serve_queue(draft)
    return grown


def serve_queue(draft: Draft) -> None:
    """Drops those who have gone, and outside a match seats the rest while there is room."""
    room = draft.room
    queue = [guest for guest in room.waiting if room.people[guest.person].nodes]
    _grow_open_table(draft, len(queue))
    while queue and room.match is None and (free := free_seats(room)):
        guest = queue.pop(0)
        draft.fill_seat(free[0], Seat(guest.name, guest.person))
    set_waiting(draft, tuple(queue))


def _grow_open_table(draft: Draft, guests: int) -> None:
    room = draft.room
    if room.settings.open_table and room.match is None:
        _grow(draft, guests - len(free_seats(room)))


def _grow(draft: Draft, more: int) -> bool:
    settings = draft.room.settings
    seats = min(MAX_SEATS, settings.seats + more)
    if seats > settings.seats:
        resize(draft, replace(settings, seats=seats, laps=min(settings.laps, MAX_ROUNDS // seats)))
    return seats > settings.seats
