import asyncio
import ssl
import sys
import threading
from contextlib import suppress
from itertools import count

import pytest
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from oichokabu.bot.connection import connected
from tests.support.waiting import PATIENCE


def url_of(listener, scheme="ws"):
    return f"{scheme}://127.0.0.1:{listener.sockets[0].getsockname()[1]}"


async def test_pings_are_answered_and_frames_kept_while_the_caller_is_busy():
    answered = threading.Event()

    async def talk(bot):
        for number in range(100):
            await bot.send(str(number))
        await (await bot.ping())
        answered.set()

    def think_then_read(url):
        with connected(url) as connection:
            assert answered.wait(PATIENCE)
            assert [int(connection.receive()) for _ in range(100)] == list(range(100))
            for _ in range(2):
                with pytest.raises(ConnectionClosed):
                    connection.receive()

    async with serve(talk, "127.0.0.1", 0) as listener:
        await asyncio.to_thread(think_then_read, url_of(listener))


@pytest.mark.filterwarnings("ignore:coroutine .* was never awaited")
async def test_a_connection_still_works_wherever_ctrl_c_interrupts_a_send():
    async def echo(bot):
        async for text in bot:
            await bot.send(text)

    def send_and_interrupt(connection, step):
        """Python handles a signal as a function begins or returns. This raises at one such step,
        and returns whether the send had that many."""
        steps = count()

        def interrupt(*_):
            if next(steps) == step:
                raise KeyboardInterrupt

        with suppress(KeyboardInterrupt):
            sys.setprofile(interrupt)
            connection.send("interrupted")
            sys.setprofile(None)
            return False
        return True

    def interrupt_at_each_step(url):
        interrupted = []
        with connected(url) as connection:
            for step in range(100):
                interrupted.append(send_and_interrupt(connection, step))
                connection.send("leave")
                while connection.receive(PATIENCE) != "leave":
                    pass
        assert interrupted[0]
        assert not interrupted[-1], "The steps did not reach the end of a send."

    async with serve(echo, "127.0.0.1", 0) as listener:
        await asyncio.to_thread(interrupt_at_each_step, url_of(listener))


@pytest.mark.slow
async def test_no_request_is_lost_while_tls_session_tickets_arrive(tmp_path, monkeypatch):
    """With this many tickets, a client that reads and writes in two threads loses about 1 in 20."""
    authority = pytest.importorskip("trustme").CA()
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.num_tickets = 40
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))

    async def echo(bot):
        await bot.send(await bot.recv())

    def connect_often(url):
        for _ in range(100):
            with connected(url) as connection:
                connection.send("hello")
                assert connection.receive(PATIENCE) == "hello"

    async with serve(echo, "127.0.0.1", 0, ssl=context) as listener:
        await asyncio.to_thread(connect_often, url_of(listener, "wss"))
