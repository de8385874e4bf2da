"""A record's events, taken one at a time."""

from collections.abc import Sequence
from typing import Any, Literal, NoReturn, TypeVar

from msgspec import Struct, ValidationError, convert, json
from msgspec.structs import replace

from oichokabu.records.differences import describe, differences, name_seat
from oichokabu.records.reading import RawEvent
from oichokabu.wire.replay import Flaw

T = TypeVar("T")

_EVENTS_OF_PLAY = {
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

    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw.message)
        self.flaw = flaw


class Occupant(Struct, frozen=True):
    name: str
    kind: Literal["human", "cpu"]


class _SeatTaken(Occupant, frozen=True):
    seat: int
    score: int


class _SeatRenamed(Struct, frozen=True):
    seat: int
    name: str


class EventCursor:
    """Steps from one event of play to the next. Of the events between them, it notes those that
    say who sits where, and skips the rest.

    `passed` has the events that have passed their check, in the form that a replay shows.
    """

    def __init__(self, events: Sequence[RawEvent]) -> None:
        self.round: int | None = None
        self.players: list[Occupant] = []
        self.scores: Sequence[int] = ()
        self.passed: list[RawEvent] = []
        self._events = events
        self._at = 0
        self.dealt_to: list[Occupant] = []
        self._settled = 0

    @property
    def finished(self) -> bool:
        return not any(event["type"] in _EVENTS_OF_PLAY for event in self._events[self._at :])

    @property
    def holders(self) -> list[Occupant]:
        """A round belongs to the players who were dealt it, even if a seat changes hands later."""
        return self.dealt_to or self.players

    @property
    def names(self) -> list[str]:
        return [holder.name for holder in self.holders]

    def peek(self, *kinds: str) -> RawEvent:
        """The next event of play, which must be of one of `kinds` if any are given."""
        while self._at < len(self._events):
            event = self._events[self._at]
            if event["type"] in _EVENTS_OF_PLAY:
                if kinds and event["type"] not in kinds:
                    self.fail(f"the rules call for {' or '.join(kinds)} here")
                return event
            if event["type"] in ("seat_taken", "seat_renamed") and self.players:
                taken = event["type"] == "seat_taken"
                self._seat(self.read(_SeatTaken) if taken else self.read(_SeatRenamed))
                self.passed.append(event)
            self._at += 1
        place = f" in round {self.round}" if self.round else ""
        message = f"The record is cut off{place}: it stops before the end of the match."
        raise Fault(Flaw(message, self.round, "cut_off"))

    def read(self, shape: type[T]) -> T:
        """The current event's fields, as far as `shape` names them."""
        try:
            return convert(self._events[self._at], shape)
        except (ValidationError, UnicodeError) as error:
            self.fail(f"this event is malformed. {error}")

    def expect(self, event: object, face_up: object = None) -> None:
        """Move past the next event of play, which must equal `event`."""
        expected = _raw(event)
        found = self.peek(expected["type"])
        if found["type"] == "round_started":
            self.dealt_to = list(self.players)
        # An empty `settled` is left out of an event. Without this default, a forged one would be
        # taken for a later release's field, and ignored.
        empty: RawEvent = {"settled": []} if isinstance(event, Struct) else {}
        for difference in differences({**empty, **found}, {**empty, **expected}):
            self.fail(describe(difference, expected, self.names))
        # A record from an earlier release lacks some of what a replay shows.
        whole = expected if isinstance(event, Struct) else {}
        self.passed.append({**found, **(_raw(face_up) if face_up else whole)})
        self._settled += found["type"] == "round_settled"
        self._at += 1

    def result_ahead(self) -> dict[str, Any] | None:
        """The next `round_settled`, without moving on."""
        later = self._events[self._at :]
        return next((event for event in later if event["type"] == "round_settled"), None)

    def fail(self, problem: str | Flaw) -> NoReturn:
        flaw = problem if isinstance(problem, Flaw) else Flaw(problem, None)
        event, after = self._events[self._at], None
        place = f"Round {self.round}, event" if self.round else "Event"
        if self._settled and not self.round:
            place, after = f"After round {self._settled}, event", self._settled
        place += f" {self._at + 1} ({event['type']})"
        if flaw.subject == "other" and (mover := self._mover(event)):
            place, flaw = f"{place} by {mover}", replace(flaw, names=(mover,))
        message = f"{place}: {flaw.message}."
        raise Fault(replace(flaw, message=message, round=self.round, after_round=after))

    def _mover(self, event: RawEvent) -> str | None:
        seat = event.get("seat") if event.get("by") else None
        return self.names[seat] if type(seat) is int and 0 <= seat < len(self.names) else None

    def _seat(self, event: _SeatTaken | _SeatRenamed) -> None:
        if not 0 <= event.seat < len(self.players):
            self.fail(f"there is no seat {event.seat}")
        kind = (event if isinstance(event, _SeatTaken) else self.players[event.seat]).kind
        earlier, self.players[event.seat] = self.players[event.seat], Occupant(event.name, kind)
        if isinstance(event, _SeatRenamed) and self.holders[event.seat] is earlier:
            self.holders[event.seat] = self.players[event.seat]
        if isinstance(event, _SeatTaken) and event.score != (score := self.scores[event.seat]):
            seat = name_seat(event.seat, [player.name for player in self.players])
            wrong = f"the score of {seat} is {event.score}, but should be {score}"
            self.fail(Flaw(wrong, None, "score", names=(event.name,)))


def _raw(event: object) -> RawEvent:
    plain: RawEvent = json.decode(json.encode(event))
    return plain
