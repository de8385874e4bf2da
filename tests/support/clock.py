"""A clock that runs like a real one, and that a test can also move on."""

import asyncio
import threading
from contextlib import suppress

from oichokabu.clock import Clock
from tests.support.waiting import eventually


class MovableClock(Clock):
    """Nodes that share a Redis must share one. Any thread may call `advance`."""

    def __init__(self):
        super().__init__()
        self._steady = 0.0
        self._alarms, self._rests = set(), set()
        self._lock = threading.Lock()

    def advance(self, seconds):
        """One jump: what falls due happens at its end, and later timers count from there."""
        with self._lock:
            self.ahead += round(seconds * 1000)
            self._steady += seconds
            for alarm in self._alarms:
                alarm.reset()

    async def hurry_until(self, condition):
        """Waits for a node's periodic work, such as packing a match or counting spectators. It cuts
        the sleeps short and leaves the time alone, so that no deadline passes by chance."""

        def met_or_hurried():
            with self._lock:
                for alarm in self._rests:
                    alarm.due = 0
                    alarm.reset()
            return condition()

        return await eventually(met_or_hurried)

    async def hurry_through(self, waiting):
        """`hurry_until` an awaitable is done."""
        task = asyncio.ensure_future(waiting)
        await self.hurry_until(task.done)
        return task.result()

    def put_back(self):
        """Call this between tests. Rooms that are left over only wait longer for their timers."""
        with self._lock:
            for alarm in self._alarms:
                alarm.due -= self.ahead
            self.ahead = 0

    def steady_seconds(self):
        """A rate limit's allowance comes back only by `advance`, however slow the machine is."""
        return self._steady

    def call_at(self, due, callback):
        with self._lock:
            self._alarms.add(alarm := _Alarm(self, due, callback))
            alarm.set()
        return alarm

    async def sleep(self, seconds):
        over = asyncio.Event()
        alarm = self.call_at(self.now() + seconds * 1000, over.set)
        with self._lock:
            self._rests.add(alarm)
        try:
            await over.wait()
        finally:
            alarm.cancel()

    def forget(self, alarm):
        with self._lock:
            self._alarms.discard(alarm)
            self._rests.discard(alarm)


class _Alarm:
    def __init__(self, clock, due, callback):
        self.due = due
        self._clock, self._callback = clock, callback
        self._loop = asyncio.get_running_loop()
        self._handle = None

    def set(self):
        if self._handle:
            self._handle.cancel()
        if self._callback:
            wait = max(0, self.due - self._clock.now()) / 1000
            self._handle = self._loop.call_later(wait, self._ring)

    def reset(self):
        with suppress(RuntimeError):  # Its node has stopped.
            self._loop.call_soon_threadsafe(self.set)

    def cancel(self):
        self._clock.forget(self)
        self._callback = None
        self._handle.cancel()

    def _ring(self):
        callback = self._callback
        self.cancel()
        callback()
