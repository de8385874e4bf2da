"""`python -m bench.chaos`. Exits with 1 on a violation or a late deadline."""

import argparse
import sys
import tempfile
from pathlib import Path

import uvloop

from bench.chaos.faults import FAULTS
from bench.chaos.run import run_chaos
from bench.chaos.sabotage import SABOTAGES


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.chaos")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--repeat", type=int, default=1, help="how often each fault happens")
    parser.add_argument("--fault", action="append", choices=FAULTS, help="only these faults")
    parser.add_argument("--sabotage", action="append", choices=SABOTAGES, default=[])
    parser.add_argument("--keep", type=Path, help="a new folder to leave the logs and data in")
    given = parser.parse_args()
    faults = (given.fault or list(FAULTS)) * given.repeat
    with tempfile.TemporaryDirectory() as scratch:
        if given.keep:
            given.keep.mkdir()
        folder = given.keep or Path(scratch)
        report = uvloop.run(run_chaos(folder, given.seed, given.tables, faults, given.sabotage))
    print(*report.lines(), sep="\n")
    return int(bool(report.violations) or not report.punctual)


if __name__ == "__main__":
    sys.exit(main())
