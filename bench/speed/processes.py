"""Starting pinned processes, and reading their CPU time and memory. Linux only."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

SERVER_CORE, LOAD_CORE = max(os.sched_getaffinity(0)), min(os.sched_getaffinity(0))
_SECONDS_TO_START = 60
_SECONDS_TO_STOP = 30
_COMPLAINT = re.compile(r'^.*(?:"warning"|error).*$', re.IGNORECASE | re.MULTILINE)


class BenchError(Exception):
    """A run could not be made."""


def pinned(core: int, command: Sequence[str | Path]) -> list[str]:
    return ["taskset", "--cpu-list", str(core), *map(str, command)]


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def cpu_seconds(process: psutil.Process) -> float:
    """User and system time of all threads, and of children, whether running or ended."""
    times = process.cpu_times()
    # The process's CPU clock counts nanoseconds, where /proc counts hundredths of a second.
    total = time.clock_gettime(~process.pid << 3 | 2) + times.children_user + times.children_system
    for child in process.children():
        with suppress(psutil.Error, OSError):
            total += cpu_seconds(child)
    return total


@contextmanager
def serving(
    command: Sequence[str | Path], log: Path, listens: Callable[[psutil.Process], bool]
) -> Iterator[psutil.Process]:
    """Runs on the server's core. Gives the process that listens, which a wrapper may have made."""
    environment = {k: v for k, v in os.environ.items() if not k.startswith("OICHOKABU_")}
    with log.open("w") as output:
        started = psutil.Popen(
            pinned(SERVER_CORE, command),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=environment | {"NODE_ENV": "production"},
        )
    server: psutil.Process = started
    try:
        server = _listener(started, log, listens)
        if server.pid != started.pid:
            for thread in started.threads():
                os.sched_setaffinity(thread.id, {LOAD_CORE})
        yield server
    finally:
        _stop(server, started)
        for line in _COMPLAINT.findall(log.read_text(errors="replace"))[:10]:
            print(f"  {log.stem}: {line[:500]}", file=sys.stderr)


def on_port(port: int) -> Callable[[psutil.Process], bool]:
    return lambda process: any(
        each.status == psutil.CONN_LISTEN and each.laddr.port == port
        for each in process.net_connections("tcp")
    )


def _listener(
    started: psutil.Popen, log: Path, listens: Callable[[psutil.Process], bool]
) -> psutil.Process:
    deadline = time.monotonic() + _SECONDS_TO_START
    while started.poll() is None and time.monotonic() < deadline:
        with suppress(psutil.Error):
            for process in [*started.children(recursive=True), started]:
                if listens(process):
                    return process
        time.sleep(0.05)
    raise BenchError(f"{log.stem} did not start:\n{log.read_text()[-2000:]}")


def _stop(server: psutil.Process, started: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        server.terminate()
    for process in psutil.wait_procs({server, started}, _SECONDS_TO_STOP)[1]:
        process.kill()
