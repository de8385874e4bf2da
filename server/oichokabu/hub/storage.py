"""Keeps Redis small, and keeps new games out of one that is nearly full."""

import asyncio
import logging

from oichokabu.hub import metrics
from oichokabu.records.format import encode_record, make_record
from oichokabu.room.state import Millis
from oichokabu.store.format import RoomUnreadable, decode_change
from oichokabu.store.keys import room_key
from oichokabu.store.rooms import RoomStore

log = logging.getLogger(__name__)

# Shares of `maxmemory`. The last tenth is for the matches in play.
_FULL = 0.9
_WARN_FROM = 0.75
_WARN_AGAIN_FROM_BELOW = 0.7


class ServerFull(Exception):
    """Redis is too near its `maxmemory` for a new room or match."""


class Storage:
    def __init__(self, store: RoomStore) -> None:
        self._store = store
        self._warned_at = 0.0

    async def require_space(self, code: str) -> None:
        share = await self._store.memory_share(room_key(code))
        self._warn(share)
        if share >= _FULL:
            raise ServerFull

    async def watch_memory(self) -> None:
        """On a Cluster, the fullest master counts."""
        keys = [group[0] for group in self._store.timer_indexes]
        share = max(await asyncio.gather(*map(self._store.memory_share, keys)))
        metrics.REDIS_MEMORY.set(share)
        self._warn(share)
        if share < _WARN_AGAIN_FROM_BELOW:
            self._warned_at = 0

    async def record(self, code: str, match: int, clock_lead: Millis) -> bytes | None:
        """None unless the match is finished."""
        found = await self._store.finished_match(code, match)
        return _record(match, found, clock_lead) if isinstance(found, list) else found

    async def pack(self, code: str, match: int, clock_lead: Millis) -> None:
        """Puts a finished match's record, which is a tenth of the size, in place of its history."""
        found = await self._store.finished_match(code, match)
        if isinstance(found, list):
            await self._store.pack(code, match, found, _record(match, found, clock_lead))

    def _warn(self, share: float) -> None:
        level = _FULL if share >= _FULL else _WARN_FROM
        if share >= level > self._warned_at:
            self._warned_at = level
            log.warning(
                "Redis is nearly full: from 90% of its maxmemory, no room or match can start. "
                "Raise that (--max-memory), or lower --room-days",
                extra={"used": f"{share:.0%}"},
            )


def _record(match: int, stored: list[bytes], clock_lead: Millis) -> bytes:
    changes = list(map(decode_change, stored))
    events = [event for change in changes for event in change.events]
    try:
        return encode_record(make_record(match, events, changes[-1].at - clock_lead))
    except (ValueError, IndexError):
        raise RoomUnreadable("damaged: a match's history") from None
