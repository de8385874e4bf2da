"""What every scenario is given: the options, fresh servers and a place for its results."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from bench.speed.generator import Generator, generating
from bench.speed.results import Results
from bench.speed.servers import KINDS, running

TABLES = 200
T = TypeVar("T")


@dataclass(frozen=True)
class Bench:
    scenarios: list[str]
    servers: list[str]
    repeats: int
    seconds: float | None
    wrapper: list[str]
    results: Results

    def interleaved(self, cases: Sequence[T]) -> Iterator[T]:
        """Each case once per repeat, with another going first each time."""
        for repeat in range(self.repeats):
            for place in range(len(cases)):
                yield cases[(place + repeat) % len(cases)]

    @contextmanager
    def run(self, name: str = "ours", flags: Sequence[str] = ()) -> Iterator[Generator]:
        kind, began = KINDS[name], time.monotonic()
        with (
            running(kind, self.wrapper, flags) as server,
            generating(server, kind.protocol) as load,
        ):
            yield load
            self.results.add_audit(kind.title, load.ask("audit"))
        print(f"  {kind.title}: {time.monotonic() - began:.0f} s", file=sys.stderr)
