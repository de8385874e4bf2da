"""A room's settings."""

from typing import Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType

from oichokabu.game.rules import Rules, RulesName, switches_of

Level: TypeAlias = Literal["easy", "normal", "strong"]
Levels: TypeAlias = tuple[Level | None, ...]
"""The CPU level of each seat, if it has one."""
Pace: TypeAlias = Literal["manual", "normal", "fast", "instant"]

REPLAY_MS = {"deal": 1600, "move": 1100, "hand": 2000, "result": 2200}
"""How long a replay shows each kind of step."""

HOST_PATIENCE_SECONDS = {"pause": 45, "rematch": 45, "lobby": 180, "turn": 180, "result": 180}
"""How long a table waits for a silent host, by what it waits for."""


class Settings(Struct, frozen=True):
    """`cpu_levels` overrides `cpu_level` seat by seat. `hints` offers the coach among friends, and
    `crowd` lets spectators play along. An `open_table`, such as a big screen's, grows for each
    guest, and has a host who sits at it."""

    seats: int = 4
    laps: int = 2
    cpu_level: Level = "normal"
    cpu_levels: Levels = ()
    rules: RulesName | Rules = "standard"
    turn_seconds: int | None = 60
    pace: Pace = "normal"
    hints: bool = False
    crowd: bool = False
    open_table: bool | UnsetType = UNSET

    @property
    def switches(self) -> Rules:
        return switches_of(self.rules)

    def level_at(self, seat: int) -> Level:
        chosen = self.cpu_levels[seat] if seat < len(self.cpu_levels) else None
        return chosen or self.cpu_level
