"""A set table accepts only its one player's moves, so that scores on the same cards are fair to
compare."""

from oichokabu.room.state import Room
from oichokabu.wire import commands
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import PersonId

_IN_PLAY = (
    commands.PlaceBet,
    commands.BetAhead,
    commands.DecideThird,
    commands.Next,
    commands.Pause,
    commands.Resume,
)


def require_allowed(room: Room, person: PersonId, command: commands.Command) -> None:
    if room.set_table is None:
        return
    allowed: tuple[type[commands.Command], ...]
    if room.seat_of(room.host) is None:
        allowed = (commands.Sit,)
    else:
        allowed = _IN_PLAY if room.match_number else (commands.Start,)
    if room.set_table.cards == "own":
        allowed += (commands.AddEntropy,)
    if person != room.host or not isinstance(command, allowed):
        raise Refusal("illegal_move", "A set table takes only its own player's one match.")
