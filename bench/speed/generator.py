"""Drives the load generator in load/, and times what it does."""

import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf
from typing import Any

import psutil

from bench.speed.npm import HOME, NODE
from bench.speed.processes import LOAD_CORE, BenchError, cpu_seconds, pinned
from bench.speed.servers import Server

_MOVES_IN_A_MATCH = 34
_UNSENT_WHEN_OVERLOADED = 0.03


@dataclass(frozen=True)
class Stretch:
    """A stretch of play, with the CPU seconds that it took."""

    moves: int
    rounds: int
    unsent: int
    p50_ms: float
    p99_ms: float
    slip_p99_ms: float
    sent_at: dict[str, float]
    settled_at: list[float]
    seconds: float
    node_cpu: float
    redis_cpu: float
    generator_cpu: float

    @property
    def cpu(self) -> float:
        return self.node_cpu + self.redis_cpu

    @property
    def micros_per_move(self) -> float:
        return 1e6 * self.cpu / self.moves

    @property
    def overloaded(self) -> bool:
        return self.unsent > _UNSENT_WHEN_OVERLOADED * (self.moves + self.unsent)

    @property
    def latency(self) -> dict[str, float]:
        """Infinite when overloaded: it would then only measure the length of the run."""
        p50, p99 = (inf, inf) if self.overloaded else (self.p50_ms, self.p99_ms)
        return {"p50 ms": p50, "p99 ms": p99}

    @property
    def shares(self) -> dict[str, float]:
        return {
            "server CPU %": 100 * self.cpu / self.seconds,
            "generator CPU %": 100 * self.generator_cpu / self.seconds,
        }


class Generator:
    def __init__(self, process: psutil.Popen, server: Server) -> None:
        self._process = process
        self.server = server

    def ask(self, command: str, **parameters: object) -> Any:
        print(json.dumps([command, parameters]), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise BenchError(f"The load generator stopped during `{command}`.")
        return json.loads(answer)

    def open(self, tables: int, **changes: object) -> str:
        """Adds tables (`Setup` in load/table.js), and gives the first one's watch code."""
        setup = {"players": 4, "spectators": 2, "laps": 2, "cpu_level": "normal"} | changes
        return str(self.ask("open", count=tables, ports=self.server.ports, **setup)["watch_code"])

    def warm_up(self) -> None:
        """Spreads the tables over all stages of a match, and warms up compilers and caches."""
        self.play(stagger=_MOVES_IN_A_MATCH)
        self.play(seconds=2)

    def play(self, **plan: float) -> Stretch:
        """Takes a `Plan` of load/play.js."""
        before = self._clocks()
        answer = self.ask("play", **plan)
        spent = {name: value - before[name] for name, value in self._clocks().items()}
        if not answer["moves"]:
            raise BenchError(f"No move was answered: {self.ask('audit')['faults']}")
        return Stretch(**answer | spent)

    def _clocks(self) -> dict[str, float]:
        return {
            "seconds": time.monotonic(),
            "node_cpu": self.server.node_cpu(),
            "redis_cpu": self.server.redis_cpu(),
            "generator_cpu": cpu_seconds(self._process),
        }


@contextmanager
def generating(server: Server, protocol: str, *, yielding: bool = False) -> Iterator[Generator]:
    """A `yielding` generator runs only while no other wants the core."""
    command = [str(NODE), "--max-semi-space-size=32", str(HOME / "load" / "main.js"), protocol]
    if yielding:
        command = ["chrt", "--idle", "0", *command]
    pipe = subprocess.PIPE
    with psutil.Popen(pinned(LOAD_CORE, command), stdin=pipe, stdout=pipe, text=True) as process:
        try:
            yield Generator(process, server)
        finally:
            if process.poll() is None:
                process.kill()
