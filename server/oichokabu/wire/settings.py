"""A room's settings."""

from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.rules import Rules, RulesName, switches_of

Level: TypeAlias = Literal["easy", "normal", "strong"]
Levels: TypeAlias = tuple[Level | None, ...]
"""By seat."""
Pace: TypeAlias = Literal["manual", "normal", "fast", "instant"]

REPLAY_MS = {"deal": 1600, "move": 1100, "hand": 2000, "result": 2200}
"""How long a replay shows each kind of step."""


class Settings(Struct, frozen=True):
    """`cpu_levels` overrides `cpu_level` seat by seat. `hints` offers the coach among friends, and
    `crowd` lets spectators play along."""

    seats: int = 4
    laps: int = 2
    cpu_level: Level = "normal"
    cpu_levels: Levels = ()
    rules: RulesName | Rules = "standard"
    turn_seconds: int | None = 60
    pace: Pace = "normal"
    hints: bool = False
    crowd: bool = False

    @property
    def switches(self) -> Rules:
        return switches_of(self.rules)

    def level_at(self, seat: int) -> Level:
        chosen = self.cpu_levels[seat] if seat < len(self.cpu_levels) else None
        return chosen or self.cpu_level
