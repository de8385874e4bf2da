"""A busy node never collects its old objects, so nothing that comes and goes may need that."""

import asyncio
import gc
from collections import Counter

import httpx
import uvicorn

from oichokabu.config import Config
from oichokabu.web.app import create_app
from oichokabu.web.transport import SocketProtocol
from tests.support.client import Client
from tests.support.processes import RedisServer, free_port
from tests.support.waiting import eventually


class NodeInThisProcess(uvicorn.Server):
    def __init__(self, redis_url):
        self.app, self.port = create_app(Config(redis_url=redis_url)), free_port()
        super().__init__(
            uvicorn.Config(self.app, port=self.port, ws=SocketProtocol, log_config=None)
        )

    def socket_url(self, code):
        return f"ws://127.0.0.1:{self.port}/ws/{code}"


async def visit(node):
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{node.port}", trust_env=False) as http:
        settings = {"seats": 2, "laps": 1, "pace": "instant", "crowd": True}
        room = (await http.post("/api/rooms", json=settings)).json()
    host = await (await Client.join(node, room["code"], room["token"])).sit("Host")
    watcher = await Client.join(node, room["watch_code"], keepalive=True)
    assert await host.refused("pause") == "wrong_phase"
    await host.send("start")
    await host.event("match_started")
    await host.play()
    await watcher.heard("crowd_result", round=2)
    await host.close()
    watcher.socket.transport.abort()


def alive():
    kinds = (type(each) for each in gc.get_objects())
    return Counter(kind.__name__ for kind in kinds if str(kind.__module__).startswith("oichokabu."))


async def test_rooms_and_sockets_are_freed_without_a_collection(tmp_path, monkeypatch):
    for name in ("collect", "freeze", "set_threshold"):
        monkeypatch.setattr(gc, name, lambda *_: 0)
    with RedisServer(tmp_path) as store:
        node = NodeInThisProcess(store.url)
        serving = asyncio.create_task(node.serve())
        await eventually(lambda: node.started)
        gc.disable()
        try:
            before = alive()
            await visit(node)
            watched = (
                "LiveRoom",
                "Replica",
                "Fanout",
                "Crowd",
                "Viewer",
                "Session",
                "SocketProtocol",
            )
            await eventually(lambda: not (alive() - before).keys() & set(watched))
        finally:
            gc.enable()
            node.should_exit = True
            await serving
