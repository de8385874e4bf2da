"""How long a table waits, and how large the node grows, while thirty records are verified."""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from time import perf_counter, sleep
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

from websockets.asyncio.client import ClientConnection, connect

from bench.speed.processes import free_port

_VISITORS = 30
_BODY_BYTES = 2**21 - 100
_HEAD = b'{"format": "oichokabu-record", "version": 2, "events": ['


def _filled_with(item: bytes, count: int) -> bytes:
    return (_HEAD + b",".join([item] * count) + b"]}").ljust(_BODY_BYTES)


@contextmanager
def _serving() -> Iterator[tuple[str, int]]:
    address = f"127.0.0.1:{(port := free_port())}"
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "oichokabu.cli.main", "serve", "--no-rate-limits"]
        command += ["--port", str(port), "--data-dir", folder, "--log-level", "warning"]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as node:
            try:
                while node.poll() is None and _status_of(f"http://{address}/readyz") != 200:
                    sleep(0.1)
                yield address, node.pid
            finally:
                node.terminate()


def _status_of(url: str, body: bytes | None = None) -> int:
    try:
        with urlopen(url, body) as answer:
            answer.read()
            return int(answer.status)
    except HTTPError as refusal:
        return refusal.code
    except OSError:
        return 0


def _fetch(url: str, body: bytes | None = None) -> bytes:
    with urlopen(url, body) as answer:
        return bytes(answer.read())


async def _host(address: str, **settings: Any) -> tuple[str, ClientConnection]:
    room = json.loads(_fetch(f"http://{address}/api/rooms", json.dumps(settings).encode()))
    socket = await connect(f"ws://{address}/ws/{room['code']}", proxy=None)
    await socket.send(json.dumps({"type": "hello", "protocol": 1, "token": room["token"]}))
    return room["code"], socket


async def _until(socket: ClientConnection, text: str) -> None:
    while text not in await socket.recv(decode=True):
        pass


async def _longest_record(address: str) -> bytes:
    code, socket = await _host(address, seats=10, laps=3, pace="instant")
    async with socket:
        await socket.send('{"type": "start"}')
        await _until(socket, '"match_ended"')
    return _fetch(f"http://{address}/api/rooms/{code}/matches/1")


async def _measure(address: str, body: bytes) -> str:
    _, socket = await _host(address)
    loop, longest, began = asyncio.get_running_loop(), 0.0, perf_counter()
    with ThreadPoolExecutor(_VISITORS) as visitors:
        url = f"http://{address}/api/verify"
        asked = [loop.run_in_executor(visitors, _status_of, url, body) for _ in range(_VISITORS)]
        answers = asyncio.gather(*asked)
        async with socket:
            while not answers.done():
                sent = perf_counter()
                await socket.send('{"type": "chat", "text": "Still here"}')
                await _until(socket, '"Still here"')
                longest = max(longest, perf_counter() - sent)
    statuses = ", ".join(map(str, sorted(set(answers.result()))))
    return f"{statuses} | {perf_counter() - began:.1f} | {1000 * longest:.0f}"


def main() -> None:
    print("| Body | Answers | Seconds for all | Longest wait of a table, ms | Node's peak MB |")
    print("|---|---|---|---|---|")
    with _serving() as (address, pid), suppress(KeyboardInterrupt):
        bodies = {
            "A record of ten seats and 30 rounds": asyncio.run(_longest_record(address)),
            "2 MiB of nested empty lists": _filled_with(b"[[[[]]]]", 230_000),
            "2 MiB, with as many nested lists as pass": _filled_with(b"[[[[]]]]", 39_990),
            "2 MiB, with as many events as pass": _filled_with(b'{"type":""}', 99_990),
        }
        for name, body in bodies.items():
            figures = asyncio.run(_measure(address, body))
            peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]
            print(f"| {name} | {figures} | {int(peak) * 1024 / 1e6:.0f} |")


if __name__ == "__main__":
    main()
