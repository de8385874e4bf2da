"""The usual move's way from its frame to its update, which wakes no task.

The moves of one pass of the event loop take each stage together, while the processor's caches hold
that stage's code. A frame that needs more is left, with nothing done, to `LiveRoom.submit`.
"""

import asyncio
from collections.abc import Callable

from oichokabu.hub.live_room import LiveRoom
from oichokabu.hub.viewer import Viewer, refuse, unavailable
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.rooms import CommitResult
from oichokabu.wire.commands import DecideThird, PlaceBet, parse_frame


class _Move:
    """Each stage says whether the move goes on. `on_end` is told whether it was answered."""

    __slots__ = ("_command", "_commit", "_decision", "_room", "_text", "_viewer", "on_end")

    def __init__(
        self, room: LiveRoom, viewer: Viewer, text: str, on_end: Callable[[bool], None]
    ) -> None:
        self._room, self._viewer, self._text, self.on_end = room, viewer, text, on_end

    def parse(self) -> bool:
        command = parse_frame(self._text)
        if type(command) is PlaceBet or type(command) is DecideThird:
            self._command = command
            return True
        return False

    def decide(self) -> bool:
        room = self._room
        self._decision = room.replica.decide(room.action_for(self._viewer, self._command))
        return True

    def revise(self) -> bool:
        self._commit = self._room.replica.revise(self._decision)
        return True

    def send(self) -> bool:
        room = self._room
        if room.busy or not room.replica.trusted:
            return False
        room.shortcut_reply = room.replica.send(self._commit)
        room.shortcut_reply.add_done_callback(self._conclude)
        return True

    def _conclude(self, reply: "asyncio.Future[CommitResult]") -> None:
        room, error = self._room, reply.exception()
        room.shortcut_reply = None
        result = None if error else reply.result()
        # Another try could refuse a move that has been stored after all.
        unknown = result == b"unknown" or isinstance(error, StoreUnavailable)
        try:
            if result:
                room.replica.conclude(self._decision, self._commit, stored=result == b"stored")
            if unknown:
                room.owe_snapshot(self._viewer)
                refuse(self._viewer.connection, unavailable(), self._command.id)
        finally:
            self.on_end(unknown or result == b"stored")


_waiting: list[_Move] = []


def try_shortcut(room: LiveRoom, viewer: Viewer, text: str, on_end: Callable[[bool], None]) -> None:
    if not _waiting:
        asyncio.get_running_loop().call_soon(_run_waiting)
    _waiting.append(_Move(room, viewer, text, on_end))


def _run_waiting() -> None:
    moves, _waiting[:] = _waiting[:], []
    for stage in (_Move.parse, _Move.decide, _Move.revise, _Move.send):
        moves, trying = [], moves
        for move in trying:
            try:
                goes_on = stage(move)
            except Exception:  # `submit` will meet it too, and knows what to answer.
                goes_on = False
            if goes_on:
                moves.append(move)
            else:
                move.on_end(False)
