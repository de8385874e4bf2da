"""One durable Redis and three nodes as real processes, each node behind its own proxy."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
from redis import RedisError
from redis.asyncio import Redis

from bench.chaos.proxy import Proxy
from bench.chaos.values import Json
from oichokabu.store.embedded.binary import find_binary

NODES = 3
PATIENCE_SECONDS = 60


class Process:
    def __init__(self, log: Path) -> None:
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port: int = probe.getsockname()[1]
        self.log = log
        self.command: list[str] = []
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("OICHOKABU_")}
        self._running: subprocess.Popen[bytes] | None = None

    async def is_ready(self) -> bool:
        raise NotImplementedError

    async def start(self) -> None:
        with self.log.open("ab") as log:
            self._running = await asyncio.to_thread(
                subprocess.Popen, self.command, stdout=log, stderr=log, env=self.environment
            )
        await until(self.is_ready)

    def send(self, signal_number: int) -> None:
        if self._running:
            self._running.send_signal(signal_number)

    async def end(self, signal_number: int = signal.SIGKILL) -> None:
        self.send(signal_number)
        if self._running:
            await asyncio.to_thread(self._running.wait, PATIENCE_SECONDS)


class Store(Process):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / "redis.log")
        self.folder = folder
        self.command = [find_binary(), "--bind", "127.0.0.1", "--port", str(self.port)]
        self.command += ["--dir", str(folder), "--save", "", "--appendonly", "yes"]
        # The append-only file is never rewritten, so it holds every commit.
        self.command += ["--appendfsync", "always", "--auto-aof-rewrite-percentage", "0"]

    async def ask(self, *command: str) -> object:
        async with Redis(host="127.0.0.1", port=self.port, protocol=2) as client:
            return await client.execute_command(*command)

    async def is_ready(self) -> bool:
        with suppress(RedisError):
            return bool(await self.ask("PING"))
        return False


class Node(Process):
    def __init__(self, log: Path, proxy: Proxy, http: httpx.AsyncClient) -> None:
        super().__init__(log)
        self.proxy = proxy
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [str(Path(sys.executable).with_name("oichokabu")), "serve"]
        self.command += ["--port", str(self.port), "--redis-url", proxy.url, "--no-rate-limits"]
        self.command += ["--data-dir", str(log.with_suffix(""))]
        self._http = http

    async def is_ready(self) -> bool:
        with suppress(httpx.TransportError):
            return (await self._http.get(f"{self.url}/readyz")).is_success
        return False

    async def ask(self, path: str, body: Json | None = None) -> Json:
        """With a `body` it is a POST."""
        response = await self._http.request("POST" if body else "GET", self.url + path, json=body)
        return dict(response.raise_for_status().json())


@dataclass
class Rig:
    store: Store
    nodes: list[Node]


@asynccontextmanager
async def running_rig(folder: Path, python_path: Path | None) -> AsyncIterator[Rig]:
    """The nodes import the package from `python_path` if there is one."""
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(httpx.AsyncClient(timeout=20, trust_env=False))
        rig = Rig(Store(folder), [])
        stack.push_async_callback(rig.store.end)
        await rig.store.start()
        for number in range(NODES):
            proxy = await stack.enter_async_context(Proxy(rig.store.port))
            rig.nodes.append(node := Node(folder / f"node-{number}.log", proxy, http))
            if python_path:
                node.environment["PYTHONPATH"] = str(python_path)
            stack.push_async_callback(node.end)
        await asyncio.gather(*(node.start() for node in rig.nodes))
        yield rig


async def until(condition: Callable[[], Awaitable[bool] | bool]) -> None:
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            met = condition()
            if met if isinstance(met, bool) else await met:
                return
            await asyncio.sleep(0.1)
