"""Every server, saturated and at fixed rates. Both scenarios share each started server."""

from bench.speed.generator import Stretch
from bench.speed.results import Table, Target
from bench.speed.runs import TABLES, Bench
from bench.speed.servers import KINDS

_RATES = (500, 2000)
_SECONDS = 4
_UNTIMED_SECONDS = 2
_GENERATOR_AT_ITS_LIMIT = 0.95
_EFFICIENCY = "moves per CPU s"
_OURS, _BOARDGAME = KINDS["ours"].title, KINDS["boardgame"].title


def measure(bench: Bench) -> None:
    seconds = bench.seconds or _SECONDS
    saturated = bench.results.table(
        "Saturated",
        f"{TABLES} tables, each moving as soon as its six viewers have the last move. "
        "Colyseus patches after every move, not on its default 50 ms timer.",
    )
    note = "From a move to its last viewer. Slip is how late the generator's own timers were."
    paced = {rate: bench.results.table(f"{rate:,} moves a second", note) for rate in _RATES}
    for name in bench.interleaved(bench.servers):
        title = KINDS[name].title
        with bench.run(name) as load:
            load.open(TABLES)
            load.warm_up()
            if "saturated" in bench.scenarios:
                stretch = load.play(seconds=seconds)
                saturated.add(title, _throughput(stretch))
                if stretch.generator_cpu > _GENERATOR_AT_ITS_LIMIT * stretch.seconds:
                    bench.results.faults[f"{title}: the generator was the limit"] += 1
            for rate in _RATES if "latency" in bench.scenarios else ():
                # Work that the last stretch left behind is no part of this rate's latency.
                load.play(seconds=_UNTIMED_SECONDS, rate=rate)
                stretch = load.play(seconds=seconds, rate=rate)
                slip = {"slip p99 ms": stretch.slip_p99_ms}
                paced[rate].add(title, stretch.latency | stretch.shares | slip)
    bench.results.targets += _targets(saturated)


def _throughput(stretch: Stretch) -> dict[str, float]:
    return {
        _EFFICIENCY: stretch.moves / stretch.cpu,
        "CPU µs per move": stretch.micros_per_move,
        "of which Redis": 1e6 * stretch.redis_cpu / stretch.moves,
        "moves per s": stretch.moves / stretch.seconds,
        **stretch.shares,
        "moves per round": stretch.moves / max(1, stretch.rounds),
    }


def _targets(saturated: Table) -> list[Target]:
    if not {_OURS, _BOARDGAME} <= saturated.rows.keys():
        return []
    name = f"Saturated moves per CPU second, against {_BOARDGAME}"
    ratio = saturated.ratio(_OURS, _BOARDGAME, _EFFICIENCY)
    return [Target(name, ratio, " ×", "at least", must=1.75, aim=2.2)]
