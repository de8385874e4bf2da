"""Ten times the tables on one node."""

from collections.abc import Iterator

from bench.speed.generator import Stretch
from bench.speed.results import EQUAL, Table, Target
from bench.speed.runs import TABLES, Bench

_MANY = 10 * TABLES
_RATE = _MANY / 3
# Two periods of the server's pings, which cost more with more sockets.
_SECONDS = 20
_LARGE = f"{_MANY:,} tables, a move each per 3 s"
_SAME_RATE = f"{TABLES} tables, the same total rate"
_SAME_PACE = f"{TABLES} tables, a move each per 3 s"
_COST = "CPU µs per move"
_PAUSE = "longest collection ms"


def measure(bench: Bench) -> None:
    seconds = bench.seconds or _SECONDS
    table = bench.results.table("Ten times the tables", "One node; six sockets at each table.")
    failures = 0
    for tables in bench.interleaved([TABLES, _MANY]):
        with bench.run() as load:
            while_starting = len(load.server.collections_ms())
            load.open(tables)
            load.warm_up()
            stretch = load.play(seconds=seconds, rate=_RATE)
            size = {"node MB": load.server.node_bytes() / 1e6}
            pause = {_PAUSE: max(load.server.collections_ms()[while_starting:])}
            table.add(_LARGE if tables == _MANY else _SAME_RATE, _row(stretch) | size | pause)
            if tables == _MANY:
                failures += sum(load.ask("audit")["faults"].values()) + stretch.overloaded
            else:
                table.add(_SAME_PACE, _row(load.play(seconds=seconds / 2, rate=TABLES / 3)))
    bench.results.targets += _targets(table, failures)


def _targets(table: Table, failures: int) -> Iterator[Target]:
    name = f"{_MANY:,} tables"
    yield Target(f"{name}: drops, errors and overloaded runs", failures, "", "at most", must=0)
    pause = max(table.rows[_LARGE][_PAUSE])
    yield Target(f"{name}: longest garbage collection", pause, " ms", "at most", must=50)
    for row in (_SAME_RATE, _SAME_PACE):
        ratio = table.ratio(_LARGE, row, "p99 ms")
        yield Target(f"{name}: p99 against {row}", ratio, " ×", "at most", aim=2)
    ratio = table.ratio(_LARGE, _SAME_RATE, _COST)
    yield Target(f"{name}: CPU per move against {_SAME_RATE}", ratio, " ×", "at most", 1.3, EQUAL)


def _row(stretch: Stretch) -> dict[str, float]:
    return stretch.latency | {_COST: stretch.micros_per_move} | stretch.shares
