"""The server's verdict on a record, and what a page needs to replay it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.cards import Hand
from oichokabu.wire.events import PublicEvent

Subject: TypeAlias = Literal["card", "payment", "score", "winner", "chain", "cut_off", "other"]
UnreadableCause: TypeAlias = Literal["no_record", "empty", "cut_off", "damaged", "newer"]


class Flaw(Struct, frozen=True):
    """The first thing wrong. `message` is English; `hand` and `position` place a wrong card.

    `names` has the player whose payment, score or move is wrong, or else the true winners. A flaw
    in the match's ending has no `round`, but comes `after_round`.
    """

    message: str
    round: int | None
    subject: Subject = "other"
    hand: Hand | None = None
    position: int | None = None
    names: tuple[str, ...] = ()
    after_round: int | None = None


class Replay(Struct, frozen=True):
    """`events` are the record's up to its `flaw`, with the cards of settled rounds face up. `void`
    says that the last round was never settled, so that its deal could not be checked."""

    flaw: Flaw | None
    void: bool
    events: list[PublicEvent]
