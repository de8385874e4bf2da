import asyncio
import json
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import pytest
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed


class Relay:
    """Stands between a bot and a node, under the path /kabu/. `inward` and `outward` turn each
    frame from the bot and from the node into the frames to pass on."""

    def __init__(self, node):
        self.node = node
        self.connections = 0
        self.inward = self.outward = lambda frame: [frame]
        self.bot = None

    async def carry(self, bot):
        self.bot = bot
        self.connections += 1
        code = bot.request.path.removeprefix("/kabu/ws/")
        async with connect(self.node.socket_url(code), proxy=None) as node:
            await asyncio.gather(self._pump(bot, node, "inward"), self._pump(node, bot, "outward"))

    async def _pump(self, source, sink, direction):
        with suppress(ConnectionClosed):
            async for text in source:
                for frame in getattr(self, direction)(json.loads(text)):
                    await sink.send(json.dumps(frame))
        await sink.close()


@pytest.fixture
async def relay(server):
    async with AsyncExitStack() as stack:

        async def opened(ssl=None):
            made = Relay(server)
            listener = await stack.enter_async_context(serve(made.carry, "127.0.0.1", 0, ssl=ssl))
            port = listener.sockets[0].getsockname()[1]
            made.url = f"{'https' if ssl else 'http'}://127.0.0.1:{port}/kabu"
            return made

        yield opened


@pytest.fixture
async def launch():
    """Runs `python` or `oichokabu` with its output merged, and ends it after the test."""
    started = []

    async def launched(program, *arguments, **options):
        pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
        path = Path(sys.executable).with_name(program)
        started.append(await asyncio.create_subprocess_exec(path, *arguments, **pipes, **options))
        return started[-1]

    yield launched
    for process in started:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
