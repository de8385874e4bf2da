"""Frames from a client to the server."""

from typing import Annotated, Literal, TypeAlias, final

from msgspec import Meta, Struct, ValidationError, json

from oichokabu.game.moves import Stakes
from oichokabu.wire.errors import Refusal
from oichokabu.wire.settings import SettingsChange, TurnSeconds

MAX_FRAME_BYTES = 4096

Reaction: TypeAlias = Literal["clap", "laugh", "wow", "cry", "think", "thanks"]
Hex: TypeAlias = Annotated[str, Meta(pattern="^[0-9a-f]{32,64}$(?!\n)")]


class Command(Struct, frozen=True, tag_field="type"):
    """A request, named in JSON by its `type`. Unknown fields are ignored."""


@final
class Hello(Command, frozen=True, tag="hello"):
    """The first frame, answered by a snapshot."""

    protocol: Annotated[int, Meta(ge=1, le=1)]
    token: str | None = None


@final
class Ping(Command, frozen=True, tag="ping"):
    """Answered by `pong`."""


@final
class AskHint(Command, frozen=True, tag="hint"):
    """On your turn: answered by `hint`, to you alone."""

    turn: int


class Sit(Command, frozen=True, tag="sit"):
    """Outside a match: take the lowest empty seat, or else a CPU's.

    A `bot` never inherits the host's role.
    """

    name: str
    bot: bool = False


class TakeOver(Command, frozen=True, tag="take_over"):
    """In a match: reserve a CPU's seat (the lowest by default) from the next round on."""

    name: str
    seat: int | None = None
    bot: bool = False


class Leave(Command, frozen=True, tag="leave"):
    """Give up your seat, your reservation or your claim."""


class TakeBack(Command, frozen=True, tag="take_back"):
    """Take your seat back from the CPU that covers it."""


class ClaimSeat(Command, frozen=True, tag="claim"):
    """Ask for the seat of a person who is away, such as your own from another browser."""

    seat: int


class AnswerClaim(Command, frozen=True, tag="answer_claim"):
    """Host. A claim on the host's own seat may be answered by any seated person."""

    person: str
    approve: bool


class AddEntropy(Command, frozen=True, tag="entropy"):
    """With a seat or a reservation: add randomness to every later deal under `commitment`."""

    commitment: Hex
    value: Hex


@final
class PlaceBet(Command, frozen=True, tag="bet"):
    turn: int
    stakes: Stakes


class DecideThird(Command, frozen=True, tag="decide"):
    turn: int
    draw: bool


class Next(Command, frozen=True, tag="next"):
    """Done reading the result. Naming its `round` keeps a late frame from skipping another."""

    round: int | None = None


class Configure(Command, frozen=True, tag="configure"):
    """Host, outside a match."""

    settings: SettingsChange


class Start(Command, frozen=True, tag="start"):
    """Host: start a match or a rematch."""


class Pause(Command, frozen=True, tag="pause"):
    """Host, in a match."""


class Resume(Command, frozen=True, tag="resume"):
    """Host: undo `pause`."""


class SetTimeLimit(Command, frozen=True, tag="set_time_limit"):
    """Host, at any time. An open turn starts its clock again."""

    turn_seconds: TurnSeconds | None


class EndMatch(Command, frozen=True, tag="end"):
    """Host: end the match now. An unsettled round is void."""


class Remove(Command, frozen=True, tag="remove"):
    """Host: take a person's seat, voice and sight of the chat."""

    person: Annotated[str, Meta(max_length=64)]


class Lock(Command, frozen=True, tag="lock"):
    """Host: while locked, people without a seat can only watch, or claim a seat."""

    locked: bool


class Say(Command, frozen=True, tag="chat"):
    """`name` is used for a sender without a seat."""

    text: str
    name: str | None = None


class React(Command, frozen=True, tag="react"):
    reaction: Reaction
    name: str | None = None


RoomCommand: TypeAlias = (
    Sit
    | TakeOver
    | Leave
    | TakeBack
    | ClaimSeat
    | AnswerClaim
    | AddEntropy
    | PlaceBet
    | DecideThird
    | Next
    | Configure
    | Start
    | Pause
    | Resume
    | SetTimeLimit
    | EndMatch
    | Remove
    | Lock
    | Say
    | React
)
ClientFrame: TypeAlias = Hello | Ping | AskHint | RoomCommand

_decoder: json.Decoder[ClientFrame] = json.Decoder(ClientFrame)


def parse_frame(text: str | bytes | None) -> ClientFrame:
    """`text` is None for a binary frame."""
    if text is None:
        raise Refusal("bad_message", "Frames are JSON text, not binary.")
    try:
        return _decoder.decode(text)
    except ValidationError as error:
        raise Refusal("bad_message", str(error)) from None
    except (ValueError, RecursionError):
        raise Refusal("bad_message", "This frame is not valid JSON.") from None
