"""What the runs measured, and how it stands against the targets."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from statistics import median
from typing import Any, Literal


@dataclass
class Table:
    title: str
    note: str
    rows: dict[str, dict[str, list[float]]] = field(default_factory=dict)
    """By row and column, a value from each run. Infinity stands for overloaded."""

    def add(self, row: str, values: Mapping[str, float]) -> None:
        for column, value in values.items():
            self.rows.setdefault(row, {}).setdefault(column, []).append(value)

    def median(self, row: str, column: str) -> float:
        return median(self.rows[row][column])

    def ratio(self, row: str, other: str, column: str) -> float:
        """Infinite if either was overloaded, so that a bad baseline meets no target."""
        baseline = self.median(other, column)
        return inf if baseline == inf else self.median(row, column) / baseline


@dataclass(frozen=True)
class Target:
    measure: str
    value: float
    unit: str
    bound: Literal["at least", "at most"]
    must: float | None = None
    aim: float | None = None

    def meets(self, limit: float) -> bool:
        return self.value >= limit if self.bound == "at least" else self.value <= limit


EQUAL = 1.05
"""Two noisy figures count as equal up to this ratio."""


@dataclass
class Results:
    setting: str
    tables: list[Table] = field(default_factory=list)
    targets: list[Target] = field(default_factory=list)
    checks: dict[str, Counter[str]] = field(default_factory=dict)
    faults: Counter[str] = field(default_factory=Counter)

    def table(self, title: str, note: str) -> Table:
        self.tables.append(Table(title, note))
        return self.tables[-1]

    def add_audit(self, server: str, audit: dict[str, Any]) -> None:
        """Takes the totals of load/audit.js."""
        for what, count in audit["faults"].items():
            self.faults[f"{server}: {what}"] += count
        counts = {name.replace("_", " "): n for name, n in audit.items() if name != "faults"}
        self.checks.setdefault(server, Counter()).update(counts)
