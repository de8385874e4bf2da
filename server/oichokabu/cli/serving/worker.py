"""A node in a process of its own, and the parent's handle on it.

The two share a pipe. The worker says once that it is ready, then answers requests for metrics,
and stops when the pipe closes, which it does however the parent ends.
"""

import contextlib
import multiprocessing
import signal
import socket
import threading
from multiprocessing.connection import Connection

from prometheus_client import REGISTRY, Metric

from oichokabu.config import Config
from oichokabu.logs import configure_logging

_SECONDS_TO_ANSWER = 2


class Worker:
    def __init__(self, config: Config, listener: socket.socket) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._asking = threading.Lock()
        self._ready = False
        self.process = context.Process(target=_work, args=(config, listener, far_end))
        # Inherited, this keeps a Ctrl-C from printing a traceback in a worker that is starting.
        own_handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, own_handler)
        far_end.close()

    def has_been_ready(self) -> bool:
        if not self._ready:
            with self._asking, contextlib.suppress(EOFError, OSError):
                self._ready = self._ready or (self._pipe.poll() and self._pipe.recv())
        return self._ready

    def metrics(self) -> list[Metric]:
        """Empty from a worker that is starting, stuck or dead."""
        if self.has_been_ready():
            with self._asking, contextlib.suppress(EOFError, OSError):
                while self._pipe.poll():
                    self._pipe.recv()  # An answer that came too late.
                self._pipe.send(None)
                if self._pipe.poll(_SECONDS_TO_ANSWER):
                    return list(self._pipe.recv())
        return []


def _work(config: Config, listener: socket.socket, pipe: Connection) -> None:
    configure_logging(config.log_level)
    from oichokabu.cli.serving.node import Node  # The parent has no use for the whole app.

    def answer_parent() -> None:
        with contextlib.suppress(EOFError, OSError):
            pipe.send(True)
            while True:
                pipe.recv()
                pipe.send(list(REGISTRY.collect()))
        node.stop()

    node = Node(config, on_ready=threading.Thread(target=answer_parent, daemon=True).start)
    node.run([listener])
