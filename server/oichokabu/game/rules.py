"""The six switches of a rule set, and the limits that every set shares."""

from itertools import product
from typing import Literal, TypeAlias

from msgspec import Struct

STARTING_SCORE = 30
MAX_STAKE = 3
MIN_SEATS, MAX_SEATS = 2, 6
MAX_LAPS = 5
MAX_ROUNDS = MAX_SEATS * MAX_LAPS

RulesName: TypeAlias = Literal["standard", "kansai", "strong_dealer"]
Ties: TypeAlias = Literal["push", "dealer"]
ShippinSide: TypeAlias = Literal["player", "dealer", "off"]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """A rule set. The defaults are `standard`."""

    must_draw_low: bool = True
    may_draw_high: bool = False
    ties: Ties = "push"
    kuppin: bool = True
    shippin: ShippinSide = "player"
    arashi: bool = True


NAMED_RULES: dict[RulesName, Rules] = {
    "standard": Rules(),
    "kansai": Rules(may_draw_high=True),
    "strong_dealer": Rules(ties="dealer", shippin="dealer"),
}


def switches_of(rules: RulesName | Rules) -> Rules:
    return rules if isinstance(rules, Rules) else NAMED_RULES[rules]


_ON_OFF = (True, False)
_TIES: tuple[Ties, ...] = ("push", "dealer")
_SHIPPIN: tuple[ShippinSide, ...] = ("player", "dealer", "off")
ALL_RULES = tuple(
    Rules(*switches) for switches in product(_ON_OFF, _ON_OFF, _TIES, _ON_OFF, _SHIPPIN, _ON_OFF)
)
