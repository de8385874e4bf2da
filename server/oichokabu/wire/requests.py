"""What comes in besides commands: settings, rule sets and HTTP bodies, checked by pydantic."""

import json
from functools import partial
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import convert
from msgspec.structs import replace
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    Strict,
    TypeAdapter,
    create_model,
)

from oichokabu.game.events import RoundSettled
from oichokabu.game.rules import (
    MAX_LAPS,
    MAX_ROUNDS,
    MAX_SEATS,
    MIN_SEATS,
    SWITCHES,
    Rules,
    RulesName,
    Switch,
)
from oichokabu.wire.errors import Refusal
from oichokabu.wire.settings import Level, Levels, Pace, Settings
from oichokabu.wire.view import Cards

Seats: TypeAlias = Annotated[int, Field(ge=MIN_SEATS, le=MAX_SEATS)]
Laps: TypeAlias = Annotated[int, Field(ge=1, le=MAX_LAPS)]
TurnSeconds: TypeAlias = Annotated[int, Field(ge=2, le=600)]
SeatLevels: TypeAlias = Annotated[Levels, Strict(False), Field(max_length=MAX_SEATS)]


class Incoming(BaseModel):
    """Nothing is converted: "2" and 2.0 are not 2."""

    model_config = ConfigDict(strict=True, frozen=True)


def _check_switch(switch: Switch, value: object) -> object:
    if switch.allows(value):
        return value
    numbers = [f"{switch.numbers[0]} to {switch.numbers[-1]}"] if switch.numbers else []
    raise ValueError(f"expected {' or '.join([*map(json.dumps, switch.values), *numbers])}")


def _switch_field(switch: Switch) -> tuple[Any, object]:
    kind: Any = Literal[switch.values]
    if switch.numbers:
        kind |= Annotated[int, Field(ge=switch.numbers[0], le=switch.numbers[-1])]
    return Annotated[kind, BeforeValidator(partial(_check_switch, switch))], switch.default


_switch_fields: dict[str, Any] = {name: _switch_field(each) for name, each in SWITCHES.items()}
RulesChange = create_model(
    "RulesChange",
    __doc__="The switches that differ from `standard`.",
    __config__=ConfigDict(extra="forbid"),
    **_switch_fields,
)
_RULES_NAME: TypeAdapter[RulesName] = TypeAdapter(RulesName)


def _rule_set(given: object) -> RulesName | Rules:
    # This is not a union type, which would report a bad switch twice: also as a bad name.
    if isinstance(given, dict):
        return Rules(**dict(RulesChange.model_validate(given)))
    return _RULES_NAME.validate_python(given)


RuleSet: TypeAlias = Annotated[
    RulesName | Rules, PlainValidator(_rule_set, json_schema_input_type=RulesName | RulesChange)
]
_DEFAULT = Settings()


class SettingsChange(Incoming, extra="forbid"):
    """Any of a room's settings. A `cpu_level` alone sets every CPU."""

    seats: Seats = _DEFAULT.seats
    laps: Laps = _DEFAULT.laps
    cpu_level: Level = _DEFAULT.cpu_level
    cpu_levels: SeatLevels = _DEFAULT.cpu_levels
    rules: RuleSet = _DEFAULT.rules
    turn_seconds: TurnSeconds | None = _DEFAULT.turn_seconds
    pace: Pace = _DEFAULT.pace
    hints: bool = _DEFAULT.hints
    crowd: bool = _DEFAULT.crowd
    open_table: bool = False

    def laid_over(self, settings: Settings) -> Settings:
        named = self.model_fields_set.intersection(SettingsChange.model_fields)
        given = {name: getattr(self, name) for name in named}
        if "cpu_level" in given:
            given.setdefault("cpu_levels", ())
        return _within_limit(replace(settings, **given))


class RoomRequest(SettingsChange):
    """A room's settings, or the date of a `daily` deal with at most a `pace`."""

    daily: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")] | None = None


class ContestRequest(Incoming, extra="forbid"):
    """With the `same` cards, every table is dealt alike."""

    seats: Seats = _DEFAULT.seats
    laps: Laps = _DEFAULT.laps
    cpu_level: Level = _DEFAULT.cpu_level
    rules: RuleSet = _DEFAULT.rules
    pace: Pace = _DEFAULT.pace
    cards: Cards = "same"

    @property
    def settings(self) -> Settings:
        given = {name: value for name, value in self if name != "cards"}
        return _within_limit(Settings(turn_seconds=None, **given))


class EntryRequest(Incoming, extra="forbid"):
    name: str


def _within_limit(settings: Settings) -> Settings:
    if settings.seats * settings.laps > MAX_ROUNDS:
        raise Refusal("bad_message", f"`seats` × `laps` is at most {MAX_ROUNDS}.")
    return settings


class ReviewRequest(Incoming):
    """`rounds` is the match's length, and `result` a `round_settled` event. `levels` has each
    seat's CPU level, or null for a person."""

    rules: RuleSet
    rounds: int = Field(ge=1, le=MAX_ROUNDS)
    seat: int = Field(ge=0, lt=MAX_SEATS)
    result: Annotated[
        RoundSettled,
        PlainValidator(lambda event: convert(event, RoundSettled), json_schema_input_type=dict),
    ]
    levels: SeatLevels | None = None
