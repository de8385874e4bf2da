"""A room as one viewer sees it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.cards import Hand
from oichokabu.game.events import RoundSettled
from oichokabu.game.moves import AskKind, Limits
from oichokabu.game.rules import Rules
from oichokabu.game.view import RoundView
from oichokabu.wire.events import (
    Claim,
    CoverCause,
    Guest,
    Holder,
    MatchEnded,
    PauseCause,
    PersonId,
    PersonRemoved,
    Said,
    SeatKind,
    Standing,
)
from oichokabu.wire.settings import Level, Settings

CHAT_KEPT = 30

Phase: TypeAlias = Literal["lobby", "playing", "ended"]
Cards: TypeAlias = Literal["same", "own"]


class SetTableView(Struct, frozen=True):
    """One match for one person against CPUs: the deal of a `daily` date, or an `entry` in a
    `contest`. The contest's code is null on the watch link."""

    cards: Cards
    daily: str | None
    contest: str | None
    entry: str | None


class SeatView(Struct, frozen=True):
    name: str
    kind: SeatKind
    score: int
    level: Level | None
    person: PersonId | None
    away: bool = False
    covered: CoverCause | None = None
    ready: bool = False
    reserved: Guest | None = None
    bet_ready: bool = False
    hints: bool = False


class TurnView(Struct, frozen=True, omit_defaults=True):
    turn: int
    seat: int
    ask: AskKind
    hand: Hand | None
    seconds_left: float | None
    limits: Limits | None = None


class View(Struct, frozen=True):
    """`match` counts the matches started, and `rounds` is the length of the latest. `commitment`
    is for the match in play or else the next. `result_seconds_left` runs while a result is up."""

    phase: Phase
    settings: Settings
    rules: Rules
    seats: tuple[SeatView | None, ...]
    round: RoundView | None
    turn: TurnView | None
    results: tuple[RoundSettled, ...]
    watch_code: str
    host: PersonId
    match: int
    rounds: int
    commitment: str
    paused: PauseCause | None
    result_seconds_left: float | None
    ending: MatchEnded | None
    standings: tuple[Standing, ...]
    locked: bool
    claims: tuple[Claim, ...]
    chat: tuple[Said, ...]
    unattended: bool = False
    waiting: tuple[Guest, ...] = ()
    holders: tuple[Holder, ...] = ()
    filtered: bool = False
    crowd_seconds_left: float | None = None
    claim_seconds_left: float | None = None
    counted_match: int | None = None
    set_table: SetTableView | None = None


def chat_after(chat: tuple[Said, ...], event: object) -> tuple[Said, ...]:
    if isinstance(event, Said):
        return (*chat, event)[-CHAT_KEPT:]
    if isinstance(event, PersonRemoved):
        return tuple(said for said in chat if said.person != event.person)
    return chat
