"""A node's clock. It is handed to the server at the start, so a test can hand in one it moves."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Protocol


class Alarm(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """Deadlines are in milliseconds of Redis's time, so that all nodes agree on them. Between two
    heartbeats, this machine's steady clock keeps that time."""

    ahead = 0
    """How many milliseconds a test has moved the clock forward. It is 0 in a real server."""

    def __init__(self) -> None:
        self._offset = 0.0

    def now(self) -> int:
        return int(monotonic() * 1000 + self._offset) + self.ahead

    def set_by(self, redis_time: int, asked_at: float) -> None:
        """Follows Redis's time, which Redis read at some moment between `asked_at` (by `monotonic`)
        and now. That leaves a range of possible offsets, and the clock moves only if its own offset
        is outside that range."""
        earliest, latest = redis_time - monotonic() * 1000, redis_time - asked_at * 1000
        self._offset = min(max(self._offset, earliest), latest)

    def steady_seconds(self) -> float:
        """A time for rate limits, which must not jump when Redis's time does."""
        return monotonic()

    def call_at(self, due: int, callback: Callable[[], None]) -> Alarm:
        return asyncio.get_running_loop().call_later(max(0, due - self.now()) / 1000, callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
