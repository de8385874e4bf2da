"""The servers under test, each started afresh on one core."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import urlopen

import psutil
from redis import Redis

from bench.speed.npm import HOME, NODE
from bench.speed.processes import BenchError, cpu_seconds, free_port, on_port, serving
from oichokabu.store.embedded.folder import Folder

_PROJECT = HOME.parents[1]


@dataclass(frozen=True)
class Kind:
    """With a `commit`, our server is taken from there in the repository's history."""

    title: str
    protocol: str = "ours"
    nodes: int = 1
    commit: str | None = None


KINDS = {
    "ours": Kind("Ours"),
    "boardgame": Kind("boardgame.io", "boardgame"),
    "colyseus": Kind("Colyseus", "colyseus"),
    "two-nodes": Kind("Ours, each table on two nodes", nodes=2),
    "1.1.0": Kind("Release 1.1.0", commit="2f04dbd"),
}


@dataclass(frozen=True)
class Server:
    ports: list[int]
    nodes: list[psutil.Process]
    redis: psutil.Process | None = None
    redis_url: str = ""
    pauses: Path = Path()

    def collections_ms(self) -> list[float]:
        """How long each of our nodes' garbage collections has taken."""
        return [float(line) for line in self.pauses.read_text().split()]

    def node_cpu(self) -> float:
        """The embedded Redis is a descendant of the first node, and is left out."""
        return sum(map(cpu_seconds, self.nodes)) - self.redis_cpu()

    def redis_cpu(self) -> float:
        return cpu_seconds(self.redis) if self.redis else 0

    def node_bytes(self) -> int:
        return sum(node.memory_info().rss for node in self.nodes)

    def redis_bytes(self) -> int:
        return self.redis.memory_info().rss if self.redis else 0


@contextmanager
def running(kind: Kind, wrapper: Sequence[str], flags: Sequence[str]) -> Iterator[Server]:
    """The wrapper and the flags apply to our server only."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="kabu-speed-")))
        if kind.protocol == "ours":
            yield _start_ours(stack, folder, kind, wrapper, flags)
        else:
            port = free_port()
            command = [str(NODE), str(HOME / "peers" / f"{kind.protocol}.js"), str(port)]
            log = folder / f"{kind.protocol}.log"
            yield Server([port], [stack.enter_context(serving(command, log, on_port(port)))])


def _start_ours(
    stack: ExitStack, folder: Path, kind: Kind, wrapper: Sequence[str], flags: Sequence[str]
) -> Server:
    """`oichokabu serve` with its embedded Redis. A second node is given that Redis."""
    data, pauses = folder / "data", folder / "pauses"
    redis_url = Folder(data).url
    source = [f"PYTHONPATH={_checked_out(kind.commit, folder)}"] if kind.commit else []
    ports, nodes = [], []
    for index in range(kind.nodes):
        port = free_port()
        command = [*wrapper, "env", *source, sys.executable, "-P", str(HOME / "timed_node.py")]
        command += [str(pauses), "serve", *flags, "--port", str(port), "--no-rate-limits"]
        command += ["--redis-url", redis_url] if index else ["--data-dir", str(data)]
        log = folder / f"node-{index}.log"
        nodes.append(stack.enter_context(serving(command, log, on_port(port))))
        # The port opens before the app has started.
        urlopen(f"http://127.0.0.1:{port}/healthz").close()
        ports.append(port)
    with Redis.from_url(redis_url) as redis:
        about: Any = redis.info("server")
    return Server(ports, nodes, psutil.Process(about["process_id"]), redis_url, pauses)


def _checked_out(commit: str, folder: Path) -> Path:
    """Returns the folder to import that commit's package from."""
    archive = ["git", "archive", commit, "server", "client/bundle"]
    files = subprocess.run(archive, cwd=_PROJECT, capture_output=True, check=False)
    if files.returncode:
        raise BenchError(f"This clone does not have commit {commit}.")
    subprocess.run(["tar", "-x", "-C", folder], input=files.stdout, check=True)
    return folder / "server"
