"""Keeps the promise to exit within 5 s of a signal, whatever hangs."""

import logging
import os
import threading

log = logging.getLogger(__name__)

SECONDS_TO_DRAIN = 2
SECONDS_FOR_A_NODE = 3.5
SECONDS_FOR_A_POOL = 4


def exit_within(seconds: float) -> None:
    """Cutting a stop short loses nothing: every move is stored, and Redis stops by itself."""
    timer = threading.Timer(seconds, _exit_now)
    timer.daemon = True
    timer.start()


def _exit_now() -> None:
    log.warning("Stopping took too long, so exiting now")
    os._exit(0)
