"""A change in the making: a private copy of the room, and the events so far."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from oichokabu.game.state import Match
from oichokabu.room.state import HeldBetChanged, Millis, NodeId, Room, RoomEvent, Seat
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import PersonId, SeatChanged, SeatLeft, SeatTaken


class Sender(Struct, frozen=True, gc=False):
    person: PersonId
    node: NodeId


class Draft:
    __slots__ = ("events", "new_secret", "now", "play_moved_on", "room", "seating_changes")

    def __init__(self, room: Room, now: Millis, new_secret: Callable[[], str]) -> None:
        self.room = replace(room, timers=room.timers.copy())
        self.now = now
        self.new_secret = new_secret
        self.events: list[RoomEvent] = []
        self.play_moved_on = False
        self.seating_changes = 0
        """How often a seat has changed in who has it, or in whether they are there."""

    def emit(self, event: RoomEvent) -> None:
        self.events.append(event)

    def fill_seat(self, index: int, seat: Seat) -> None:
        self.put_seat(index, seat)
        score = self.room.score_at(index)
        self.emit(SeatTaken(index, seat.name, seat.kind, score, seat.level, seat.person))

    def empty_seat(self, index: int) -> None:
        self.put_seat(index, None)
        self.emit(SeatLeft(index))

    def change_seat(self, index: int, seat: Seat) -> None:
        before = self.room.seated(index)
        if seat != before:
            self.put_seat(index, seat)
            if (changed := _as_event(index, seat)) != _as_event(index, before):
                self.emit(changed)

    def drop_held_bet(self, index: int) -> None:
        if (seat := self.room.seated(index)).held_bet:
            self.change_seat(index, replace(seat, held_bet=None))
            self.emit(HeldBetChanged(index))

    def put_seat(self, index: int, seat: Seat | None) -> None:
        seats = self.room.seats
        self.seating_changes += _occupancy(seat) != _occupancy(seats[index])
        self.room.seats = (*seats[:index], seat, *seats[index + 1 :])

    def require_seat(self, sender: Sender) -> int:
        seat = self.room.seat_of(sender.person)
        if seat is None:
            raise Refusal("not_seated", "You have no seat.")
        return seat

    def require_host(self, sender: Sender) -> None:
        if sender.person != self.room.host:
            raise Refusal("not_host", "Only the host can do that.")

    def require_host_or_stand_in(self, sender: Sender) -> None:
        if not (self.room.unattended and self.room.seat_of(sender.person) is not None):
            self.require_host(sender)

    def require_match(self) -> Match:
        if self.room.match is None:
            raise Refusal("wrong_phase", "No match is being played.")
        return self.room.match

    def require_no_match(self) -> None:
        if self.room.match is not None:
            raise Refusal("wrong_phase", "A match is being played.")


def _occupancy(seat: Seat | None) -> object:
    return seat and (seat.person, seat.reserved, seat.away, seat.covered)


def _as_event(index: int, seat: Seat) -> SeatChanged:
    marks = seat.away, seat.covered, seat.ready, seat.reserved, bool(seat.held_bet), seat.hints
    return SeatChanged(index, seat.person, seat.level, *marks)
