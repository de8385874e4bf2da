"""What happens in a room, besides the rounds of `game.events`."""

from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.cards import Hand
from oichokabu.game.events import Event, OpenEvent
from oichokabu.game.moves import AskKind, Limits
from oichokabu.game.rules import Rules
from oichokabu.wire.settings import Level, Settings

PersonId: TypeAlias = str
"""A hash of a person's token: it names them in public and grants nothing."""

Reaction: TypeAlias = Literal["clap", "laugh", "wow", "cry", "think", "thanks"]
SeatKind: TypeAlias = Literal["human", "cpu"]
PauseCause: TypeAlias = Literal["host", "away"]
ClaimOutcome: TypeAlias = Literal["approved", "unanswered", "returned"]
CoverCause: TypeAlias = Literal["away", "slow"]


class Player(Struct, frozen=True):
    name: str
    kind: SeatKind
    level: Level | None


class Guest(Struct, frozen=True):
    """Someone who has reserved a CPU's seat, or waits for any."""

    person: PersonId
    name: str


class Claim(Struct, frozen=True):
    person: PersonId
    seat: int


class Holder(Struct, frozen=True):
    """Who was dealt a seat's rounds, from `from_round` until the seat's next holder."""

    seat: int
    name: str
    kind: SeatKind
    level: Level | None
    person: PersonId | None
    from_round: int
    from_score: int


class Standing(Struct, frozen=True):
    """A player's totals over the room's matches. `points` are those won and lost, net."""

    name: str
    kind: SeatKind
    person: PersonId | None
    matches: int
    wins: int
    points: int


class SeatTaken(Event, frozen=True, tag="seat_taken"):
    seat: int
    name: str
    kind: SeatKind
    score: int
    level: Level | None
    person: PersonId | None


class SeatLeft(Event, frozen=True, tag="seat_left"):
    seat: int


class SeatRenamed(Event, frozen=True, tag="seat_renamed"):
    seat: int
    name: str


class SeatChanged(Event, frozen=True, tag="seat_changed"):
    """New values for these fields of a seat. `round_started` and `match_ended` clear `ready`, and
    the seat's `bet_placed` clears `bet_ready`. `hints` offers the coach to this seat alone."""

    seat: int
    person: PersonId | None
    level: Level | None
    away: bool
    covered: CoverCause | None
    ready: bool
    reserved: Guest | None
    bet_ready: bool = False
    hints: bool = False


class HostChanged(Event, frozen=True, tag="host_changed"):
    person: PersonId


class UnattendedChanged(Event, frozen=True, tag="unattended_changed"):
    """While true, any seated person may `start`, `resume` and `set_time_limit`."""

    unattended: bool


class WaitingChanged(Event, frozen=True, tag="waiting_changed"):
    waiting: tuple[Guest, ...]


class HoldersChanged(Event, frozen=True, tag="holders_changed"):
    holders: tuple[Holder, ...]


class FilterChanged(Event, frozen=True, tag="filter_changed"):
    filtered: bool


class SettingsChanged(Event, frozen=True, tag="settings_changed"):
    """The seats are cut or padded to `settings.seats`."""

    settings: Settings
    rules: Rules


class LockChanged(Event, frozen=True, tag="lock_changed"):
    locked: bool


class ClaimsChanged(Event, frozen=True, tag="claims_changed"):
    claims: tuple[Claim, ...]


class ClaimClockChanged(Event, frozen=True, tag="claim_clock_changed"):
    """When the oldest claim is granted by itself, as nobody is there to answer it; or null."""

    seconds_left: float | None


class SeatClaimed(Event, frozen=True, tag="seat_claimed"):
    """`person` got the seat that `earlier` had, if anyone did. It was `approved` by someone,
    granted as `unanswered`, or `returned` to the one who had lost it in that way."""

    seat: int
    person: PersonId
    earlier: PersonId | None
    how: ClaimOutcome


class InvitationChanged(Event, frozen=True, tag="invitation_changed"):
    """Those who may know the new code get it in a snapshot."""


class PersonRemoved(Event, frozen=True, tag="person_removed"):
    """Their chat messages go with them."""

    person: PersonId


class DealCommitted(Event, frozen=True, tag="deal_committed"):
    """The server's commitment to the next match. Earlier contributions are dropped."""

    commitment: str


class EntropyAdded(Event, frozen=True, tag="entropy_added"):
    seat: int
    value: str


class MatchStarted(Event, frozen=True, tag="match_started"):
    rounds: int
    rules: Rules
    scores: tuple[int, ...]
    match: int
    players: tuple[Player, ...]
    commitment: str


class TurnStarted(Event, frozen=True, tag="turn_started", omit_defaults=True):
    turn: int
    seat: int
    ask: AskKind
    hand: Hand | None
    seconds_left: float | None
    limits: Limits | None = None


class ClockChanged(Event, frozen=True, tag="clock_changed"):
    """The open turn has a new limit, or none."""

    seconds_left: float | None


class CrowdClockChanged(Event, frozen=True, tag="crowd_clock_changed"):
    """How long the crowd is sure to have for its picks; null in a pause, and once that is over."""

    seconds_left: float | None


class ResultHeld(Event, frozen=True, tag="result_held"):
    """How long the settled round stays up; null until everyone sends `next`."""

    seconds_left: float | None


class PauseChanged(Event, frozen=True, tag="pause_changed"):
    paused: PauseCause | None


class MatchEnded(Event, frozen=True, tag="match_ended", omit_defaults=True):
    """At a set table with shared cards, `par` is the score that `strong` gets in seat 0."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    players: tuple[Player, ...]
    early: bool
    par: int | None = None


class StandingsChanged(Event, frozen=True, tag="standings_changed"):
    """`counted_match` is the match that `discard_match` could take out of them."""

    standings: tuple[Standing, ...]
    counted_match: int | None = None


class StandingsCorrected(Event, frozen=True, tag="standings_corrected"):
    """What the host did to the standings. `names` are those of two rows that were merged."""

    how: Literal["merged", "discarded", "reset"]
    names: tuple[str, ...] = ()


class Said(Event, frozen=True, tag="chat"):
    """`name` is null for a spectator who gave none."""

    person: PersonId
    seat: int | None
    name: str | None
    text: str


class Reacted(Event, frozen=True, tag="reaction"):
    person: PersonId
    seat: int | None
    name: str | None
    reaction: Reaction


TableEvent: TypeAlias = (
    SeatTaken
    | SeatLeft
    | SeatRenamed
    | SeatChanged
    | UnattendedChanged
    | WaitingChanged
    | HoldersChanged
    | FilterChanged
    | HostChanged
    | SettingsChanged
    | LockChanged
    | ClaimsChanged
    | PersonRemoved
    | DealCommitted
    | EntropyAdded
    | MatchStarted
    | PauseChanged
    | MatchEnded
    | StandingsChanged
    | StandingsCorrected
    | SeatClaimed
    | InvitationChanged
)
TimedEvent: TypeAlias = (
    TurnStarted | ClockChanged | CrowdClockChanged | ClaimClockChanged | ResultHeld
)
ChatEvent: TypeAlias = Said | Reacted
PublicEvent: TypeAlias = OpenEvent | TableEvent | TimedEvent | ChatEvent
