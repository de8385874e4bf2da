"""Moves, by a seat's person or by a CPU."""

from typing import cast

from msgspec.structs import replace

from oichokabu.game.cards import Hand
from oichokabu.game.gate import situation
from oichokabu.game.moves import Ask, Bet, Decide, IllegalMove, Move, check_bet
from oichokabu.game.play import play
from oichokabu.game.state import Match
from oichokabu.game.view import Situation
from oichokabu.room.draft import Draft, Sender
from oichokabu.room.matches import take_step
from oichokabu.room.presence import uncover
from oichokabu.room.state import HeldBetChanged, Millis, Room
from oichokabu.wire.commands import AskHint, BetAhead, DecideThird, Next, PlaceBet, TakeDevice
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import ClockChanged, PersonId
from oichokabu.wire.settings import Level, Levels

TIMEOUTS_BEFORE_COVER = 2
_BOT_LIMIT_SECONDS = 60


def make_move(draft: Draft, sender: Sender, command: PlaceBet | DecideThird) -> None:
    match, index = _require_turn(draft.room, sender.person, command.turn)
    _require_unpaused(draft.room)
    if type(command) is PlaceBet:
        move: Move = Bet(command.stakes)
    else:
        move = Decide(command.draw, cast("tuple[Hand, ...]", command.settle))  # `play` checks.
    step = play(match, move, "person")
    uncover(draft, index)
    _forget_held_bet(draft, index)
    take_step(draft, step)


def bet_ahead(draft: Draft, sender: Sender, command: BetAhead) -> None:
    index, match = draft.require_seat(sender), draft.room.match
    if (
        match is None
        or not command.is_for(draft.room.match_number)
        or match.round.number != command.round
        or match.round.stakes[index]
    ):
        raise Refusal("stale_turn", "You have no bet to make in that round.")
    if index == match.round.dealer:
        raise Refusal("not_your_turn", "The dealer does not bet.")
    if command.stakes:
        check_bet(command.stakes, match.limits, match.rules)
    uncover(draft, index)
    draft.change_seat(index, replace(draft.room.seated(index), held_bet=command.stakes))
    draft.emit(HeldBetChanged(index))


def place_held_bet(draft: Draft, ask: Ask) -> bool:
    stakes = draft.room.seated(ask.seat).held_bet
    if stakes is None or draft.room.paused:
        return False
    try:
        step = play(draft.require_match(), Bet(stakes), "person")
    except IllegalMove:  # Earlier bets have taken too much of the table's limit.
        draft.drop_held_bet(ask.seat)
        return False
    _forget_held_bet(draft, ask.seat)
    take_step(draft, step)
    return True


def _forget_held_bet(draft: Draft, index: int) -> None:
    """This emits no event, because `bet_placed` already tells clients that the bet is gone."""
    if (seat := draft.room.seated(index)).held_bet:
        draft.put_seat(index, replace(seat, held_bet=None))


def turn_limit(room: Room, person: PersonId) -> Millis | None:
    """A turn is timed only if it can keep someone on another device waiting."""
    seconds, known = room.settings.turn_seconds, room.people[person]
    if known.bot and room.set_table is None and room.settings.switches.has_house_rule:
        # A bot that does not know the house rules may bet illegally, and then wait for ever.
        return (seconds or _BOT_LIMIT_SECONDS) * 1000
    device = known.device or person
    for seat in room.seats:
        if seat and seat.person and (room.people[seat.person].device or seat.person) != device:
            return seconds * 1000 if seconds else None
    return None


def take_device(draft: Draft, sender: Sender, command: TakeDevice) -> None:
    room = draft.room
    _require_turn(room, sender.person, command.turn)
    limit = turn_limit(room, sender.person)
    if limit and draft.now + limit < room.timers.get("turn", 0):
        room.timers["turn"] = draft.now + limit
        draft.emit(ClockChanged(limit / 1000))


def mark_ready(draft: Draft, sender: Sender, command: Next) -> None:
    index = draft.require_seat(sender)
    shown = draft.require_match().round
    named = command.is_for(draft.room.match_number) and command.round in (None, shown.number)
    if not (shown.is_over and named):
        raise Refusal("wrong_phase", "That result is not on the table.")
    seat = draft.room.seated(index)
    if seat.ready:
        raise Refusal("wrong_phase", "You have already asked for the next round.")
    timeouts = 0 if seat.covered else seat.timeouts
    draft.change_seat(index, replace(seat, ready=True, covered=None, timeouts=timeouts))


def cpu_inputs(room: Room) -> tuple[Level, Situation]:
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


def hint_inputs(room: Room, person: PersonId, turn: int) -> tuple[Situation, Levels]:
    match, index = _require_turn(room, person, turn)
    if room.humans > 1 and not (room.settings.hints or room.seated(index).hints):
        raise Refusal("illegal_move", "The host has not switched hints on.", "hints_off")
    levels = {holder.seat: holder.level for holder in room.holders}
    return situation(match), tuple(map(levels.get, range(len(room.seats))))


def ask_hint(draft: Draft, sender: Sender, command: AskHint) -> None:
    """Changes nothing. It is committed only to show that the host is still there."""
    hint_inputs(draft.room, sender.person, command.turn)


def _require_turn(room: Room, person: PersonId, turn: int) -> tuple[Match, int]:
    index, ask = room.seat_of(person), room.ask
    if index is None:
        raise Refusal("not_seated", "You have no seat.")
    if room.match is None or ask is None or turn != room.turn:
        raise Refusal("stale_turn", "That turn is not open.")
    if ask.seat != index:
        raise Refusal("not_your_turn", "It is another seat's turn.")
    return room.match, index


def _require_unpaused(room: Room) -> None:
    if room.paused == "host":
        raise Refusal("wrong_phase", "The host has paused the match.", "paused")
