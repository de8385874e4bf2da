"""The switches of a rule set, described once, and the limits that every set shares."""

from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, get_args, get_origin

from msgspec import NODEFAULT, Struct, field
from msgspec.structs import FieldInfo, fields

STARTING_SCORE = 30
MIN_SEATS, MAX_SEATS = 2, 10
MAX_LAPS = 5
MAX_ROUNDS = 30

RulesName: TypeAlias = Literal["standard", "kansai", "strong_dealer", "video_game"]
Ties: TypeAlias = Literal["push", "dealer"]
SwitchValue: TypeAlias = bool | int | str | None


def _always_sent(default: SwitchValue) -> Any:
    # msgspec leaves out a default, but not one that a factory made.
    return field(default_factory=lambda: default)


class Rules(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """A rule set. The defaults are `standard`, and a house rule is absent while at its default."""

    must_draw_low: Annotated[bool, "drawing"] = _always_sent(True)
    may_draw_high: Annotated[bool, "drawing"] = _always_sent(False)
    ties: Annotated[Ties, "showdown"] = _always_sent("push")
    kuppin: Annotated[bool, "yaku"] = _always_sent(True)
    shippin: Annotated[Literal["player", "dealer", "off"], "yaku"] = _always_sent("player")
    arashi: Annotated[bool, "yaku"] = _always_sent(True)

    # House rules. Each default is the game without it, so that old records keep their meaning.
    table_limit: Annotated[int | None, "betting", range(10, 101)] = None
    max_stake: Annotated[Literal[3, 5, 10], "betting"] = 3
    one_card: Annotated[bool, "betting"] = False
    yaku_pay: Annotated[Literal[1, 2], "yaku"] = 1
    pair_may_draw: Annotated[bool, "drawing"] = False
    retreat: Annotated[bool, "yaku"] = False
    doshippin: Annotated[bool, "yaku"] = False
    split_showdown: Annotated[bool, "showdown"] = False

    @property
    def has_house_rule(self) -> bool:
        return any(getattr(self, name) != default for name, default in _HOUSE_DEFAULTS)


STANDARD = Rules()
NAMED_RULES: dict[RulesName, Rules] = {
    "standard": STANDARD,
    "kansai": Rules(may_draw_high=True),
    "strong_dealer": Rules(ties="dealer", shippin="dealer"),
    "video_game": Rules(
        ties="dealer", one_card=True, yaku_pay=2, retreat=True, doshippin=True, split_showdown=True
    ),
}


def switches_of(rules: RulesName | Rules) -> Rules:
    return rules if isinstance(rules, Rules) else NAMED_RULES[rules]


class Switch(NamedTuple):
    """One rule switch. Its value is one of `values` or of `numbers`. `group` names the part of the
    settings form that shows it."""

    name: str
    group: str
    default: SwitchValue
    values: tuple[SwitchValue, ...]
    numbers: range | None
    house: bool

    def allows(self, value: object) -> bool:
        allowed = (*self.values, *(self.numbers or ()))
        # The types are compared too, because `True == 1` in Python.
        return any(value == each and type(value) is type(each) for each in allowed)


def _describe(switch: FieldInfo) -> Switch:
    kind, group, *numbers = get_args(switch.type)
    default = getattr(STANDARD, switch.name)
    listed = get_args(kind) if get_origin(kind) is Literal else (default,)
    values = (False, True) if kind is bool else listed
    house = switch.default is not NODEFAULT
    return Switch(switch.name, group, default, values, next(iter(numbers), None), house)


SWITCHES = {switch.name: _describe(switch) for switch in fields(Rules)}
_HOUSE_DEFAULTS = [(switch.name, switch.default) for switch in SWITCHES.values() if switch.house]
