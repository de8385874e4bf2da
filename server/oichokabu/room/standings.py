"""Which person each round's points belong to, and the totals over a room's matches."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from msgspec.structs import replace

from oichokabu.game.rules import STARTING_SCORE
from oichokabu.game.state import Match
from oichokabu.room.draft import Draft
from oichokabu.room.state import Seat
from oichokabu.wire.events import Holder, HoldersChanged, PersonId, Standing, StandingsChanged

MAX_STANDINGS = 16

Rows: TypeAlias = tuple[Standing, ...]


def note_holders(draft: Draft, match: Match) -> None:
    """A round's points go to whoever holds the seat as it is dealt."""
    room = draft.room
    latest = {holder.seat: _who(holder) for holder in room.holders}
    since = match.round.number if latest else 1
    scores = match.scores if latest else [STARTING_SCORE] * len(room.seats)
    new = [
        Holder(index, seat.name, seat.kind, seat.level, seat.person, since, scores[index])
        for index, seat in enumerate(room.seats)
        if seat and latest.get(index) != _who(seat)
    ]
    if new:
        room.holders = (*room.holders, *new)
        draft.emit(HoldersChanged(room.holders))


def count_match(draft: Draft, match: Match) -> None:
    """Adds a match to the standings. If there are then too many rows, the lowest of those who did
    not play in it are dropped."""
    room = draft.room
    room.counted = _totals_of(match, room.holders, room.absent)
    set_standings(draft, added_up([*room.counted, *room.standings])[:MAX_STANDINGS])


def set_standings(draft: Draft, rows: Iterable[Standing]) -> None:
    """Stores the rows with the best first."""
    room = draft.room
    room.standings = tuple(sorted(rows, key=lambda row: (-row.wins, -row.points)))
    draft.emit(StandingsChanged(room.standings, room.counted_match))


def added_up(rows: Iterable[Standing]) -> Rows:
    """One row for each player, under the first of their names."""
    totals: dict[tuple[str, str], Standing] = {}
    for row in rows:
        so_far = totals.get(_who(row)) or replace(row, matches=0, wins=0, points=0)
        totals[_who(row)] = replace(
            so_far,
            matches=so_far.matches + row.matches,
            wins=so_far.wins + row.wins,
            points=so_far.points + row.points,
        )
    return tuple(totals.values())


def carry_over(draft: Draft, person: PersonId, *, to: PersonId, name: str) -> None:
    """What `person` has played and won stays theirs under a new id or name."""
    room = draft.room
    carry_totals(draft, person, to=to, name=name)
    if any(holder.person == person for holder in room.holders):
        room.holders = tuple(
            replace(each, person=to, name=name) if each.person == person else each
            for each in room.holders
        )
        draft.emit(HoldersChanged(room.holders))


def carry_totals(draft: Draft, person: PersonId, *, to: PersonId, name: str) -> None:
    """Moves the totals of `person` to `to`, adding them to any that `to` already has."""
    room = draft.room

    def carried(rows: Rows) -> Rows:
        theirs = (person, to)
        return added_up(replace(r, person=to, name=name) if r.person in theirs else r for r in rows)

    room.lost_seats = tuple(
        replace(lost, taken_by=to) if lost.taken_by == person else lost for lost in room.lost_seats
    )
    if any(row.person == person for row in room.standings):
        room.counted = room.counted and carried(room.counted)
        set_standings(draft, carried(room.standings))


def _totals_of(match: Match, holders: Iterable[Holder], absent: Collection[PersonId]) -> Rows:
    """What one match gives each of those who were dealt a settled round of it."""
    played = match.round.number - (not match.round.is_over)
    scores, winners = list(match.scores), set(match.leaders)
    shares = []
    for holder in reversed([each for each in holders if each.from_round <= played]):
        seat = holder.seat
        won, points = int(seat in winners), scores[seat] - holder.from_score
        if holder.person not in absent:
            shares.append(Standing(holder.name, holder.kind, holder.person, 1, won, points))
        # The score before this point belongs to the seat's earlier holder, who did not win.
        scores[seat] = holder.from_score
        winners.discard(seat)
    return tuple(replace(row, matches=1) for row in reversed(added_up(shares)))


def _who(row: Holder | Standing | Seat) -> tuple[str, str]:
    return row.kind, row.person or row.name
