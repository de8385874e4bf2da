"""Results as Markdown or JSON."""

import json
from collections.abc import Iterable, Sequence
from math import isfinite, isinf
from statistics import median

import msgspec

from bench.speed.results import Results, Table, Target


def as_markdown(results: Results) -> str:
    parts = [results.setting, *(_measures(table) for table in results.tables if table.rows)]
    if results.checks:
        parts.append(_checks(results))
    if results.targets:
        rows = map(_target_row, results.targets)
        parts.append("### Targets\n\n" + _grid(["Measure", "Result", "Must reach", "Aim"], rows))
    faults = [f"- {what} ({count:,} ×)" for what, count in results.faults.items()]
    parts.append("\n".join(["### Faults\n", *faults]) if faults else "No faults.")
    return "\n\n".join(parts)


def as_json(results: Results) -> str:
    """Every run's value, with null for overloaded."""
    document = json.loads(msgspec.json.encode(results))
    for entry, target in zip(document["targets"], results.targets, strict=True):
        for name, limit in (("must_met", target.must), ("aim_met", target.aim)):
            entry[name] = None if limit is None else target.meets(limit)
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


def _measures(table: Table) -> str:
    columns = list(dict.fromkeys(column for row in table.rows.values() for column in row))
    rows = (
        [name, *(_spread(row[column]) if column in row else "" for column in columns)]
        for name, row in table.rows.items()
    )
    return f"### {table.title}\n\n{table.note}\n\n" + _grid(["", *columns], rows)


def _checks(results: Results) -> str:
    columns = list(next(iter(results.checks.values())))
    rows = ([name, *(f"{row[c]:,}" for c in columns)] for name, row in results.checks.items())
    note = "Payments and scores recomputed, and face-down cards found rightly hidden or shown."
    return f"### Checks\n\n{note}\n\n" + _grid(["", *columns], rows)


def _target_row(target: Target) -> list[str]:
    def verdict(limit: float | None) -> str:
        if limit is None:
            return ""
        outcome = "met" if target.meets(limit) else "**missed**"
        return f"{target.bound} {limit:g}{target.unit}: {outcome}"

    result = f"{target.value:.3g}{target.unit}" if isfinite(target.value) else "overloaded"
    return [target.measure, result, verdict(target.must), verdict(target.aim)]


def _spread(values: list[float]) -> str:
    middle, low, high = map(number, (median(values), min(values), max(values)))
    return middle if low == high else f"{middle} ({low}–{high})"


def number(value: float) -> str:
    if isinf(value):
        return "overloaded"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"


def _grid(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *rows])
