"""The longest match at the largest table, where all bet ahead as browsers do."""

from bench.speed.generator import Generator
from bench.speed.results import EQUAL, Target
from bench.speed.runs import Bench
from bench.speed.servers import KINDS

_ONE_BY_ONE, _AT_ONCE = 5, 20
_LAP = 10
_BYTES, _GROWTH = "KB to one player", "last lap against first"
_CPU_ALONE, _CPU_BUSY = "CPU ms a match, alone", f"CPU ms a match, {_AT_ONCE} at once"
_OURS, _RELEASE = KINDS["ours"].title, KINDS["1.1.0"].title


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "Betting ahead",
        "Matches of ten people and 30 rounds. Each bettor's `hello` asks for `held`, and the last "
        "in the order bets first, so that every bet is held. A match alone shares no batch.",
    )
    for name in bench.interleaved(["ours", "1.1.0"]):
        with bench.run(name) as load:
            _play(load, 1)
            alone = sum(_play(load, 1)[1] for _ in range(_ONE_BY_ONE)) / _ONE_BY_ONE
            matches, busy = _play(load, _AT_ONCE)
        # Whole laps are compared, because the player deals once in each.
        first, last = (
            sum(sum(rounds[lap]) for _, rounds in matches)
            for lap in (slice(_LAP), slice(-_LAP, None))
        )
        sizes = {_BYTES: max(size for size, _ in matches) / 1000, _GROWTH: last / first}
        table.add(KINDS[name].title, sizes | {_CPU_ALONE: alone, _CPU_BUSY: busy})
    targets = bench.results.targets
    targets.append(Target(_BYTES, table.median(_OURS, _BYTES), "", "at most", 250, 180))
    targets.append(Target(_GROWTH, table.median(_OURS, _GROWTH), " ×", "at most", must=EQUAL))
    for column in (_CPU_BUSY, _CPU_ALONE):
        ratio = table.ratio(_OURS, _RELEASE, column)
        targets.append(Target(f"{column}, against {_RELEASE}", ratio, " ×", "at most", 0.75, 0.6))


def _play(load: Generator, count: int) -> tuple[list[tuple[int, list[int]]], float]:
    """Each match's bytes to one player, in all and by round; and the CPU ms that a match took."""
    server = load.server
    before = server.node_cpu() + server.redis_cpu()
    matches = load.ask("betAhead", port=server.ports[0], count=count)
    return matches, 1000 * (server.node_cpu() + server.redis_cpu() - before) / count
