"""Many tables on one node, at the pace of people."""

from bench.speed.results import Target
from bench.speed.runs import Bench

_TABLES = (200, 1000, 2000)
_SECONDS_A_MOVE = 3
# This covers five periods of the server's keep-alives, which cost more with more sockets.
_SECONDS = 20


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "Many tables",
        f"One node. Each table has six sockets, and moves once in {_SECONDS_A_MOVE} s. The longest "
        "collection is that of the whole run, while the sockets connect too.",
    )
    for tables in bench.interleaved(_TABLES):
        with bench.run() as load:
            while_starting = len(load.server.collections_ms())
            load.open(tables)
            load.warm_up()
            # Work that the warm-up left behind is no part of this rate's latency.
            load.play(seconds=2, rate=(rate := tables / _SECONDS_A_MOVE))
            stretch = load.play(seconds=bench.seconds or _SECONDS, rate=rate)
            costs = {
                "CPU µs per move": stretch.micros_per_move,
                "node MB": load.server.node_bytes() / 1e6,
                "longest collection ms": max(load.server.collections_ms()[while_starting:]),
            }
            table.add(f"{tables:,} tables", stretch.latency | stretch.shares | costs)
    p99 = table.median("1,000 tables", "p99 ms")
    bench.results.targets.append(Target("p99 at 1,000 tables", p99, " ms", "at most", 25, 10))
