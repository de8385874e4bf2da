"""Names that can be told apart at one table."""

from itertools import count

from oichokabu.room.state import Room
from oichokabu.wire.events import PersonId
from oichokabu.wire.text import MAX_NAME, appearances, readable_characters


def distinct_name(name: str, room: Room, person: PersonId) -> str:
    taken, given = _taken(room, person), name
    for twin in count(2):
        if taken.isdisjoint(appearances(name)):
            break
        name = numbered(given, twin)
    return name


def numbered(name: str, twin: int) -> str:
    suffix = f" ({twin})"
    return "".join(readable_characters(name)[: MAX_NAME - len(suffix)]) + suffix


def cpu_name(room: Room) -> str:
    taken = _taken(room)
    return next(name for n in count(1) if taken.isdisjoint(appearances(name := f"CPU {n}")))


def _taken(room: Room, except_for: PersonId = "") -> set[str]:
    seats = [seat for seat in room.seats if seat]
    guests = [*room.waiting, *(seat.reserved for seat in seats if seat.reserved)]
    names = [seat.name for seat in seats if seat.person != except_for]
    names += [guest.name for guest in guests if guest.person != except_for]
    if room.match:
        # The results name everyone who was dealt a round, so a name stays taken to the end.
        names += [holder.name for holder in room.holders if holder.person != except_for]
    return {look for name in names for look in appearances(name)}
