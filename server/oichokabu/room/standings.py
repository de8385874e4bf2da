"""Whose points are whose, and the totals over a room's matches."""

from typing import TypeVar

from msgspec.structs import replace

from oichokabu.game.rules import STARTING_SCORE
from oichokabu.game.state import Match
from oichokabu.room.draft import Draft
from oichokabu.room.state import Seat
from oichokabu.wire.events import Holder, HoldersChanged, PersonId, Standing, StandingsChanged

MAX_STANDINGS = 16

_Row = TypeVar("_Row", Holder, Standing)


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
    """Best first. Past the cap, the lowest of those who did not play make way."""
    room = draft.room
    settled = match.round.number - (not match.round.settled)
    if not settled:
        return
    earlier = {_who(row): row for row in room.standings}
    rows: dict[tuple[str, str], Standing] = {}
    scores, winners = list(match.scores), set(match.leaders)
    for holder in reversed([each for each in room.holders if each.from_round <= settled]):
        who, seat = _who(holder), holder.seat
        if who not in rows:
            row = earlier.pop(who, Standing(holder.name, holder.kind, holder.person, 0, 0, 0))
            rows[who] = replace(row, name=holder.name, matches=row.matches + 1)
        wins = rows[who].wins + (seat in winners)
        points = rows[who].points + scores[seat] - holder.from_score
        rows[who] = replace(rows[who], wins=wins, points=points)
        # The seat's earlier holder answers for the score up to here, and did not win.
        scores[seat] = holder.from_score
        winners.discard(seat)
    kept = [*reversed(rows.values()), *earlier.values()][:MAX_STANDINGS]
    room.standings = tuple(sorted(kept, key=lambda row: (-row.wins, -row.points)))
    draft.emit(StandingsChanged(room.standings))


def carry_over(draft: Draft, person: PersonId, *, to: PersonId, name: str) -> None:
    """What `person` has won stays theirs under a new id or name."""
    room = draft.room

    if any(row.person == person for row in room.standings):
        others = tuple(row for row in room.standings if to == person or row.person != to)
        room.standings = _carried(others, person, to, name)
        draft.emit(StandingsChanged(room.standings))
    if any(holder.person == person for holder in room.holders):
        room.holders = _carried(room.holders, person, to, name)
        draft.emit(HoldersChanged(room.holders))


def _carried(rows: tuple[_Row, ...], old: PersonId, new: PersonId, name: str) -> tuple[_Row, ...]:
    return tuple(replace(row, person=new, name=name) if row.person == old else row for row in rows)


def _who(row: Holder | Standing | Seat) -> tuple[str, str]:
    return row.kind, row.person or row.name
