"""Keeps a host who has stopped answering from holding up everyone else."""

from oichokabu.room.draft import Draft
from oichokabu.room.state import HostWait, Room
from oichokabu.wire.events import UnattendedChanged
from oichokabu.wire.settings import HOST_PATIENCE_SECONDS


def watch_host(draft: Draft) -> None:
    room = draft.room
    wait = _wait_for_host(room)
    if wait != room.host_wait or (wait and draft.play_moved_on):
        stop_waiting(draft)
        if wait:
            room.host_wait = wait
            room.timers["unattended"] = draft.now + HOST_PATIENCE_SECONDS[wait] * 1000


def stop_waiting(draft: Draft) -> None:
    """If the table still waits for its host, `watch_host` starts counting again."""
    draft.room.host_wait = None
    draft.room.timers.pop("unattended", None)
    set_unattended(draft, False)


def set_unattended(draft: Draft, unattended: bool) -> None:
    if unattended != draft.room.unattended:
        draft.room.unattended = unattended
        draft.emit(UnattendedChanged(unattended))


def _wait_for_host(room: Room) -> HostWait | None:
    if room.match is None:
        return "rematch" if room.ending else "lobby"
    if room.paused:
        return "pause" if room.paused == "host" else None
    if "turn" in room.timers or "cpu" in room.timers or "result" in room.timers:
        return None
    if (index := room.seat_of(room.host)) is None:
        return None
    if room.match.round.is_over:
        seat = room.seated(index)
        return "result" if seat.attended and not seat.ready else None
    return "turn" if room.ask and room.ask.seat == index else None
