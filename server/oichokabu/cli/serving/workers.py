"""`--workers N`: keeps N nodes running on one port."""

import logging
import signal
import socket
import time
from collections.abc import Callable, Iterable

from prometheus_client import Metric

from oichokabu.cli.serving.deadline import SECONDS_FOR_A_NODE, SECONDS_FOR_A_POOL, exit_within
from oichokabu.cli.serving.metrics import merge_by_worker
from oichokabu.cli.serving.ports import spread
from oichokabu.cli.serving.worker import Worker
from oichokabu.config import Config

log = logging.getLogger(__name__)

_SECONDS_BETWEEN_LOOKS = 0.1


class WorkerFailed(Exception):
    pass


class WorkerPool:
    def __init__(self, config: Config, listener: socket.socket) -> None:
        self._config = config
        self._listeners = spread(listener, config.workers)
        self._workers: list[Worker] = []
        self._stopping = False

    def run(self, on_ready: Callable[[], None]) -> None:
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, self._ask_to_stop)
        try:
            for listener in self._listeners:
                self._workers.append(Worker(self._config, listener))
            if self._wait_until_ready():
                on_ready()
            while self._keep_going():
                self._replace_the_dead()
        finally:
            self._stop()

    def collect(self) -> Iterable[Metric]:
        return merge_by_worker([worker.metrics() for worker in self._workers])

    def _ask_to_stop(self, *_: object) -> None:
        self._stopping = True

    def _keep_going(self) -> bool:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        return not self._stopping

    def _wait_until_ready(self) -> bool:
        while self._keep_going():
            if all(worker.has_been_ready() for worker in self._workers):
                return True
            if not all(worker.process.is_alive() for worker in self._workers):
                raise WorkerFailed("A worker failed to start.")
        return False

    def _replace_the_dead(self) -> None:
        for index, worker in enumerate(self._workers):
            if (status := worker.process.exitcode) is not None:
                log.warning("Replacing a dead worker", extra={"worker": index, "status": status})
                self._workers[index] = Worker(self._config, self._listeners[index])

    def _stop(self) -> None:
        exit_within(SECONDS_FOR_A_POOL)
        for listener in self._listeners:
            listener.close()
        for worker in self._workers:
            worker.process.terminate()
        deadline = time.monotonic() + SECONDS_FOR_A_NODE
        for worker in self._workers:
            worker.process.join(max(0, deadline - time.monotonic()))
            worker.process.kill()
