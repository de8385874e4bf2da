"""How the host corrects a group's seats and totals between matches. Totals cannot be typed in."""

from msgspec.structs import replace

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.seating import release
from oichokabu.room.standings import added_up, carry_over, set_standings
from oichokabu.wire.commands import DiscardMatch, MergeStandings, ResetStandings, Unseat
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import StandingsCorrected


def unseat(draft: Draft, sender: Sender, command: Unseat) -> None:
    _require_host_between_matches(draft, sender)
    index = draft.room.seat_of(command.person)
    if index is None or not draft.room.seated(index).away:
        raise Refusal("illegal_move", "That person is not away from a seat.", "seat_not_away")
    release(draft, command.person)


def merge_standings(draft: Draft, sender: Sender, command: MergeStandings) -> None:
    _require_host_between_matches(draft, sender)
    room, person, into = draft.room, command.person, command.into
    in_standings = {row.person: row.name for row in room.standings}
    seated = {seat.person: seat.name for seat in room.seats if seat}
    if person not in in_standings or person in seated:
        raise Refusal("illegal_move", "`person` must have a row in the standings, and no seat.")
    name = seated.get(into) or in_standings.get(into)
    if name is None or into == person:
        raise Refusal("illegal_move", "`into` must be someone else, who has a row or a seat.")
    carry_over(draft, person, to=into, name=name)
    draft.emit(StandingsCorrected("merged", (in_standings[person], name)))


def discard_match(draft: Draft, sender: Sender, command: DiscardMatch) -> None:
    _require_host_between_matches(draft, sender)
    room = draft.room
    if room.counted is None or command.match != room.counted_match:
        raise Refusal("illegal_move", "Only the latest match can be left out, and only once.")
    taken_back = [
        replace(row, matches=-row.matches, wins=-row.wins, points=-row.points)
        for row in room.counted
    ]
    room.counted = None
    set_standings(draft, [r for r in added_up([*room.standings, *taken_back]) if r.matches > 0])
    draft.emit(StandingsCorrected("discarded"))


def reset_standings(draft: Draft, sender: Sender, _: ResetStandings) -> None:
    _require_host_between_matches(draft, sender)
    room = draft.room
    room.played_by_a_group, room.counted = room.belongs_to_a_group, None
    set_standings(draft, ())
    draft.emit(StandingsCorrected("reset"))


def _require_host_between_matches(draft: Draft, sender: Sender) -> None:
    draft.require_host(sender)
    draft.require_no_match()
