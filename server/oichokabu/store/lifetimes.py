"""How long a room lasts after its last use."""

from typing import NamedTuple

from oichokabu.room.state import Millis, Room
from oichokabu.store.commits import DAY_MS

USUAL_DAYS = 30
GROUP_DAYS = 400
"""This is over a year, because a family may meet only at New Year."""


class Lifetimes(NamedTuple):
    usual: Millis
    of_a_group: Millis

    @classmethod
    def of(cls, room_days: float | None) -> "Lifetimes":
        """If the operator sets `room_days`, it applies to all rooms."""
        return cls(*(round((room_days or days) * DAY_MS) for days in (USUAL_DAYS, GROUP_DAYS)))

    def of_room(self, room: Room) -> Millis:
        return self.of_a_group if room.belongs_to_a_group else self.usual
