"""Finds the rooms whose timers nobody has fired, in the index that all nodes share."""

from collections.abc import Awaitable, Callable

from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.room.state import Millis
from oichokabu.store.rooms import RoomStore

# The nodes that hold a room get this long to fire its timer themselves.
_OVERDUE_MS = 200
_MAX_HESITATION_MS = 2000
_BATCH = 100
_SHUN_MS = 60_000


class Sweep:
    def __init__(
        self, store: RoomStore, heartbeat: Heartbeat, on_overdue: Callable[[str], None]
    ) -> None:
        self._store = store
        self._heartbeat = heartbeat
        self._on_overdue = on_overdue
        self._shunned: dict[str, Millis] = {}
        self._gone: set[str] = set()
        self._round_trip: Millis = 0

    def shun(self, code: str) -> None:
        """An unreadable room stays in the index, for a release or a repair that can read it."""
        self._shunned[code] = self._heartbeat.now() + _SHUN_MS

    def forget(self, code: str) -> None:
        self._gone.add(code)

    def work(self) -> list[Awaitable[None]]:
        now = self._heartbeat.now()
        self._shunned = {code: until for code, until in self._shunned.items() if until > now}
        gone, self._gone = self._gone, set()
        # Under overload every timer is late, and nodes that raced for them would make it worse.
        due_by = now - _OVERDUE_MS - min(2 * self._round_trip, _MAX_HESITATION_MS)
        return [
            *map(self._store.forget_timer, gone),
            *(self._sweep(indexes, due_by, now) for indexes in self._store.timer_indexes),
        ]

    async def _sweep(self, indexes: tuple[str, ...], due_by: Millis, began: Millis) -> None:
        codes = await self._store.due(indexes, due_by, _BATCH + len(self._shunned))
        self._round_trip = max(0, self._heartbeat.now() - began)
        for code in codes:
            if code not in self._shunned:
                self._on_overdue(code)
