"""Getting a seat back from another browser: with someone's approval, or after a wait in which
nobody was there to give it."""

from msgspec.structs import replace

from oichokabu.room.draft import Draft, Sender
from oichokabu.room.presence import admit, change_person, make_host
from oichokabu.room.standings import carry_over
from oichokabu.room.state import LostSeat, Room, Seat
from oichokabu.wire.commands import AnswerClaim, ClaimSeat
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import (
    Claim,
    ClaimClockChanged,
    ClaimOutcome,
    ClaimsChanged,
    PersonId,
    SeatClaimed,
)

MAX_CLAIMS = 10
MAX_LOST_SEATS = 10
GRANT_AFTER_MS = 20_000
# Each grant can be undone, and that adds to the match's history, which must stay bounded.
_MAX_GRANTS_IN_A_MATCH = 30


def ask_for_seat(draft: Draft, sender: Sender, command: ClaimSeat) -> None:
    room = draft.room
    if room.has_place(sender.person) or room.is_waiting(sender.person):
        raise Refusal("illegal_move", "You already have a seat.")
    seat = room.seats[command.seat] if 0 <= command.seat < len(room.seats) else None
    if not _can_be_claimed(seat):
        raise Refusal("illegal_move", "Nobody is away from that seat.", "seat_not_away")
    claim = Claim(sender.person, command.seat)
    if claim in _claims_of_known_people(room):
        raise Refusal("illegal_move", "You have already asked for that seat.")
    others = [other for other in room.claims if other.person != sender.person]
    if len(others) >= MAX_CLAIMS:
        raise Refusal("table_full", f"{MAX_CLAIMS} people are asking for a seat already.")
    admit(draft, sender)
    change_person(draft, sender.person, claimed_at=draft.now)
    _set_claims(draft, (*others, claim))


def answer_claim(draft: Draft, sender: Sender, command: AnswerClaim) -> None:
    room = draft.room
    claim = next((claim for claim in room.claims if claim.person == command.person), None)
    # A host who is asking for their own seat back cannot also answer.
    for_the_host = claim is not None and room.seated(claim.seat).person == room.host
    host_cannot = for_the_host or not room.people[room.host].nodes
    if not (host_cannot and room.seat_of(sender.person) is not None):
        draft.require_host(sender)
    if claim is None:
        raise Refusal("illegal_move", "That person has no open claim.")
    if command.approve:
        hand_over(draft, claim, "approved")
    drop_claims(draft, person=claim.person)


def time_claims(draft: Draft) -> None:
    """The oldest claim is granted once it has stood for a while with nobody there to answer."""
    room = draft.room
    was_due = room.timers.pop("claim", None)
    if (claims := _claims_of_known_people(room)) and _nobody_can_answer(room):
        asked_at = room.people[claims[0].person].claimed_at
        due = max(was_due or draft.now + GRANT_AFTER_MS, asked_at + GRANT_AFTER_MS)
        room.timers["claim"] = due
        if due != was_due:
            draft.emit(ClaimClockChanged((due - draft.now) / 1000))
    elif was_due:
        draft.emit(ClaimClockChanged(None))


def grant_oldest_claim(draft: Draft) -> None:
    room, claim = draft.room, _claims_of_known_people(draft.room)[0]
    seat = room.seated(claim.seat)
    assert seat.person
    was_host = seat.person == room.host
    took_from = tuple(each.person for each in room.lost_seats if each.taken_by == seat.person)
    lost = LostSeat(seat.person, claim.seat, seat.name, was_host, claim.person, took_from)
    hand_over(draft, claim, "unanswered")
    others = [each for each in room.lost_seats if each.person != lost.person]
    room.lost_seats = (*others, lost)[-MAX_LOST_SEATS:]
    room.grants += 1
    if not room.people[room.host].nodes:
        # The host may be about to return too, so the wait before their role passes starts again.
        change_person(draft, room.host, away_since=draft.now)
    draft.emit(ClaimClockChanged(None))


def hand_over(draft: Draft, claim: Claim, how: ClaimOutcome) -> None:
    """The seat's name, score, totals and role go to the one who asked."""
    room = draft.room
    seat = room.seated(claim.seat)
    if claim.person not in room.people:
        # Format 1 did not note who asked. Their node reports them on seeing this change.
        change_person(draft, claim.person, away_since=draft.now)
    taken = replace(seat, person=claim.person, covered=None, timeouts=0, held_bet=None)
    draft.change_seat(claim.seat, taken)
    drop_claims(draft, seat=claim.seat)
    # The new browser cannot check the randomness that the old one added, so that is dropped.
    room.entropy = tuple(added for added in room.entropy if added.seat != claim.seat)
    if seat.person == room.host:
        make_host(draft, claim.person)
    if seat.person:
        carry_over(draft, seat.person, to=claim.person, name=seat.name)
    draft.emit(SeatClaimed(claim.seat, claim.person, seat.person, how))


def drop_claims(draft: Draft, *, person: PersonId | None = None, seat: int | None = None) -> None:
    claims = draft.room.claims
    _set_claims(draft, tuple(c for c in claims if c.person != person and c.seat != seat))


def drop_lapsed_claims(draft: Draft) -> None:
    """A claim ends when the seat's person comes back, or when the asker goes."""
    room = draft.room
    gone = {person for person, known in room.people.items() if not known.nodes}
    asking = (claim for claim in room.claims if claim.person not in gone)
    _set_claims(draft, tuple(c for c in asking if _can_be_claimed(room.seats[c.seat])))


def move_claims(draft: Draft, old_seat: int, new_seat: int) -> None:
    room = draft.room
    _set_claims(
        draft, tuple(replace(c, seat=new_seat) if c.seat == old_seat else c for c in room.claims)
    )
    room.lost_seats = tuple(
        replace(lost, seat=new_seat) if lost.seat == old_seat else lost for lost in room.lost_seats
    )


def _claims_of_known_people(room: Room) -> list[Claim]:
    """Format 1 did not note who asked, so the sender of one of its claims may be long gone."""
    return [claim for claim in room.claims if claim.person in room.people]


def _can_be_claimed(seat: Seat | None) -> bool:
    return seat is not None and seat.person is not None and not seat.attended


def _nobody_can_answer(room: Room) -> bool:
    if room.locked or not room.matches_finished:
        return False
    if room.match and room.grants >= _MAX_GRANTS_IN_A_MATCH:
        return False
    seated = (room.people[seat.person] for seat in room.seats if seat and seat.person)
    return not any(known.nodes and not known.bot for known in seated)


def _set_claims(draft: Draft, claims: tuple[Claim, ...]) -> None:
    if claims != draft.room.claims:
        draft.room.claims = claims
        draft.emit(ClaimsChanged(claims))
