"""Memory per idle socket."""

import time

from bench.speed.results import Target
from bench.speed.runs import Bench
from bench.speed.servers import KINDS

_FIRST_TABLES = 50
_MORE_TABLES = 400
_SOCKETS = 6 * _MORE_TABLES


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "Memory per idle socket",
        f"Growth of resident memory from {_SOCKETS:,} more sockets at {_MORE_TABLES} tables with "
        "a match begun, so each socket carries a sixth of a table. A KB is 1,000 bytes.",
    )
    names = [name for name in bench.servers if name in ("ours", "boardgame", "colyseus")]
    for name in bench.interleaved(names):
        with bench.run(name) as load:
            sizes = []
            for tables in (_FIRST_TABLES, _MORE_TABLES):
                load.open(tables)
                load.play(stagger=1)
                time.sleep(0.5)
                sizes.append((load.server.node_bytes(), load.server.redis_bytes()))
            node, redis = ((b - a) / 1000 / _SOCKETS for a, b in zip(*sizes, strict=True))
            table.add(KINDS[name].title, {"KB": node + redis, "of which Redis": redis})
    if "ours" in names:
        size = table.median(KINDS["ours"].title, "KB")
        bench.results.targets.append(Target(table.title, size, " KB", "at most", 45, 20))
