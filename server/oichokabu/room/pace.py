"""How long a table waits: for cards to be shown, a CPU to think and a result to be read."""

from collections.abc import Iterable

from msgspec import Struct

from oichokabu.game.events import FieldCardDealt, OpenEvent, RoundSettled, RoundStarted, kinds_in
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.wire.settings import Pace


class Waits(Struct, frozen=True):
    scene: Millis
    step: Millis
    thinking: Millis
    reading: Millis | None

    def showing(self, events: Iterable[RoomEvent]) -> Millis:
        """The time that clients get to animate these events, before any clock runs."""
        total = 0
        for event in events if self.step else ():
            if type(event) is RoundSettled:
                total += self.scene * len(event.hands)
            elif type(event) in _SHOWN:
                total += self.scene if type(event) is RoundStarted else self.step
        return total


_SHOWN = kinds_in(OpenEvent | FieldCardDealt)
_WAITS: dict[Pace, Waits] = {
    "manual": Waits(scene=1400, step=600, thinking=700, reading=None),
    "normal": Waits(scene=1400, step=600, thinking=700, reading=6000),
    "fast": Waits(scene=700, step=300, thinking=350, reading=3000),
    "instant": Waits(scene=0, step=0, thinking=0, reading=0),
}


def waits_in(room: Room) -> Waits:
    pace = room.settings.pace
    # CPUs never send `next`.
    return _WAITS["normal" if pace == "manual" and not room.humans else pace]
