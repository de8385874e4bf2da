"""A real node in a thread of the test's process, whose clock and secrets the test controls."""

import asyncio
import logging
import socket
import threading
from collections import deque
from contextlib import contextmanager
from random import Random

import uvicorn

from oichokabu.cli.serving.node import UVICORN_OPTIONS
from oichokabu.config import Config
from oichokabu.logs import JsonFormatter
from oichokabu.web.app import create_app
from oichokabu.web.transport import SOCKETS
from tests.support.processes import Address
from tests.support.waiting import PATIENCE, wait_until


class _NodesLog(logging.Handler):
    """Each line goes to the node whose thread wrote it."""

    def __init__(self):
        super().__init__()
        self.setFormatter(JsonFormatter())
        self.nodes, self.tracebacks = {}, []

    def emit(self, record):
        if node := self.nodes.get(threading.current_thread()):
            node.log += f"{self.format(record)}\n"
            if record.exc_info:
                self.tracebacks.append(logging.Formatter().format(record))


_LOG = _NodesLog()
logging.getLogger().addHandler(_LOG)


def assert_no_node_logged_a_traceback():
    found, _LOG.tracebacks = _LOG.tracebacks, []
    assert not found, "\n".join(found)


class Secrets:
    """The matches' root secrets: the same ones in every test, unless it stacks its own."""

    def __init__(self):
        self.start_over()

    def __call__(self):
        return self._stacked.popleft() if self._stacked else self._random.randbytes(32).hex()

    def stack(self, *secrets):
        """Sets the secrets that the next new rooms, or matches that end, will get."""
        self._stacked.extend(secrets)

    def start_over(self):
        self._stacked, self._random = deque(), Random(0)


class Node(Address):
    """`settings` are fields of `Config`. It can be started again, on the same port."""

    def __init__(self, redis_url, clock, secrets, **settings):
        self.redis_url, self.clock, self.secrets = redis_url, clock, secrets
        self.port, self.log, self._thread = 0, "", None
        self._settings = {"no_rate_limits": True, **settings}

    def __enter__(self):
        return self if self._thread else self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        config = Config(redis_url=self.redis_url, port=self.port, **self._settings)
        self.app = create_app(config, self.clock, self.secrets)
        self._server = uvicorn.Server(uvicorn.Config(self.app, **UVICORN_OPTIONS))
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        _LOG.nodes[self._thread] = self
        self._thread.start()
        wait_until(lambda: self._server.started or not self._thread.is_alive(), "the node to start")
        assert self._server.started, self.log
        return self

    def stop(self):
        """Stops the node as SIGTERM would."""
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()
        _LOG.nodes.pop(self._thread, None)

    @contextmanager
    def frozen(self):
        """Freezes the node for the length of the block, as SIGSTOP would."""
        gate = threading.Barrier(2)
        loop = self._server.lifespan.state[SOCKETS].loop
        loop.call_soon_threadsafe(lambda: (gate.wait(), gate.wait()))
        gate.wait()
        try:
            yield
        finally:
            gate.wait()

    def count_seconds(self, seconds):
        """Sockets count their seconds of silence, rather than read the clock."""
        sockets = self._server.lifespan.state[SOCKETS]
        for _ in range(seconds):
            asyncio.run_coroutine_threadsafe(sockets.count_a_second(), sockets.loop).result()
