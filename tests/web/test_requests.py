"""What a request may cost before it reaches a route."""

import asyncio
import contextlib

import pytest

from oichokabu.web.http import MAX_HEAD_BYTES

HEAD = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"


async def answer_to(server, request):
    """All that the server sends before it hangs up."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(request)
    with contextlib.closing(writer), contextlib.suppress(ConnectionError):
        return await asyncio.wait_for(reader.read(), 60)
    return b""


@pytest.mark.parametrize(("line", "count"), [(b"a", 2 * MAX_HEAD_BYTES), (b"a\r\nB: ", 20_000)])
async def test_a_long_head_is_refused_and_a_shorter_one_answered(server, line, count):
    def request(count):
        return HEAD + b"Connection: close\r\nA: " + line * count + b"z\r\n\r\n"

    assert (await answer_to(server, request(count // 4))).startswith(b"HTTP/1.1 200")
    assert (await answer_to(server, request(count)))[:12] in (b"HTTP/1.1 400", b"")


async def test_a_request_that_never_comes_or_never_ends_is_dropped_and_a_socket_stays(
    server, table, monkeypatch
):
    _, (host,) = await table([server])
    monkeypatch.setattr("oichokabu.web.http.REQUEST_SECONDS", 0.05)
    half_a_body = b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
    unfinished = [b"", HEAD, half_a_body]
    assert await asyncio.gather(*(answer_to(server, part) for part in unfinished)) == [b""] * 3
    await host.send("start")
    await host.play()


def test_a_proxy_that_hides_the_port_is_named_on_the_page_and_in_the_log(server):
    headers = {"Origin": "http://game.test:8080", "Host": "game.test"}
    response = server.post("/api/rooms", headers=headers)
    assert (response.status_code, response.json()["reason"]) == (403, "origin")
    assert "--public-url" in server.log
