import ast
import asyncio
import hashlib
import inspect
import socket

import pytest
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode

from oichokabu.web.transport import _framed
from tests.support.client import Client


def test_the_uvicorn_class_that_we_build_on_is_the_one_that_was_read():
    """If this fails, read uvicorn's changes against web/transport.py, then update the digest."""
    tree = ast.parse(inspect.getsource(WebSocketsSansIOProtocol))
    names = [getattr(node, "attr", None) or getattr(node, "name", None) for node in ast.walk(tree)]
    digest = hashlib.sha256(" ".join(sorted(filter(None, names))).encode()).hexdigest()
    assert digest[:16] == "b160c64f5f5a2aa1"


@pytest.mark.parametrize("size", [0, 125, 126, 65535, 65536])
def test_frames_are_those_that_the_library_would_write(size):
    payload = b"x" * size
    assert _framed(payload) == Frame(Opcode.TEXT, payload).serialize(mask=False)


@pytest.mark.parametrize("size", [20, 125, 126, 4088, 4096])
async def test_frames_are_read_whole_in_pieces_and_back_to_back(server, join, size):
    client = await join(server, server.create_room()["code"])
    ping = Frame(Opcode.TEXT, b'{"type": "ping"}'.ljust(size)).serialize(mask=True)
    # A pong shows that the server has read up to a cut, so each write is a read of its own.
    for data, pongs in [(ping, 1), (ping + ping[:1], 1), (ping[1:] + ping, 2), (ping, 1)]:
        client.socket.transport.write(data)
        for _ in range(pongs):
            await client.frame("pong")


async def test_a_client_that_stops_reading_is_dropped_and_its_table_goes_on(server, table):
    room, (host,) = await table([server])
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    stuck = await Client.open(server, room["code"], sock=narrow, ping_interval=None)
    await stuck.send("hello", protocol=1)
    await stuck.frame("snapshot")
    await stuck.sit("Stuck")
    stuck.socket.transport.pause_reading()
    await host.event("seat_taken", seat=1)

    for _ in range(1000):
        await host.socket.send('{"type": "chat", "text": "' + "👨‍👩‍👧" * 140 + '"}')
        await host.event("chat")
        if host.view["seats"][1]["away"]:
            break
    assert host.view["seats"][1]["away"]
    stuck.socket.transport.abort()


async def test_endless_empty_fragments_are_cut_off(server, join):
    client = await join(server, server.create_room()["code"])
    first, more = Frame(Opcode.TEXT, b"", fin=False), Frame(Opcode.CONT, b"", fin=False)
    client.socket.transport.write(first.serialize(mask=True) + more.serialize(mask=True) * 5000)
    assert await asyncio.wait_for(client.closed(), 30) == 1009
