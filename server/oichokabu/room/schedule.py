"""Sets the timers of play from the state alone, so that no command can leave a table stuck."""

from oichokabu.game.moves import Ask
from oichokabu.room.draft import Draft
from oichokabu.room.hosting import set_pause
from oichokabu.room.matches import leave_result
from oichokabu.room.pace import waits_in
from oichokabu.room.state import Millis, Room
from oichokabu.wire.events import ClockChanged, ResultHeld, TurnStarted


def schedule_play(draft: Draft) -> None:
    room = draft.room
    if room.match is None:
        return
    if room.paused != "host":
        set_pause(draft, "away" if _deserted(room) else None)
    if room.match.round.ask:
        _time_turn(draft, room.match.round.ask)
    elif _result_is_read(room):
        leave_result(draft)
        schedule_play(draft)
    else:
        _hold_result(draft)


def _deserted(room: Room) -> bool:
    for seat in room.seats:
        if seat and seat.attended:
            return False
    return room.humans > 0


def _time_turn(draft: Draft, ask: Ask) -> None:
    room = draft.room
    wanted, wait = _turn_timer(room, ask)
    running = "turn" if "turn" in room.timers else "cpu" if "cpu" in room.timers else None
    if wanted == running and not draft.play_moved_on:
        return
    if running:
        del room.timers[running]
    wait += waits_in(room).showing(draft.events)
    if wanted:
        room.timers[wanted] = draft.now + wait
    seconds_left = wait / 1000 if wanted == "turn" else None
    if draft.play_moved_on:
        room.turn += 1
        draft.emit(TurnStarted(room.turn, ask.seat, ask.kind, ask.hand, seconds_left))
    elif "turn" in (wanted, running):
        draft.emit(ClockChanged(seconds_left))


def _turn_timer(room: Room, ask: Ask) -> tuple[str | None, Millis]:
    seat, limit = room.seated(ask.seat), room.settings.turn_seconds
    if room.paused:
        return None, 0
    if seat.person is None or seat.covered:
        return "cpu", waits_in(room).thinking
    if limit and room.humans > 1:
        return "turn", limit * 1000
    return None, 0


def _result_is_read(room: Room) -> bool:
    if room.paused:
        return False
    if waits_in(room).reading == 0:
        return True
    return {seat.ready for seat in room.seats if seat and seat.attended} == {True}


def _hold_result(draft: Draft) -> None:
    room = draft.room
    waits = waits_in(room)
    reading = None if room.paused else waits.reading
    if (reading is not None) == ("result" in room.timers) and not draft.play_moved_on:
        return
    if reading is None:
        room.timers.pop("result", None)
        draft.emit(ResultHeld(None))
    else:
        wait = waits.showing(draft.events) + reading
        room.timers["result"] = draft.now + wait
        draft.emit(ResultHeld(wait / 1000))
