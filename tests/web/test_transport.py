import asyncio
import socket

import pytest
from websockets.frames import Frame, Opcode

from oichokabu.web.limits import SILENT_SECONDS
from tests.support.client import Client


def masked(opcode, data, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


async def test_a_character_may_span_fragments_with_a_ping_between_them(server, table):
    _, (host,) = await table([server])
    chat = '{"type": "chat", "text": "株"}'.encode()
    frames = [(Opcode.TEXT, chat[:-3], False), (Opcode.PING, b"?"), (Opcode.CONT, chat[-3:])]
    host.socket.transport.write(b"".join(masked(*frame) for frame in frames))
    await host.event("chat", text="株")
    await (await host.socket.ping())


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (masked(Opcode.TEXT, b'{"type": "ping", "x": "\xff"}'), 1007),
        (masked(Opcode.TEXT, b"\xe6", fin=False) + masked(Opcode.CONT, b"\xa0"), 1007),
        (Frame(Opcode.TEXT, b"not masked").serialize(mask=False), 1002),
        (masked(Opcode.CONT, b"continues nothing"), 1002),
        (masked(Opcode.TEXT, b"", fin=False) + masked(Opcode.CONT, b"", fin=False) * 5000, 1009),
        (masked(Opcode.TEXT, b" " * 4000, fin=False) + masked(Opcode.CONT, b" " * 97), 1009),
    ],
    ids=["not UTF-8", "half a character", "unmasked", "stray", "endless", "too long in all"],
)
async def test_a_broken_frame_closes_the_socket_with_its_code(server, join, data, code):
    client = await join(server, server.create_room()["code"])
    client.socket.transport.write(data)
    assert await client.closed() == code


async def test_many_frames_at_once_are_all_answered(server, join):
    client = await join(server, server.create_room()["code"])
    for _ in range(3):
        client.socket.transport.write(masked(Opcode.TEXT, b'{"type": "ping"}') * 30)
        for _ in range(30):
            await client.frame("pong")


@pytest.mark.parametrize(
    ("path", "header", "status"),
    [("/ws/X", "Sec-WebSocket-Version: 12", 400), ("/nowhere", "Sec-WebSocket-Version: 13", 403)],
)
async def test_a_bad_handshake_gets_a_status_and_is_closed(server, path, header, status):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    key = "Sec-WebSocket-Key: b2ljaG8ta2FidS1iZW5jaA=="
    lines = [f"GET {path} HTTP/1.1", "Host: x", "Connection: Upgrade", "Upgrade: websocket", header]
    writer.write("\r\n".join([*lines, key, "", ""]).encode())
    assert (await reader.read()).startswith(b"HTTP/1.1 %d " % status)
    writer.close()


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


async def test_a_quiet_socket_hears_from_the_server_only_if_it_asked_to(server, join):
    code = server.create_room()["code"]
    plain = await join(server, code)
    asking = await join(server, code, keepalive=True)
    server.count_seconds(4)
    await asking.frame("pong")
    await plain.send("chat", text="Still here")
    await plain.event("chat")
    assert "pong" not in [frame["type"] for frame in plain.frames]


async def test_a_socket_that_answers_no_ping_is_dropped_and_one_that_does_is_kept(server, table):
    _, (host, silent) = await table([server, server])
    silent.socket.transport.pause_reading()
    for _ in range(SILENT_SECONDS):
        server.count_seconds(1)
        await (await host.socket.ping())
    await host.event("seat_changed", seat=1, away=True)
    silent.socket.transport.abort()
