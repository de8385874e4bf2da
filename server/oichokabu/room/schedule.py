"""Sets the timers of play from the state alone, so that no command can leave a table stuck."""

from oichokabu.game.moves import Ask
from oichokabu.room.draft import Draft
from oichokabu.room.hosting import set_pause
from oichokabu.room.matches import leave_result
from oichokabu.room.pace import CROWD_PICKS_MS, showing, waits_in
from oichokabu.room.state import Millis, Room
from oichokabu.room.turns import place_held_bet, turn_limit
from oichokabu.wire.events import ClockChanged, CrowdClockChanged, ResultHeld, TurnStarted

PASS_DEVICE_MS = 120_000


def schedule_play(draft: Draft) -> None:
    room = draft.room
    if room.match is None:
        return
    if room.paused != "host":
        set_pause(draft, "away" if _deserted(room) else None)
    if room.crowd_is_picking:
        _time_crowd(draft)
    if ask := room.ask:
        _time_turn(draft, ask)
        if place_held_bet(draft, ask):
            schedule_play(draft)
    elif not room.match.round.is_over:
        return
    elif _result_is_read(room):
        leave_result(draft)
        schedule_play(draft)
    else:
        _hold_result(draft)


def _deserted(room: Room) -> bool:
    for seat in room.seats:
        # A reservation becomes a seat only if play goes on.
        if seat and (seat.attended or (seat.reserved and room.people[seat.reserved.person].nodes)):
            return False
    return room.humans > 0


def _time_crowd(draft: Draft) -> None:
    room = draft.room
    if room.paused:
        if room.timers.pop("crowd", None):
            draft.emit(CrowdClockChanged(None))
    elif "crowd" not in room.timers:
        wait = showing(room, draft.events) + CROWD_PICKS_MS
        room.timers["crowd"] = draft.now + wait
        draft.emit(CrowdClockChanged(wait / 1000))


def _time_turn(draft: Draft, ask: Ask) -> None:
    room = draft.room
    wanted, wait = _turn_timer(room, ask)
    running = "turn" if "turn" in room.timers else "cpu" if "cpu" in room.timers else None
    if wanted == running and not draft.play_moved_on:
        return
    if running:
        del room.timers[running]
    wait += showing(room, draft.events)
    if wanted:
        room.timers[wanted] = draft.now + wait
    seconds_left = wait / 1000 if wanted == "turn" else None
    if draft.play_moved_on:
        room.turn += 1
        draft.emit(TurnStarted(room.turn, ask.seat, ask.kind, ask.hand, seconds_left, room.limits))
    elif "turn" in (wanted, running):
        draft.emit(ClockChanged(seconds_left))


def _turn_timer(room: Room, ask: Ask) -> tuple[str | None, Millis]:
    seat = room.seated(ask.seat)
    if room.paused:
        return None, 0
    if seat.person is None or seat.covered:
        # Everyone thinks about their bets at the same time, so only the first bettor needs time.
        has_thought = ask.kind == "bet" and room.match and room.match.round.moves
        return "cpu", 0 if has_thought else waits_in(room).thinking
    if limit := turn_limit(room, seat.person):
        return "turn", limit + (PASS_DEVICE_MS if room.shares_device(seat.person) else 0)
    return None, 0


def _reading_time(room: Room) -> Millis | None:
    # CPUs never send `next`, so a table with only CPUs playing must not wait for it.
    waits_for_next = room.settings.pace == "manual" and any(s and s.attended for s in room.seats)
    return None if room.paused or waits_for_next else waits_in(room).reading


def _result_is_read(room: Room) -> bool:
    if room.paused:
        return False
    if room.settings.pace == "instant":
        return True
    excused = room.host if room.unattended else None
    readers = [seat for seat in room.seats if seat and seat.attended and seat.person != excused]
    return {seat.ready for seat in readers} == {True}


def _hold_result(draft: Draft) -> None:
    room = draft.room
    reading = _reading_time(room)
    if (reading is not None) == ("result" in room.timers) and not draft.play_moved_on:
        return
    if reading is None:
        room.timers.pop("result", None)
        draft.emit(ResultHeld(None))
    else:
        wait = showing(room, draft.events) + reading
        room.timers["result"] = draft.now + wait
        draft.emit(ResultHeld(wait / 1000))
