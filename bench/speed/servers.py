"""The servers under test, each started afresh on one core."""

import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.request import urlopen

import psutil

from bench.speed.npm import HOME, NODE
from bench.speed.processes import cpu_seconds, free_port, on_port, serving


@dataclass(frozen=True)
class Kind:
    title: str
    protocol: str = "ours"
    nodes: int = 1
    fsync: str = "everysec"


KINDS = {
    "ours": Kind("Ours"),
    "boardgame": Kind("boardgame.io", "boardgame"),
    "colyseus": Kind("Colyseus", "colyseus"),
    "always": Kind("Ours, `appendfsync always`", fsync="always"),
    "two-nodes": Kind("Ours, each table on two nodes", nodes=2),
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
        return sum(map(cpu_seconds, self.nodes))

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
    socket = folder / "redis.sock"
    command = ["redis-server", "--port", "0", "--unixsocket", str(socket), "--dir", str(folder)]
    command += ["--save", "", "--appendonly", "yes", "--appendfsync", kind.fsync]
    command += ["--aof-use-rdb-preamble", "no"]  # As in docker-compose.yml.
    redis = stack.enter_context(serving(command, folder / "redis.log", lambda _: socket.exists()))
    server = Server([], [], redis, f"unix://{socket}", folder / "pauses")
    for index in range(kind.nodes):
        port = free_port()
        command = [*wrapper, sys.executable, "-P", str(HOME / "timed_node.py"), str(server.pauses)]
        command += ["serve", *flags]
        command += ["--port", str(port), "--redis-url", server.redis_url, "--no-rate-limits"]
        command += ["--data-dir", str(folder / "data")]
        log = folder / f"node-{index}.log"
        server.nodes.append(stack.enter_context(serving(command, log, on_port(port))))
        # The port opens before the app has started.
        urlopen(f"http://127.0.0.1:{port}/healthz").close()
        server.ports.append(port)
    return server
