"""Names that can be told apart at one table."""

import unicodedata
from itertools import count

from oichokabu.room.state import Room
from oichokabu.wire.text import MAX_NAME, readable_characters


def distinct_name(name: str, room: Room) -> str:
    taken, characters = _taken(room), readable_characters(name)
    for twin in count(2):
        if _likeness(name) not in taken:
            break
        suffix = f" ({twin})"
        name = "".join(characters[: MAX_NAME - len(suffix)]) + suffix
    return name


def cpu_name(room: Room) -> str:
    taken = _taken(room)
    return next(name for n in count(1) if _likeness(name := f"CPU {n}") not in taken)


def _taken(room: Room) -> set[str]:
    seats = [seat for seat in room.seats if seat]
    guests = [seat.reserved.name for seat in seats if seat.reserved]
    return {_likeness(name) for name in [seat.name for seat in seats] + guests}


def _likeness(name: str) -> str:
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")
