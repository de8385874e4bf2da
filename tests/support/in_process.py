"""A node inside the test's own process, for tests that must look into it or change a constant."""

import asyncio
from contextlib import asynccontextmanager

import uvicorn

from oichokabu.config import Config
from oichokabu.web.app import create_app
from oichokabu.web.transport import SocketProtocol
from tests.support.processes import free_port
from tests.support.waiting import eventually


class NodeInThisProcess(uvicorn.Server):
    def __init__(self, redis_url):
        self.app, self.port = create_app(Config(redis_url=redis_url)), free_port()
        super().__init__(
            uvicorn.Config(self.app, port=self.port, ws=SocketProtocol, log_config=None)
        )

    def socket_url(self, code):
        return f"ws://127.0.0.1:{self.port}/ws/{code}"


@asynccontextmanager
async def node_in_this_process(redis_url):
    node = NodeInThisProcess(redis_url)
    serving = asyncio.create_task(node.serve())
    try:
        await eventually(lambda: node.started)
        yield node
    finally:
        node.should_exit = True
        await serving
