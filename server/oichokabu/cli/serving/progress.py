"""Says what a slow start is doing. A quick one says nothing."""

import logging
import threading

log = logging.getLogger(__name__)

SECONDS_IN_SILENCE = 3.0


class Progress:
    def __init__(self, seconds_in_silence: float = SECONDS_IN_SILENCE) -> None:
        self._step = "Starting"
        self._is_slow = False
        self._timer = threading.Timer(seconds_in_silence, self._speak_up)
        self._timer.daemon = True
        self._timer.start()

    def begin(self, step: str) -> None:
        self._step = step
        if self._is_slow:
            log.info(step)

    def end(self) -> None:
        self._timer.cancel()

    def _speak_up(self) -> None:
        self._is_slow = True
        log.info(self._step)
