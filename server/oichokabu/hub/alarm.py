"""A local short cut to a room's stored deadline."""

import asyncio
from collections.abc import Callable

from oichokabu.room.state import Millis


class Alarm:
    """It may ring early, so what it calls must look at the time. That spares most moves the cost
    of a new timer, since they only push the deadline back."""

    __slots__ = ("_due", "_handle", "_ring")

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._due: Millis = 0
        self._handle: asyncio.Handle | None = None

    def ring_by(self, due: Millis | None, now: Millis) -> None:
        if due is None or (self._handle and self._due <= due):
            return
        self.cancel()
        self._due = due
        wait = max(0, due - now) / 1000
        self._handle = asyncio.get_running_loop().call_later(wait, self._go_off)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None

    def _go_off(self) -> None:
        self._handle = None
        self._ring()
