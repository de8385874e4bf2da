"""A node keeps nothing of rooms and sockets that have gone."""

import gc
from collections import Counter

import pytest

from oichokabu.store.keys import room_key
from tests.support.processes import RedisServer

WATCHED = {"LiveRoom", "Replica", "Fanout", "Crowd", "Viewer", "Session", "SocketProtocol"}


def alive():
    gc.collect()
    kinds = Counter(map(type, gc.get_objects()))
    return Counter({kind: n for kind, n in kinds.items() if kind.__name__ in WATCHED})


@pytest.mark.parametrize("expires", [False, True], ids=["left", "expired"])
async def test_a_room_and_its_sockets_are_freed(tmp_path, start_node, clock, table, join, expires):
    with RedisServer(tmp_path) as store, start_node(store.url) as node:
        before = alive()
        room, (host,) = await table([node], seats=2, crowd=True)
        watcher = await join(node, room["watch_code"], keepalive=True)
        assert await host.refused("pause") == "wrong_phase"
        await host.send("start")
        await host.play()
        await watcher.heard("crowd_result", round=2)
        assert alive() - before
        if expires:
            store.client.delete(room_key(room["code"]))
            await host.send("chat", text="Anyone?")
            assert await host.closed() == 4404
        await host.close()
        watcher.socket.transport.abort()

        await clock.hurry_until(lambda: not alive() - before)
