"""One fast table with many spectators, against none."""

from math import ceil, inf

from bench.speed.generator import Generator, generating
from bench.speed.results import EQUAL, Target
from bench.speed.runs import Bench

_SPECTATORS = 2000
_RATE = 25
_SECONDS = 10
_ALONE, _WATCHED = "No spectators", f"{_SPECTATORS:,} spectators"


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "One fast table with spectators",
        f"{_RATE} moves a second. Latency is to the last player, and lag to the last spectator.",
    )
    seconds = bench.seconds or _SECONDS
    for row in bench.interleaved([_ALONE, _WATCHED]):
        with bench.run() as load:
            watch_code = load.open(1, spectators=0)
            load.play(until_round=40)
            if row == _WATCHED:
                table.add(row, _watched(bench, load, watch_code, seconds))
            else:
                stretch = load.play(seconds=seconds, rate=_RATE)
                table.add(row, stretch.latency | stretch.shares)
    name = f"Players' p99 with {_WATCHED}, against none"
    ratio = table.ratio(_WATCHED, _ALONE, "p99 ms")
    bench.results.targets.append(Target(name, ratio, " ×", "at most", 2, EQUAL))


def _watched(bench: Bench, load: Generator, watch_code: str, seconds: float) -> dict[str, float]:
    # The crowd has a process of its own, which gives way whenever a player's socket has news.
    with generating(load.server, "ours", yielding=True) as crowd:
        crowd.ask("watch", port=load.server.ports[0], watch_code=watch_code, count=_SPECTATORS)
        load.play(seconds=1, rate=_RATE)
        stretch = load.play(seconds=seconds, rate=_RATE, trace=True)
        arrived = crowd.ask("arrivals", of="updates", last=max(map(int, stretch.sent_at)))
        bench.results.add_audit("Ours", crowd.ask("audit"))
    lags = sorted(arrived.get(seq, inf) - sent for seq, sent in stretch.sent_at.items())
    if lags[-1] == inf:
        bench.results.faults["Ours: a move did not reach every spectator"] += 1
    lag = {f"lag p{rank} ms": lags[ceil(rank / 100 * len(lags)) - 1] for rank in (50, 99)}
    return stretch.latency | stretch.shares | lag
