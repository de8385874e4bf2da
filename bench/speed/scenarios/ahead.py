"""The longest match at the largest table, where all bet ahead as browsers do."""

from bench.speed.results import EQUAL, Target
from bench.speed.runs import Bench
from bench.speed.servers import KINDS

_MATCHES = 5
_LAP = 10
_BYTES, _GROWTH, _CPU = "KB to one player", "last lap against first", "CPU ms a match"
_OURS, _RELEASE = KINDS["ours"].title, KINDS["1.1.0"].title


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "Betting ahead",
        f"{_MATCHES} matches of ten people and 30 rounds, one after another. Each bettor's `hello` "
        "asks for `held`, and the last in the order bets first, so that every bet is held.",
    )
    for name in bench.interleaved(["ours", "1.1.0"]):
        with bench.run(name) as load:
            server = load.server
            load.ask("betAhead", port=server.ports[0])
            before = server.node_cpu() + server.redis_cpu()
            matches = [load.ask("betAhead", port=server.ports[0]) for _ in range(_MATCHES)]
            cpu = server.node_cpu() + server.redis_cpu() - before
        # Whole laps are compared, in which the player deals as often.
        first, last = (
            sum(sum(match["bytes_by_round"][lap]) for match in matches)
            for lap in (slice(_LAP), slice(-_LAP, None))
        )
        size = max(match["bytes"] for match in matches) / 1000
        row = {_BYTES: size, _GROWTH: last / first, _CPU: 1000 * cpu / _MATCHES}
        table.add(KINDS[name].title, row)
    cost = table.ratio(_OURS, _RELEASE, _CPU)
    bench.results.targets += [
        Target("Bytes to one player", table.median(_OURS, _BYTES), " KB", "at most", 250, 180),
        Target(f"Bytes, {_GROWTH}", table.median(_OURS, _GROWTH), " ×", "at most", must=EQUAL),
        Target(f"That match's CPU, against {_RELEASE}", cost, " ×", "at most", 0.75, 0.6),
    ]
