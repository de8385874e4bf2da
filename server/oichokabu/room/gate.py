"""What each viewer gets of a room. Like `game.gate`, it lists what may be shown."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from oichokabu.game.events import FieldCardDealt, kinds_in
from oichokabu.game.gate import OPEN_KINDS, seen_event, seen_round
from oichokabu.game.moves import Stakes
from oichokabu.room.archive import Archive
from oichokabu.room.state import Millis, Room, RoomEvent, SetTable
from oichokabu.wire.events import ChatEvent, PersonId, PublicEvent, TableEvent, TimedEvent
from oichokabu.wire.frames import Access
from oichokabu.wire.view import SeatView, SetTableView, TurnView, View


class Audience(Struct, frozen=True, gc=False):
    """Viewers with the same audience get the same frames."""

    seat: int | None
    chats: bool


ONLOOKERS = Audience(None, chats=False)

_UNNOTICED_MS = 100
_TIMED = kinds_in(TimedEvent)
_PLAIN = (OPEN_KINDS | kinds_in(TableEvent)) - _TIMED
_PLAIN_AND_CHAT = _PLAIN | kinds_in(ChatEvent)


def access_of(room: Room, person: PersonId) -> Access:
    """For someone who came by the invitation link."""
    if person in room.removed:
        return "removed"
    shut_out = room.locked and person != room.host and not room.has_place(person)
    return "locked_out" if shut_out else "invited"


def admits(room: Room, person: PersonId, invitation: str) -> bool:
    """An earlier invitation admits only those who belong to the table."""
    if invitation == room.invitation:
        return True
    belongs = person == room.host or room.has_place(person) or room.lost_seat_of(person) is not None
    return belongs and invitation in (room.code, *room.invitations)


def seen_events(events: Iterable[RoomEvent], by: Audience) -> list[PublicEvent]:
    seen = seen_by_seat(events, chats=by.chats)
    return seen.get(by.seat, seen[None])


def seen_by_seat(
    events: Iterable[RoomEvent], *, chats: bool, age: Millis = 0
) -> dict[int | None, list[PublicEvent]]:
    """What a spectator sees, under None, and the same for each seat that sees more.

    `age` is the time since the events, by which their countdowns have run on.
    """
    as_they_are = _PLAIN_AND_CHAT if chats else _PLAIN
    seen: list[PublicEvent] = []
    cards: list[tuple[int, FieldCardDealt]] = []
    event: Any
    for event in events:
        kind = type(event)
        if kind in as_they_are:
            seen.append(event)
        elif kind in _TIMED:
            if age > _UNNOTICED_MS and event.seconds_left:
                event = replace(event, seconds_left=_seconds(event.seconds_left * 1000 - age))
            seen.append(event)
        elif shown := seen_event(event, None):
            if kind is FieldCardDealt:
                cards.append((len(seen), event))
            seen.append(shown)
    by_seat: dict[int | None, list[PublicEvent]] = {None: seen}
    for place, card in cards:
        for seat in card.backers:
            if seat not in by_seat:
                by_seat[seat] = seen.copy()
            by_seat[seat][place] = seen_event(card, seat) or seen[place]
    return by_seat


def seen_room(room: Room, archive: Archive, by: Audience, now: Millis) -> View:
    def seconds_left(timer: str) -> float | None:
        return _seconds(room.timers[timer] - now) if timer in room.timers else None

    turn = None
    if ask := room.ask:
        turn = TurnView(room.turn, ask.seat, ask.kind, ask.hand, seconds_left("turn"), room.limits)
    return View(
        phase=room.phase,
        settings=room.settings,
        rules=room.settings.switches,
        seats=tuple(_seen_seat(room, index) for index in range(len(room.seats))),
        round=seen_round(room.match, by.seat) if room.match else None,
        turn=turn,
        results=archive.results,
        watch_code=room.watch_code,
        host=room.host,
        match=room.match_number,
        rounds=room.rounds,
        commitment=room.commitment,
        paused=room.paused,
        result_seconds_left=seconds_left("result"),
        ending=room.ending,
        standings=room.standings,
        locked=room.locked,
        claims=room.claims,
        chat=archive.chat if by.chats else (),
        unattended=room.unattended,
        waiting=room.waiting,
        holders=room.holders,
        filtered=room.filtered,
        crowd_seconds_left=seconds_left("crowd"),
        claim_seconds_left=seconds_left("claim"),
        counted_match=room.counted_match,
        set_table=_seen_set_table(room.set_table, by) if room.set_table else None,
    )


def seen_held_bet(room: Room, by: Audience) -> Stakes | None:
    return None if by.seat is None else room.seated(by.seat).held_bet


def _seen_set_table(table: SetTable, by: Audience) -> SetTableView:
    return SetTableView(table.cards, table.daily, table.contest if by.chats else None, table.entry)


def _seen_seat(room: Room, index: int) -> SeatView | None:
    seat = room.seats[index]
    if seat is None:
        return None
    return SeatView(
        name=seat.name,
        kind=seat.kind,
        score=room.score_at(index),
        level=seat.level,
        person=seat.person,
        away=seat.away,
        covered=seat.covered,
        ready=seat.ready,
        reserved=seat.reserved,
        bet_ready=bool(seat.held_bet),
        hints=seat.hints,
    )


def _seconds(millis: float) -> float:
    return max(0, round(millis)) / 1000
