"""Measures our server against boardgame.io and Colyseus, and prints Markdown tables."""

import argparse
import os
import platform
import re
import resource
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil

from bench.speed import npm
from bench.speed.processes import LOAD_CORE, SERVER_CORE, BenchError
from bench.speed.report import as_json, as_markdown
from bench.speed.results import Results
from bench.speed.runs import Bench
from bench.speed.scenarios import (
    ahead,
    compare,
    contest,
    crowd,
    memory,
    rounds,
    scale,
    soak,
    spectators,
    strong,
)
from bench.speed.servers import KINDS
from oichokabu.version import VERSION

SCENARIOS = {
    "saturated": compare,
    "latency": compare,
    "memory": memory,
    "ahead": ahead,
    "scale": scale,
    "rounds": rounds,
    "spectators": spectators,
    "crowd": crowd,
    "contest": contest,
    "strong": strong,
    "soak": soak,
}


def main() -> int:
    options = _parse()
    try:
        _prepare()
    except BenchError as error:
        sys.exit(str(error))
    results = Results(_setting(options.repeats))
    bench = Bench(
        options.scenarios, options.servers, options.repeats, options.seconds, options.wrap, results
    )
    for scenario in dict.fromkeys(SCENARIOS[name] for name in options.scenarios):
        print(scenario.__doc__, file=sys.stderr)
        try:
            scenario.measure(bench)
        except (BenchError, psutil.Error, OSError) as error:
            results.faults[f"{scenario.__name__} stopped: {error}"] += 1
        except KeyboardInterrupt:
            results.faults["interrupted"] += 1
            break
    print(as_markdown(results))
    if options.json:
        options.json.write_text(as_json(results))
    return 1 if results.faults else 0


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m bench.speed", description=__doc__)
    add = parser.add_argument
    usual = [name for name in SCENARIOS if name != "soak"]
    add("--scenarios", nargs="+", choices=SCENARIOS, default=usual, help="default: all but soak")
    add("--servers", nargs="+", choices=KINDS, default=[*KINDS], help="for the first three")
    add("--repeats", type=int, default=3, help="runs of each case (default: 3)")
    add("--seconds", type=float, help="length of each timed stretch (default: the scenario's)")
    add("--wrap", type=shlex.split, default=[], metavar="COMMAND", help="run our server under this")
    add("--json", type=Path, metavar="FILE", help="also write every run's figures here")
    options = parser.parse_args()
    if options.repeats < 1 or (options.seconds is not None and not 1 <= options.seconds <= 86400):
        parser.error("--repeats must be at least 1, and --seconds from 1 to 86400")
    if options.json and not options.json.parent.is_dir():
        parser.error(f"there is no folder {options.json.parent}")
    return options


def _prepare() -> None:
    if SERVER_CORE == LOAD_CORE:
        raise BenchError("The benchmark needs two cores.")
    for program in ("redis-server", "taskset", "chrt"):
        if not shutil.which(program):
            raise BenchError(f"The benchmark needs {program} on PATH.")
    npm.install()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the servers stop too.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {LOAD_CORE})


def _setting(repeats: int) -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    redis = subprocess.check_output(["redis-server", "--version"], text=True).split()[2]
    return (
        f"{model[1] if model else platform.machine()}; oichokabu {VERSION}, "
        f"Python {platform.python_version()}, Redis {redis.removeprefix('v=')}; "
        f"boardgame.io {npm.version('boardgame.io')}, Colyseus {npm.version('@colyseus/core')}, "
        f"Node {npm.version('node')}. Medians, with the range of {repeats} run(s) in brackets."
    )


if __name__ == "__main__":
    sys.exit(main())
