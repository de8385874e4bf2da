"""A busy node never collects its old objects, so nothing that comes and goes may need that."""

import gc
from collections import Counter

import httpx

from tests.support.client import Client
from tests.support.in_process import node_in_this_process
from tests.support.processes import RedisServer
from tests.support.waiting import eventually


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
    watched = {"LiveRoom", "Replica", "Fanout", "Crowd", "Viewer", "Session", "SocketProtocol"}
    with RedisServer(tmp_path) as store:
        async with node_in_this_process(store.url) as node:
            gc.disable()
            try:
                before = alive()
                await visit(node)
                await eventually(lambda: not (alive() - before).keys() & watched)
            finally:
                gc.enable()
