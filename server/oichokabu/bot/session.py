"""Decides which commands a bot sends in answer to each frame. `running.py` does the I/O."""

import logging
import secrets
from collections.abc import Iterator
from typing import Any

from oichokabu.bot.errors import BotError
from oichokabu.bot.known_room import KnownRoom
from oichokabu.cpu.strategies import Strategy
from oichokabu.game.moves import Bet, Move
from oichokabu.game.view import Situation
from oichokabu.wire import commands
from oichokabu.wire.commands import Command

log = logging.getLogger("oichokabu.bot")

_FINAL_ERRORS = {
    "not_found": "There is no such room, or it has expired.",
    "table_full": "The table has no empty seat and no CPU's seat to take.",
    "locked": "The host has locked the room.",
    "removed": "The host has removed the bot.",
    "watch_only": "That link is for watching only.",
}
_TEMPORARY_ERRORS = ("unavailable", "rate_limited")


class OutOfSync(Exception):
    """The bot may have missed a frame, or lost a command, so it needs a new connection."""


class BotSession:
    """The commands depend only on the view, so the bot can start afresh from any snapshot.
    Sending a command twice is harmless, because the server refuses the second one."""

    def __init__(self, strategy: Strategy, name: str) -> None:
        self.room: KnownRoom | None = None
        self.matches_played = 0
        self._strategy = strategy
        self._name = name
        self._sent: list[Command] = []
        self._entropy: commands.AddEntropy | None = None
        self._chosen: tuple[Situation, Move] | None = None
        self._match_in_play: int | None = None
        self._seat: int | None = None

    def hello(self) -> Command:
        return commands.Hello(protocol=1, token=self.room.you.token if self.room else None)

    def answer(self, frame: dict[str, Any]) -> list[Command]:
        match frame:
            case {"type": "snapshot"}:
                self.room, self._sent = KnownRoom(frame), []
            case {"type": "update", "seq": seq, "events": list(events)} if self.room:
                if seq != self.room.seq + 1:
                    raise OutOfSync
                self.room.apply(events)
            case {"type": "error", "code": str(code)}:
                _raise_if_serious(code, frame.get("message"))
                return []
            case _:
                return []
        self._note_progress(self.room)
        sent, self._sent = self._sent, list(self._wanted(self.room))
        return [command for command in self._sent if command not in sent]

    def _wanted(self, room: KnownRoom) -> Iterator[Command]:
        view, me = room.view, room.me
        if room.you.access == "removed":
            raise BotError(_FINAL_ERRORS["removed"])
        if me is None and not room.reserved:
            join = commands.TakeOver if view.phase == "playing" else commands.Sit
            yield join(name=self._name, bot=True)
            return
        if self._entropy is None or self._entropy.commitment != view.commitment:
            self._entropy = commands.AddEntropy(
                commitment=view.commitment, value=secrets.token_hex(16)
            )
        yield self._entropy
        if me and me.covered:
            yield commands.TakeBack()
        if view.turn and (situation := room.situation):
            yield self._move(view.turn.turn, situation)
        if me and not me.ready and room.shown_result:
            yield commands.Next(match=view.match, round=room.shown_result)

    def _move(self, turn: int, situation: Situation) -> Command:
        # A strategy that keeps count is asked once, however often its move has to be sent.
        if self._chosen is None or self._chosen[0] != situation:
            self._chosen = situation, self._strategy(situation)
        move = self._chosen[1]
        if isinstance(move, Bet):
            return commands.PlaceBet(turn=turn, stakes=move.stakes)
        return commands.DecideThird(turn=turn, draw=move.draw, settle=move.settle)

    def _note_progress(self, room: KnownRoom) -> None:
        view, me = room.view, room.me
        if me and room.seat != self._seat:
            log.info("Seated as %s in seat %d.", me.name, room.seat)
        self._seat = room.seat
        in_play = view.match if view.phase == "playing" else None
        if self._match_in_play not in (None, in_play):
            self.matches_played += 1
            if view.ending and me and room.seat is not None:
                outcome = "won" if room.seat in view.ending.winners else "over"
                log.info("Match %d is %s, with a score of %d.", view.match, outcome, me.score)
        self._match_in_play = in_play if me else None


def _raise_if_serious(code: str, message: object) -> None:
    """Other errors only mean that a command came too late, and an update will show why."""
    if code in _TEMPORARY_ERRORS:
        raise OutOfSync
    if code in _FINAL_ERRORS:
        raise BotError(_FINAL_ERRORS[code])
    if code == "bad_message":
        raise BotError(f"The server refused the bot: {message}")
