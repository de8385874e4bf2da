"""Getting a seat back from another browser, with the host's approval."""

from msgspec.structs import replace

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.presence import admit, change_person, make_host
from oichokabu.room.standings import carry_over
from oichokabu.room.state import Room
from oichokabu.wire.commands import AnswerClaim, ClaimSeat
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import Claim, ClaimsChanged, PersonId

MAX_CLAIMS = 6


def claim_seat(draft: Draft, sender: Sender, command: ClaimSeat) -> None:
    room = draft.room
    if room.has_place(sender.person) or room.is_waiting(sender.person):
        raise Refusal("illegal_move", "You already have a seat.")
    _require_away(room, command.seat)
    claim = Claim(sender.person, command.seat)
    if claim in room.claims:
        raise Refusal("illegal_move", "You have already asked for that seat.")
    admit(draft, sender)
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


def drop_lapsed_claims(draft: Draft) -> None:
    """A claim ends when the seat's person comes back, or when the asker goes."""
    room = draft.room
    gone = {person for person, known in room.people.items() if not known.nodes}
    open_claims = (c for c in room.claims if room.seated(c.seat).away and c.person not in gone)
    _set_claims(draft, tuple(open_claims))


def _hand_over(draft: Draft, claim: Claim) -> None:
    room = draft.room
    seat = room.seated(claim.seat)
    if claim.person not in room.people:
        # Format 1 did not note who asked. Their node reports them on seeing this change.
        change_person(draft, claim.person, away_since=draft.now)
    taken = replace(seat, person=claim.person, covered=None, timeouts=0, held_bet=None)
    draft.change_seat(claim.seat, taken)
    drop_claims(draft, seat=claim.seat)
    # The new browser cannot vouch for what the old one added.
    room.entropy = tuple(added for added in room.entropy if added.seat != claim.seat)
    if seat.person == room.host:
        make_host(draft, claim.person)
    if seat.person:
        carry_over(draft, seat.person, to=claim.person, name=seat.name)


def move_claims(draft: Draft, old_seat: int, new_seat: int) -> None:
    claims = draft.room.claims
    _set_claims(
        draft, tuple(replace(c, seat=new_seat) if c.seat == old_seat else c for c in claims)
    )


def _require_away(room: Room, index: int) -> None:
    seat = room.seats[index] if 0 <= index < len(room.seats) else None
    if seat is None or not seat.away:
        raise Refusal("illegal_move", "Nobody is away from that seat.", "seat_not_away")


def _set_claims(draft: Draft, claims: tuple[Claim, ...]) -> None:
    if claims != draft.room.claims:
        draft.room.claims = claims
        draft.emit(ClaimsChanged(claims))
