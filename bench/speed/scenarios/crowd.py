"""One table whose crowd picks in every round, against an empty gallery."""

from concurrent.futures import ThreadPoolExecutor
from math import inf

from bench.speed.generator import Generator, generating
from bench.speed.results import Target
from bench.speed.runs import Bench
from oichokabu.room.pace import CROWD_PICKS_MS

_VIEWERS = 5000
_PICK_WITHIN_MS = 4000
_SECONDS = 60
_OTHER_TABLES, _OTHERS_RATE = 50, 50
_EMPTY, _FULL = "An empty gallery", f"{_VIEWERS:,} viewers"
_OWN, _OTHERS, _RESULT = "own p99 ms", "others' p99 ms", "slowest result ms"


def measure(bench: Bench) -> None:
    table = bench.results.table(
        "A crowd that plays along",
        f"Latency is to the last player: at the crowd's own table, and at {_OTHER_TABLES} others "
        "on its node. A result is timed from the round's last move to the last viewer.",
    )
    for row in bench.interleaved([_EMPTY, _FULL]):
        with bench.run() as others:
            others.open(_OTHER_TABLES)
            others.warm_up()
            table.add(row, _play(bench, others, _VIEWERS if row == _FULL else 0))
    for column in (_OWN, _OTHERS):
        ratio = table.ratio(_FULL, _EMPTY, column)
        name = f"{_FULL} against none: {column.removesuffix(' ms')}"
        bench.results.targets.append(Target(name, ratio, " ×", "at most", must=2))
    slowest = max(table.rows[_FULL][_RESULT])
    bench.results.targets.append(Target(f"{_FULL}: {_RESULT}", slowest, "", "at most", must=2000))


def _play(bench: Bench, others: Generator, viewers: int) -> dict[str, float]:
    server, seconds = others.server, bench.seconds or _SECONDS
    with (
        generating(server, "ours") as players,
        generating(server, "ours", yielding=True) as crowd,
        ThreadPoolExecutor() as meanwhile,
    ):
        place = {"port": server.ports[0], "watch_code": players.open(1, spectators=0, crowd=True)}
        crowd.ask("watch", **place, count=viewers, pick_within_ms=_PICK_WITHIN_MS)
        around = meanwhile.submit(others.play, seconds=seconds, rate=_OTHERS_RATE)
        # One match only: a rematch at the same instant would overtake the last result.
        own = players.play(
            seconds=seconds, until_round=8, rate=1, crowd_ms=CROWD_PICKS_MS, trace=True
        )
        row = {"own p50 ms": own.p50_ms, _OWN: own.p99_ms, _OTHERS: around.result().p99_ms}
        if viewers:
            arrived = crowd.ask("arrivals", of="results", last=len(own.settled_at))
            rounds = enumerate(own.settled_at, 1)
            row[_RESULT] = max(arrived.get(str(number), inf) - sent for number, sent in rounds)
        for generator in (players, crowd):
            bench.results.add_audit("Ours", generator.ask("audit"))
    return row | {"server CPU %": own.shares["server CPU %"]}
