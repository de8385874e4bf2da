"""A thousand entrants of one contest, all playing and watching the ranking."""

from time import monotonic

from bench.speed.results import Target
from bench.speed.runs import Bench

_ENTRANTS = 1000
_SECONDS = 40
_ROW, _BEHIND = f"{_ENTRANTS:,} entrants", "ranking behind, ms at most"


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "A contest",
        "Entrants start within 10 s, and think for 0.5 to 2.5 s after watching each move. The "
        "ranking's delay is from a round's result to the frame that has it, on the same socket.",
    )
    for _ in range(bench.repeats):
        with bench.run() as load:
            server, seconds = load.server, bench.seconds or _SECONDS
            began, cpu = monotonic(), server.node_cpu() + server.redis_cpu()
            played = load.ask("contest", port=server.ports[0], count=_ENTRANTS, seconds=seconds)
            share = (server.node_cpu() + server.redis_cpu() - cpu) / (monotonic() - began)
        latency = {"p50 ms": played["p50_ms"], "p99 ms": played["p99_ms"]}
        load_figures = {"moves per s": played["moves"] / seconds, "server CPU %": 100 * share}
        table.add(_ROW, latency | {_BEHIND: played["behind_ms"]} | load_figures)
    bench.results.targets += [
        Target(f"{_ROW}: p99", table.median(_ROW, "p99 ms"), " ms", "at most", must=50),
        Target(f"{_ROW}: {_BEHIND}", max(table.rows[_ROW][_BEHIND]), "", "at most", must=2000),
    ]
