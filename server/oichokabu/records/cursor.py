"""A record's events, taken one at a time."""

from collections.abc import Sequence
from typing import Any, Literal, NoReturn, TypeVar

from msgspec import Struct, ValidationError, convert, json

from oichokabu.records.differences import describe, differences
from oichokabu.records.reading import RawEvent

T = TypeVar("T")

_OF_PLAY = {
    "match_started",
    "round_started",
    "bet_placed",
    "card_dealt",
    "hand_stood",
    "dealer_revealed",
    "round_settled",
    "match_ended",
}


class Fault(Exception):
    """The first thing wrong with a record, in one line. It may quote people's names."""


class Occupant(Struct, frozen=True):
    name: str
    kind: Literal["human", "cpu"]


class _SeatTaken(Occupant, frozen=True):
    seat: int
    score: int


class EventCursor:
    """Stops at the events of play. On the way it notes who sits where, and skips all else."""

    def __init__(self, events: Sequence[RawEvent]) -> None:
        self.round: int | None = None
        self.players: list[Occupant] = []
        self.scores: Sequence[int] = ()
        self._events = events
        self._at = 0

    @property
    def finished(self) -> bool:
        return not any(event["type"] in _OF_PLAY for event in self._events[self._at :])

    @property
    def seats(self) -> list[str]:
        return [f"seat {seat} ({player.name})" for seat, player in enumerate(self.players)]

    def peek(self, *kinds: str) -> RawEvent:
        """The next event of play, which must be of one of `kinds` if any are given."""
        while self._at < len(self._events):
            event = self._events[self._at]
            if event["type"] in _OF_PLAY:
                if kinds and event["type"] not in kinds:
                    self.fail(f"the rules call for {' or '.join(kinds)} here")
                return event
            if event["type"] == "seat_taken" and self.players:
                self._seat(self.read(_SeatTaken))
            self._at += 1
        place = f" in round {self.round}" if self.round else ""
        raise Fault(f"The record is cut off{place}: it stops before the end of the match.")

    def read(self, shape: type[T]) -> T:
        """The current event's fields, as far as `shape` names them."""
        try:
            return convert(self._events[self._at], shape)
        except (ValidationError, UnicodeError) as error:
            self.fail(f"this event is malformed. {error}")

    def expect(self, event: object) -> None:
        """Move past the next event of play, which must equal `event`."""
        expected: RawEvent = json.decode(json.encode(event))
        for difference in differences(self.peek(expected["type"]), expected):
            self.fail(describe(difference, expected, self.seats))
        self._at += 1

    def result_ahead(self) -> dict[str, Any] | None:
        """The next `round_settled`, without moving on."""
        later = self._events[self._at :]
        return next((event for event in later if event["type"] == "round_settled"), None)

    def fail(self, problem: str) -> NoReturn:
        place = f"Round {self.round}, event" if self.round else "Event"
        raise Fault(f"{place} {self._at + 1} ({self._events[self._at]['type']}): {problem}.")

    def _seat(self, taken: _SeatTaken) -> None:
        if not 0 <= taken.seat < len(self.players):
            self.fail(f"there is no seat {taken.seat}")
        self.players[taken.seat] = taken
        if taken.score != (score := self.scores[taken.seat]):
            seat = self.seats[taken.seat]
            self.fail(f"the score of {seat} is {taken.score}, but should be {score}")
