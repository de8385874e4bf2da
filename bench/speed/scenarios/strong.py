"""Tables with `strong` CPUs, against `normal` ones."""

from bench.speed.runs import TABLES, Bench

_RATE = 100
_SECONDS = 4


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "Tables with CPUs",
        f"{TABLES} tables of one player, three CPUs and two spectators. The cost is measured "
        f"saturated, and latency at {_RATE} players' moves a second.",
    )
    seconds = bench.seconds or _SECONDS
    for level in bench.interleaved(["normal", "strong"]):
        with bench.run() as load:
            load.open(TABLES, players=1, cpu_level=level)
            load.play(stagger=10)
            saturated = load.play(seconds=seconds)
            paced = load.play(seconds=seconds, rate=_RATE)
        cost = {
            "CPU ms per round": 1000 * saturated.cpu / saturated.rounds,
            "players' moves per CPU s": saturated.moves / saturated.cpu,
        }
        table.add(f"`{level}`", cost | paced.latency | paced.shares)
