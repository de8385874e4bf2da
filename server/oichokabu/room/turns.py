"""Moves, by a seat's person or by a CPU."""

from msgspec.structs import replace

from oichokabu.game.gate import situation
from oichokabu.game.moves import Bet, Decide, IllegalMove, Move
from oichokabu.game.play import play
from oichokabu.game.state import Match
from oichokabu.game.view import Situation
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.matches import take_step
from oichokabu.room.presence import uncover
from oichokabu.room.state import Room
from oichokabu.wire.commands import DecideThird, Next, PlaceBet
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import PersonId
from oichokabu.wire.settings import Level

TIMEOUTS_BEFORE_COVER = 2


def make_move(draft: Draft, sender: Sender, command: PlaceBet | DecideThird) -> None:
    match, index = _require_turn(draft.room, sender.person, command.turn)
    _require_unpaused(draft.room)
    move = Bet(command.stakes) if type(command) is PlaceBet else Decide(command.draw)
    try:
        step = play(match, move, "person")
    except IllegalMove as error:
        raise Refusal("illegal_move", str(error)) from None
    uncover(draft, index)
    take_step(draft, step)


def mark_ready(draft: Draft, sender: Sender, command: Next) -> None:
    index = draft.require_seat(sender)
    shown = draft.require_match().round
    if not shown.settled or command.round not in (None, shown.number):
        raise Refusal("wrong_phase", "That result is not on the table.")
    seat = draft.room.seated(index)
    if seat.ready:
        raise Refusal("wrong_phase", "You have already asked for the next round.")
    timeouts = 0 if seat.covered else seat.timeouts
    draft.change_seat(index, replace(seat, ready=True, covered=None, timeouts=timeouts))


def cpu_brief(room: Room) -> tuple[Level, Situation]:
    """What a CPU needs to answer the open turn. One that stands in for a person is `normal`."""
    if room.match is None:
        raise LookupError("No turn is open.")
    seen = situation(room.match)
    return room.seated(seen.seat).level or "normal", seen


def make_cpu_move(draft: Draft, move: Move) -> None:
    match = draft.require_match()
    if match.round.ask is None:
        raise LookupError("No turn is open.")
    index = match.round.ask.seat
    seat = draft.room.seated(index)
    if seat.person is None or seat.covered:
        take_step(draft, play(match, move, "cover" if seat.person else "cpu"))
        return
    timeouts = seat.timeouts + 1
    covered = "slow" if timeouts >= TIMEOUTS_BEFORE_COVER else None
    draft.change_seat(index, replace(seat, timeouts=timeouts, covered=covered))
    take_step(draft, play(match, move, "timeout"))


def coaching_brief(room: Room, person: PersonId, turn: int) -> Situation:
    match, _ = _require_turn(room, person, turn)
    if room.humans > 1 and not room.settings.hints:
        raise Refusal("illegal_move", "The host has not switched hints on.", "hints_off")
    return situation(match)


def _require_turn(room: Room, person: PersonId, turn: int) -> tuple[Match, int]:
    index = room.seat_of(person)
    if index is None:
        raise Refusal("not_seated", "You have no seat.")
    if room.match is None or room.match.round.ask is None or turn != room.turn:
        raise Refusal("stale_turn", "That turn is not open.")
    if room.match.round.ask.seat != index:
        raise Refusal("not_your_turn", "It is another seat's turn.")
    return room.match, index


def _require_unpaused(room: Room) -> None:
    if room.paused == "host":
        raise Refusal("wrong_phase", "The host has paused the match.", "paused")
