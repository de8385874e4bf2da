"""A room's settings."""

from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict, replace

from oichokabu.game.rules import MAX_LAPS, MAX_SEATS, MIN_SEATS, Rules, RulesName, switches_of

Level: TypeAlias = Literal["easy", "normal", "strong"]
Pace: TypeAlias = Literal["manual", "normal", "fast", "instant"]
SeatCount: TypeAlias = Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)]
Laps: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_LAPS)]
TurnSeconds: TypeAlias = Annotated[int, Meta(ge=2, le=600)]
SeatLevels: TypeAlias = Annotated[tuple[Level | None, ...], Meta(max_length=MAX_SEATS)]


class Settings(Struct, frozen=True):
    """`cpu_levels` overrides `cpu_level` seat by seat. `hints` offers the coach among friends."""

    seats: SeatCount = 4
    laps: Laps = 2
    cpu_level: Level = "normal"
    cpu_levels: SeatLevels = ()
    rules: RulesName | Rules = "standard"
    turn_seconds: TurnSeconds | None = 60
    pace: Pace = "normal"
    hints: bool = False

    @property
    def switches(self) -> Rules:
        return switches_of(self.rules)

    def level_at(self, seat: int) -> Level:
        chosen = self.cpu_levels[seat] if seat < len(self.cpu_levels) else None
        return chosen or self.cpu_level


class SettingsChange(Struct, frozen=True, forbid_unknown_fields=True):
    """Any of a room's settings. A `cpu_level` alone sets every CPU."""

    seats: SeatCount | UnsetType = UNSET
    laps: Laps | UnsetType = UNSET
    cpu_level: Level | UnsetType = UNSET
    cpu_levels: SeatLevels | UnsetType = UNSET
    rules: RulesName | Rules | UnsetType = UNSET
    turn_seconds: TurnSeconds | UnsetType | None = UNSET
    pace: Pace | UnsetType = UNSET
    hints: bool | UnsetType = UNSET

    def laid_over(self, settings: Settings) -> Settings:
        given = {name: value for name, value in asdict(self).items() if value is not UNSET}
        if "cpu_level" in given:
            given.setdefault("cpu_levels", ())
        return replace(settings, **given)
