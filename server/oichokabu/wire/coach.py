"""What the coach says: a hint on your turn, and the review of a settled round."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from oichokabu.game.cards import Card, Hand
from oichokabu.game.hands import HandValue
from oichokabu.game.moves import AskKind, Stakes
from oichokabu.wire.frames import Frame

Advice: TypeAlias = Literal[
    "back_good_cards",  # some field cards gain on average
    "bet_small",  # none does
    "protect_lead",  # the rest of the bets are for the score
    "catch_up",
    "bet_for_score",
    "keep_yaku",
    "chase_arashi",  # a pair draws, although standing wins more often
    "draw",
    "stand",
    "close_draw",
    "close_stand",
    "read_draw",  # the dealer departs from the basic strategy, because of what the table shows
    "read_stand",
    "draw_for_score",
    "stand_for_score",
    "split_hands",  # the dealer settles some hands, and draws against the rest
]

Verdict: TypeAlias = Literal[
    "best",
    "fine",  # too close to the best to matter
    "for_score",  # gives up points, and was right for the score
    "against_score",  # costs no points to speak of, but much of the chance to win the match
    "mistake",
]


class Play(Struct, frozen=True, omit_defaults=True):
    """A move, with the fields of its `bet` or `decide` frame."""

    stakes: Stakes | None = None
    draw: bool | None = None
    settle: tuple[Hand, ...] = ()


class Choice(Struct, frozen=True, omit_defaults=True):
    """Backing `hand` with one point, or else drawing or standing. `points` is the average gain.
    A dealer who may split has a third choice: the best way to `settle` and draw."""

    hand: Hand
    draw: bool | None
    win: float
    tie: float
    lose: float
    points: float
    settle: tuple[Hand, ...] = ()


class Hint(Frame, frozen=True, tag="hint"):
    """The answer to `hint`. `match_chance` estimates the chance to win the match after `best`.
    `guessed` says that the figures rest on a guess at how a person plays."""

    turn: int
    ask: AskKind
    choices: tuple[Choice, ...]
    best: Play
    advice: Advice
    match_chance: float
    guessed: bool = False
    id: int | UnsetType = UNSET


class Judged(Struct, frozen=True):
    """A move with its average gain, and the estimated chance to win the match after it."""

    play: Play
    points: float
    match_chance: float


class Decision(Struct, frozen=True):
    """`cards` are the field for a bet, or else the hand's two cards, worth `value`. `cost` is the
    expected points that a mistake lost, and `advice` explains `best`. A loss below `leeway` is no
    mistake."""

    hand: Hand | None
    cards: tuple[Card, ...]
    value: HandValue | None
    made: Judged
    best: Judged
    advice: Advice
    verdict: Verdict
    cost: float
    skill: float
    leeway: float


class RoundReview(Struct, frozen=True):
    """`result` is `luck` plus `skill`: what the seat's own decisions gain on average over those of
    a `normal` CPU. `by_others` counts the moves that a CPU made in this seat."""

    round: int
    result: int
    luck: float
    skill: float
    decisions: tuple[Decision, ...]
    by_others: int
