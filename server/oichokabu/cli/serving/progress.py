"""Logs each step of the server's start, but only if the start is slow."""

import logging
import threading

log = logging.getLogger(__name__)

SECONDS_IN_SILENCE = 3.0


class Progress:
    def __init__(self, seconds_in_silence: float = SECONDS_IN_SILENCE) -> None:
        self._step = "Starting"
        self._is_slow = False
        self._timer = threading.Timer(seconds_in_silence, self._start_logging)
        self._timer.daemon = True
        self._timer.start()

    def begin(self, step: str) -> None:
        self._step = step
        if self._is_slow:
            log.info(step)

    def end(self) -> None:
        self._timer.cancel()

    def _start_logging(self) -> None:
        self._is_slow = True
        log.info(self._step)
