"""Frames from a client to the server."""

from contextlib import suppress
from typing import Annotated, Literal, TypeAlias, final

from pydantic import Field, TypeAdapter, ValidationError

from oichokabu.game.moves import Stakes
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import Reaction
from oichokabu.wire.requests import Incoming, SettingsChange, TurnSeconds

MAX_FRAME_BYTES = 4096

Hex: TypeAlias = Annotated[str, Field(pattern="^[0-9a-f]{32,64}$")]
Person: TypeAlias = Annotated[str, Field(max_length=64)]


class Command(Incoming):
    """A request, named in JSON by its `type`. Unknown fields are ignored. An `error` or `hint`
    that answers it carries its `id`."""

    id: Annotated[int, Field(ge=0, le=2**31)] | None = None


class HostCommand(Command):
    """The room may refuse it as `not_host`. A shared device sends it as the host, if it has one."""


class RoundCommand(Command):
    """A rematch counts its rounds from 1 again. Naming the `match` keeps a late frame out of it."""

    match: int | None = None

    def is_for(self, match: int) -> bool:
        return self.match in (None, match)


@final
class Hello(Command):
    """The first frame, answered by a snapshot. With `keepalive`, a `pong` comes unasked whenever
    nothing else has for 4 s, which costs the server far less than a `ping`. With `held`, a change
    to your held bet brings a `held` frame instead of a snapshot. With `address`, the frame of that
    name follows the first snapshot, and comes again whenever it changes. So does `ranking`, at a
    contest's table."""

    type: Literal["hello"] = "hello"
    protocol: int = Field(ge=1, le=1)
    token: str | None = None
    crowd_token: str | None = None
    keepalive: bool = False
    held: bool = False
    address: bool = False
    ranking: bool = False


@final
class Ping(Command):
    """Answered by `pong`."""

    type: Literal["ping"] = "ping"


@final
class AskHint(Command):
    """On your turn: answered by `hint`, to you alone."""

    type: Literal["hint"] = "hint"
    turn: int


@final
class PickHand(RoundCommand):
    """Without a seat, in crowd play: back a field card. Answered by `picked`."""

    type: Literal["pick"] = "pick"
    round: int
    hand: Literal["A", "B", "C", "D"]


class Sit(Command):
    """Outside a match: take the lowest empty seat, or else a CPU's. A `bot` is never made host."""

    type: Literal["sit"] = "sit"
    name: str
    bot: bool = False


class TakeOver(Command):
    """In a match: reserve a CPU's seat (the lowest by default) from the next round on."""

    type: Literal["take_over"] = "take_over"
    name: str
    seat: int | None = None
    bot: bool = False


class Wait(Command):
    """Queue for a seat, which comes when one is free outside a match, or with the next `start`."""

    type: Literal["wait"] = "wait"
    name: str


class Rename(Command):
    """With a seat, a reservation or a place in the queue."""

    type: Literal["rename"] = "rename"
    name: str


class Leave(Command):
    """Give up your seat, reservation, claim or place in the queue."""

    type: Literal["leave"] = "leave"


class TakeBack(Command):
    """Take your seat back from the CPU that covers it."""

    type: Literal["take_back"] = "take_back"


class ShareDevice(Command):
    """People who name the same `device` pass it round, and get time to do so."""

    type: Literal["share_device"] = "share_device"
    device: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{1,32}$")] | None


class TakeDevice(Command):
    """On your turn: the shared device has reached you, so the usual time limit starts."""

    type: Literal["take_device"] = "take_device"
    turn: int


class ClaimSeat(Command):
    """Ask for the seat of a person who is away or covered, such as yours from another browser."""

    type: Literal["claim"] = "claim"
    seat: int


class AnswerClaim(HostCommand):
    """The host answers a claim. If the host is away, or the claim is for the host's own seat, any
    seated person may."""

    type: Literal["answer_claim"] = "answer_claim"
    person: str
    approve: bool


class AddEntropy(Command):
    """With a seat or a reservation: add randomness to every later deal under `commitment`."""

    type: Literal["entropy"] = "entropy"
    commitment: Hex
    value: Hex


@final
class PlaceBet(Command):
    type: Literal["bet"] = "bet"
    turn: int
    stakes: Stakes


class BetAhead(RoundCommand):
    """Have the server hold your bet until your turn. Null withdraws it. The receipt is `held`, or
    a snapshot."""

    type: Literal["bet_ahead"] = "bet_ahead"
    round: int
    stakes: Stakes | None


class DecideThird(Command):
    """A dealer who draws may `settle` some of A to D first, under `split_showdown`."""

    type: Literal["decide"] = "decide"
    turn: int
    draw: bool
    settle: tuple[str, ...] = ()


class Next(RoundCommand):
    """Done reading the result. Naming its `round` keeps a late frame from skipping another."""

    type: Literal["next"] = "next"
    round: int | None = None


class Configure(HostCommand):
    """The host changes the settings. It is refused during a match."""

    type: Literal["configure"] = "configure"
    settings: SettingsChange


class MakeRoom(HostCommand):
    """Between matches, the host adds seats for those who wait, with fewer laps if need be."""

    type: Literal["make_room"] = "make_room"


class Start(HostCommand):
    """The host starts a match or a rematch, with those who wait."""

    type: Literal["start"] = "start"


class Pause(HostCommand):
    """The host pauses the match."""

    type: Literal["pause"] = "pause"


class Resume(HostCommand):
    """The host lets a paused match go on."""

    type: Literal["resume"] = "resume"


class SetTimeLimit(HostCommand):
    """The host may change the time limit at any time. An open turn starts its clock again."""

    type: Literal["set_time_limit"] = "set_time_limit"
    turn_seconds: TurnSeconds | None


class EndMatch(HostCommand):
    """The host ends the match now. An unfinished round is void."""

    type: Literal["end"] = "end"


class PassHost(HostCommand):
    """The host gives the role to a seated person who is no bot."""

    type: Literal["pass_host"] = "pass_host"
    person: Person


class AllowHints(HostCommand):
    """The host offers the coach to one seated person."""

    type: Literal["allow_hints"] = "allow_hints"
    person: Person
    allowed: bool


class Remove(HostCommand):
    """The host removes a person, who loses their seat and can no longer read or write chat."""

    type: Literal["remove"] = "remove"
    person: Person


class Lock(HostCommand):
    """The host locks the room. People without a seat can then only watch, or claim a seat."""

    type: Literal["lock"] = "lock"
    locked: bool


class NewInvitation(HostCommand):
    """The host makes a new invitation code. Earlier ones then admit only those with a seat."""

    type: Literal["new_invitation"] = "new_invitation"


class Unseat(HostCommand):
    """Between matches, the host frees the seat of someone who is away. Their totals stay."""

    type: Literal["unseat"] = "unseat"
    person: Person


class MergeStandings(HostCommand):
    """Between matches, the host adds the totals of `person`, who has no seat, to `into`'s."""

    type: Literal["merge_standings"] = "merge_standings"
    person: Person
    into: Person


class DiscardMatch(HostCommand):
    """Between matches, the host takes the latest one out of the standings. Its record stays."""

    type: Literal["discard_match"] = "discard_match"
    match: int


class ResetStandings(HostCommand):
    """Between matches, the host empties the standings, for a new season."""

    type: Literal["reset_standings"] = "reset_standings"


class SetFilter(HostCommand):
    """The host has new names and chat checked by the same filter as comments."""

    type: Literal["set_filter"] = "set_filter"
    filtered: bool


class Say(Command):
    """`name` is used for a sender without a seat."""

    type: Literal["chat"] = "chat"
    text: str
    name: str | None = None


class React(Command):
    type: Literal["react"] = "react"
    reaction: Reaction
    name: str | None = None


RoomCommand: TypeAlias = (
    AskHint
    | Sit
    | TakeOver
    | Wait
    | Rename
    | Leave
    | TakeBack
    | ShareDevice
    | TakeDevice
    | ClaimSeat
    | AnswerClaim
    | AddEntropy
    | PlaceBet
    | BetAhead
    | DecideThird
    | Next
    | Configure
    | MakeRoom
    | Start
    | Pause
    | Resume
    | SetTimeLimit
    | EndMatch
    | PassHost
    | AllowHints
    | Remove
    | Lock
    | NewInvitation
    | Unseat
    | MergeStandings
    | DiscardMatch
    | ResetStandings
    | SetFilter
    | Say
    | React
)
ClientFrame: TypeAlias = Hello | Ping | PickHand | RoomCommand

CLIENT_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(
    Annotated[ClientFrame, Field(discriminator="type")]
)


def parse_frame(text: str | bytes | None) -> ClientFrame:
    """`text` is None for a binary frame."""
    if text is None:
        raise Refusal("bad_message", "Frames are JSON text, not binary.")
    try:
        return CLIENT_FRAME.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"].startswith("union_tag"):
            raise Refusal("bad_message", "`type` names no command of this protocol.") from None
        field = ".".join(map(str, first["loc"][1:]))
        message = f"`{field}`: {first['msg']}" if field else first["msg"]
        raise Refusal("bad_message", message) from None


def id_in(text: str | bytes | None) -> int | None:
    """The `id` of a frame, whatever else is wrong with it."""
    with suppress(ValidationError):
        return Command.model_validate_json(text or "").id
    return None
