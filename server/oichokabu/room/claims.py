"""Getting a seat back from another browser, with the host's approval."""

from msgspec.structs import replace

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.presence import make_host
from oichokabu.room.state import Presence, Room
from oichokabu.wire.commands import AnswerClaim, ClaimSeat
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import Claim, ClaimsChanged, PersonId, StandingsChanged

MAX_CLAIMS = 6


def claim_seat(draft: Draft, sender: Sender, command: ClaimSeat) -> None:
    room = draft.room
    if room.has_place(sender.person):
        raise Refusal("illegal_move", "You already have a seat.")
    _require_away(room, command.seat)
    claim = Claim(sender.person, command.seat)
    if claim in room.claims:
        raise Refusal("illegal_move", "You have already asked for that seat.")
    others = [other for other in room.claims if other.person != sender.person]
    _set_claims(draft, (*others, claim)[-MAX_CLAIMS:])


def answer_claim(draft: Draft, sender: Sender, command: AnswerClaim) -> None:
    room = draft.room
    claim = next((claim for claim in room.claims if claim.person == command.person), None)
    # A host who is asking for their own seat back cannot also answer.
    for_the_host = claim is not None and room.seated(claim.seat).person == room.host
    if not (for_the_host and room.seat_of(sender.person) is not None):
        draft.require_host(sender)
    if claim is None:
        raise Refusal("illegal_move", "That person has no open claim.")
    if command.approve:
        _hand_over(draft, claim)
    drop_claims(draft, person=claim.person)


def drop_claims(draft: Draft, *, person: PersonId | None = None, seat: int | None = None) -> None:
    claims = draft.room.claims
    _set_claims(draft, tuple(c for c in claims if c.person != person and c.seat != seat))


def drop_answered_claims(draft: Draft) -> None:
    """A seat whose person has come back is no longer anyone else's to ask for."""
    room = draft.room
    _set_claims(draft, tuple(claim for claim in room.claims if room.seated(claim.seat).away))


def _hand_over(draft: Draft, claim: Claim) -> None:
    room = draft.room
    seat = room.seated(claim.seat)
    # They count as away until their own node reports them, as it does on seeing this change.
    room.people = {claim.person: Presence(away_since=draft.now), **room.people}
    draft.change_seat(claim.seat, replace(seat, person=claim.person, covered=None, timeouts=0))
    drop_claims(draft, seat=claim.seat)
    # The new browser cannot vouch for what the old one added.
    room.entropy = tuple(added for added in room.entropy if added.seat != claim.seat)
    if seat.person == room.host:
        make_host(draft, claim.person)
    if any(row.person == seat.person for row in room.standings):
        room.standings = tuple(
            replace(row, person=claim.person) if row.person == seat.person else row
            for row in room.standings
            if row.person != claim.person
        )
        draft.emit(StandingsChanged(room.standings))


def _require_away(room: Room, index: int) -> None:
    seat = room.seats[index] if 0 <= index < len(room.seats) else None
    if seat is None or not seat.away:
        raise Refusal("illegal_move", "Nobody is away from that seat.", "seat_not_away")


def _set_claims(draft: Draft, claims: tuple[Claim, ...]) -> None:
    if claims != draft.room.claims:
        draft.room.claims = claims
        draft.emit(ClaimsChanged(claims))
