"""Set tables, and the contests that rank them."""

from typing import TypeAlias

from msgspec import UNSET, Struct, UnsetType

from oichokabu.game.rules import Rules, RulesName
from oichokabu.wire.frames import Frame
from oichokabu.wire.settings import Level, Pace
from oichokabu.wire.view import Cards

EntryId: TypeAlias = str
"""It names a row of the ranking, and grants nothing."""


class Row(Struct, frozen=True):
    """`score` is as of `round` settled rounds. Only a finished entry has a `rank`."""

    entry: EntryId
    name: str
    score: int
    round: int
    finished: bool
    rank: int | None


class ContestView(Struct, frozen=True):
    """`you` is there if it was asked for, and null if the ranking has no such entry."""

    closed: bool
    cards: Cards
    rules: RulesName | Rules
    seats: int
    laps: int
    cpu_level: Level
    pace: Pace
    entries: int
    ranking: list[Row]
    you: Row | UnsetType | None = UNSET


class Ranking(Frame, frozen=True, tag="ranking"):
    """The leaders of your table's contest, and your own row unless it has been dropped.

    `place` is where your score stands among everyone's so far, finished or not.
    """

    closed: bool
    entries: int
    top: list[Row]
    you: Row | None
    place: int | None
