"""The node's heartbeat: its lease, Redis's clock and health, and who else is alive."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from time import monotonic

from oichokabu.clock import Clock
from oichokabu.hub import metrics
from oichokabu.room.state import Millis, NodeId
from oichokabu.store import leases
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.pipeline import Pipeline

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.2
_OUT_OF_MEMORY = "OutOfMemoryError"
# The key is a word in Redis's error. Only the operator can mend these faults, so we retry slowly.
_LASTING_FAULTS = {
    "MISCONF": "Redis cannot write to its disk, which may be full. Play resumes once it can",
    _OUT_OF_MEMORY: "Redis has reached its maxmemory. Play resumes once it has room",
}
_RETRY_LASTING_SECONDS = 1


class Heartbeat:
    """`on_change` is called when Redis goes or returns, and when the set of live nodes changes."""

    def __init__(self, pipeline: Pipeline, clock: Clock, on_change: Callable[[], None]) -> None:
        self.node: NodeId = secrets.token_hex(5)
        self.available = False
        self.live: frozenset[NodeId] = frozenset()
        self.outage_ended: Millis = 0
        self.is_full = False
        """Whether Redis is unavailable only because it is full. It then still lets us delete."""
        self.promised_here = self.promised_elsewhere = 0
        """The bytes that the matches in play will yet add, on this node and on the others."""
        self.has_written = False
        """Whether this node has stored a change since its last beat."""
        self._pipeline = pipeline
        self._lasting_fault: str | None = None
        self._on_change = on_change
        self._clock = clock
        self._set_back: Millis = 0
        self._last_outage: Millis = 0
        self._failures_reported = 0
        self._beats_begun = 0
        self._beating = asyncio.Lock()

    @property
    def reachable(self) -> bool:
        """Whether Redis answers. If it is full, it is reachable but not available."""
        return self.available or self.is_full

    @property
    def clock_lead(self) -> Millis:
        """How far the node's time is ahead of Redis's own clock. It grows when that is set back."""
        return self._set_back + self._clock.ahead

    async def keep_beating(self) -> None:
        retry = _RETRY_LASTING_SECONDS if self._lasting_fault else _RETRY_SECONDS
        await asyncio.sleep(leases.RENEW_EVERY_MS / 1000 if self.available else retry)
        await self.beat()

    async def refresh(self) -> None:
        await self.beat()
        self.require_available()

    async def beat(self) -> None:
        """Returns after a beat that began after this call. Concurrent callers share one."""
        begun = self._beats_begun
        async with self._beating:
            if self._beats_begun == begun:
                self._beats_begun += 1
                await self._renew()

    def require_available(self) -> None:
        if not self.available:
            raise StoreUnavailable("Redis is away")

    def require_reachable(self) -> None:
        if not self.reachable:
            raise StoreUnavailable("Redis is away")

    async def _renew(self) -> None:
        failures, asked_at = self._pipeline.failures, monotonic()
        was_cut_off = failures > self._failures_reported
        has_written, self.has_written = self.has_written, False
        try:
            renewal = await leases.renew(
                self._pipeline,
                self.node,
                self.promised_here,
                was_cut_off=was_cut_off,
                has_written=has_written,
            )
        except (StoreUnavailable, RoomUnreadable) as error:
            self.is_full = _OUT_OF_MEMORY in str(error)
            self._log_outage(str(error))
            self._note(False, self.live)
            return
        self._clock.set_by(renewal.now, asked_at)
        if renewal.outage_ended != self._last_outage:
            self._last_outage = renewal.outage_ended
            self.outage_ended = renewal.outage_ended + self._clock.ahead
        if self.live and renewal.clock_lead > self._set_back:
            seconds = (renewal.clock_lead - self._set_back) / 1000
            log.warning("Redis's clock was set back", extra={"seconds": seconds})
        self._set_back, self._lasting_fault = renewal.clock_lead, None
        self._failures_reported, self.is_full = failures, False
        self.promised_elsewhere = renewal.promised_elsewhere
        if self.live and not self.available:
            log.info("Redis is back")
        self._note(True, renewal.live)

    def _log_outage(self, cause: str) -> None:
        fault = next((text for sign, text in _LASTING_FAULTS.items() if sign in cause), None)
        if self.available or fault not in (None, self._lasting_fault):
            log.error(fault or "Redis is unavailable", extra={"cause": cause})
        self._lasting_fault = fault or self._lasting_fault

    def _note(self, available: bool, live: frozenset[NodeId]) -> None:
        if (available, live) != (self.available, self.live):
            self.available, self.live = available, live
            metrics.REDIS_UP.set(available)
            self._on_change()
