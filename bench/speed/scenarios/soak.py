"""Rooms come and go for ten minutes, and memory should stay flat."""

from statistics import median
from typing import Any

from redis import Redis

from bench.speed.results import Target
from bench.speed.runs import TABLES, Bench

_SECONDS = 600
_SAMPLES = 20
_RATE = 500
_DAY = 24 * 60 * 60
_FLAT = 1.05


def measure(bench: Bench) -> None:
    seconds = bench.seconds or _SECONDS
    step, lifetime = seconds / _SAMPLES, max(10, seconds / 10)
    table = bench.results.table(
        "Soak",
        f"{TABLES} tables at {_RATE} moves a second. Each room is left after one match, "
        f"replaced by a new one, and expires {lifetime:g} s later.",
    )
    with (
        bench.run(flags=["--room-days", f"{lifetime / _DAY:.8f}"]) as load,
        Redis.from_url(load.server.redis_url) as redis,
    ):
        load.open(TABLES)
        load.warm_up()
        for sample in range(1, _SAMPLES + 1):
            stretch = load.play(seconds=step, rate=_RATE, churn=True)
            memory: Any = redis.info("memory")
            keys: Any = redis.dbsize()
            row = {
                "matches": load.ask("audit")["matches"],
                "node MB": load.server.node_bytes() / 1e6,
                "Redis data MB": memory["used_memory"] / 1e6,
                "Redis resident MB": load.server.redis_bytes() / 1e6,
                "keys": keys,
            }
            table.add(f"{sample * step:g} s", row | stretch.latency)
    quarter = _SAMPLES // 4
    for column in ("node MB", "Redis data MB"):
        sizes = [table.median(row, column) for row in table.rows]
        growth = median(sizes[-quarter:]) / median(sizes[quarter : 2 * quarter])
        name = f"Soak: {column}, last quarter against second"
        bench.results.targets.append(Target(name, growth, " ×", "at most", must=_FLAT))
