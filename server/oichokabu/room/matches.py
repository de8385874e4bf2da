"""A match from start to end: dealing its rounds and closing it."""

from msgspec.structs import replace

from oichokabu.game import play
from oichokabu.game.deal import first_dealer, match_commitment, round_secret, sealed_deal
from oichokabu.game.rules import MAX_ROUNDS
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.hosting import set_pause
from oichokabu.room.seating import seat_cpu, seat_guests
from oichokabu.room.standings import count_match, note_holders
from oichokabu.room.state import Room
from oichokabu.room.waiting import add_seats
from oichokabu.wire.commands import EndMatch, Start
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import (
    DealCommitted,
    MatchEnded,
    MatchStarted,
    Player,
)

MAX_MATCHES = 100
PLAY_TIMERS = ("turn", "cpu", "result")


def start(draft: Draft, sender: Sender, _: Start) -> None:
    room = draft.room
    draft.require_host_or_stand_in(sender)
    draft.require_no_match()
    if room.match_number >= MAX_MATCHES:
        message = f"A room holds {MAX_MATCHES} matches. Open a new one."
        raise Refusal("illegal_move", message, "too_many_matches")
    add_seats(draft)
    for index, seat in enumerate(room.seats):
        if seat is None:
            seat_cpu(draft, index)
    seats, settings = len(room.seats), room.settings
    rounds = seats * settings.laps
    if rounds > room.chain_length:
        message = f"The deal that this room has committed to covers {room.chain_length} rounds."
        raise Refusal("illegal_move", message)
    # The rest of the chain will never be dealt, and would be hashed through in every round.
    room.root_secret = round_secret(room.root_secret, rounds, room.chain_length)
    secret = round_secret(room.root_secret, 1, rounds)
    dealer, deal = first_dealer(secret, room.entropy, seats), sealed_deal(secret, room.entropy)
    match, events = play.start_match(settings.switches, seats, settings.laps, dealer, deal)
    room.match_number += 1
    room.rounds, room.ending, room.holders = match.rounds, None, ()
    room.renames = room.grants = 0
    room.absent = tuple(seat.person for seat in room.seats if seat and seat.person and seat.away)
    room.crowd_rules = match.rules if settings.crowd else None
    draft.emit(
        MatchStarted(
            match.rounds,
            match.rules,
            match.scores,
            room.match_number,
            _players(room),
            room.commitment,
        )
    )
    _deal(draft, (match, events))


def end_early(draft: Draft, sender: Sender, _: EndMatch) -> None:
    draft.require_host(sender)
    _end(draft)


def take_step(draft: Draft, step: play.Step) -> None:
    draft.room.match, events = step
    draft.events += events
    draft.play_moved_on = True
    _stop_play_timers(draft.room)


def leave_result(draft: Draft) -> None:
    room, match = draft.room, draft.require_match()
    if match.finished:
        _end(draft)
        return
    seat_guests(draft)
    for index, seat in enumerate(room.seats):
        if seat and seat.ready:
            draft.put_seat(index, replace(seat, ready=False))
    secret = round_secret(room.root_secret, match.round.number + 1, match.rounds)
    _deal(draft, play.next_round(match, sealed_deal(secret, room.entropy)))


def _deal(draft: Draft, step: play.Step) -> None:
    settings = draft.room.settings
    note_holders(draft, step[0])
    take_step(draft, step)
    draft.room.crowd_is_picking = settings.crowd and settings.pace != "instant"


def _end(draft: Draft) -> None:
    room, match = draft.room, draft.require_match()
    set_pause(draft, None)
    _stop_play_timers(room)
    room.crowd_is_picking = False
    room.timers.pop("crowd", None)
    par = room.set_table.par if room.set_table else None
    room.ending = MatchEnded(match.scores, match.leaders, _players(room), not match.finished, par)
    draft.emit(room.ending)
    room.match = None
    count_match(draft, match)
    room.played_by_a_group |= _people_who_played(room) > 1
    for index, score in enumerate(match.scores):
        draft.put_seat(index, replace(room.seated(index), ready=False, last_score=score))
        draft.change_seat(index, replace(room.seated(index), covered=None, timeouts=0))
        draft.drop_held_bet(index)
    seat_guests(draft)
    room.root_secret, room.chain_length, room.entropy = draft.new_secret(), MAX_ROUNDS, ()
    room.commitment = match_commitment(room.root_secret, room.chain_length)
    draft.emit(DealCommitted(room.commitment))


def _people_who_played(room: Room) -> int:
    bots = {person for person, known in room.people.items() if known.bot}
    return len({holder.person for holder in room.holders} - {None, *bots, *room.absent})


def _stop_play_timers(room: Room) -> None:
    for name in PLAY_TIMERS:
        room.timers.pop(name, None)


def _players(room: Room) -> tuple[Player, ...]:
    return tuple(seat.player for seat in room.seats if seat)
