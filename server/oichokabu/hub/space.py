"""Keeps Redis from filling up. As it nears its limit, what matters least is refused first."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from oichokabu.hub import metrics
from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.room.state import Room
from oichokabu.store.rooms import Memory, RoomStore

log = logging.getLogger(__name__)

# These are shares of `maxmemory`. The memory above the last is kept for matches in play.
_EXTRAS_UNTIL = 0.8
_NEW_GAMES_UNTIL = 0.9
_TALK_UNTIL = 0.95
_WARNING_LEVELS = (0.75, _NEW_GAMES_UNTIL)
_WARN_AGAIN_FROM_BELOW = 0.7

# These are a little more than a match's history takes when every seat adds randomness to the deal,
# as browsers do.
_BYTES_A_ROUND, _BYTES_A_ROUND_AND_SEAT = 2000, 600
_BYTES_OF_RECENT_CHANGES = 20_000


class Need(NamedTuple):
    """The most that something may add to Redis, and the share from which it is refused."""

    bytes: int
    until: float


FEEDBACK = Need(10_000, _EXTRAS_UNTIL)
PICK = Need(200, _EXTRAS_UNTIL)
ROOM = Need(2000, _NEW_GAMES_UNTIL)
TALK = Need(5000, _TALK_UNTIL)
"""The need of chat, of names, and of whatever is changed between matches."""


class ServerFull(Exception):
    """Redis is too near its `maxmemory` for this."""


def next_match_of(room: Room) -> Need:
    seats = room.settings.seats + len(room.waiting)
    return Need(_bytes_for(seats * room.settings.laps, seats), _NEW_GAMES_UNTIL)


def bytes_to_finish(room: Room) -> int:
    """What the room's match will add to Redis. One that everybody has left adds nothing."""
    if room.match is None or room.paused == "away":
        return 0
    return _bytes_for(room.rounds - room.match.round.number + 1, len(room.seats))


def _bytes_for(rounds: int, seats: int) -> int:
    return rounds * (_BYTES_A_ROUND + seats * _BYTES_A_ROUND_AND_SEAT) + _BYTES_OF_RECENT_CHANGES


class Space:
    """Memory that the matches in play will still need, on all nodes, counts as already taken."""

    def __init__(self, store: RoomStore, heartbeat: Heartbeat) -> None:
        self.is_tight = False
        """Whether so much is really in use that even the matches in play must be shrunk."""
        self._store = store
        self._heartbeat = heartbeat
        self._on_its_way = 0
        self._warned_at = 0.0

    @asynccontextmanager
    async def taking(self, need: Need, key: str) -> AsyncIterator[None]:
        """Wraps a write to `key`. Raises `ServerFull` if there is no space for it."""
        self._heartbeat.require_available()
        memory = await self._store.memory(key)
        share = self._share(memory, self._on_its_way + need.bytes)
        if share >= need.until:
            self._warn(share)
            raise ServerFull
        self._on_its_way += need.bytes
        try:
            yield
        finally:
            self._on_its_way -= need.bytes

    async def watch(self) -> None:
        """Reads how full Redis is, and warns. On a Cluster, the fullest master counts."""
        keys = [group[0] for group in self._store.timer_indexes]
        readings = await asyncio.gather(*map(self._store.memory, keys))
        used = max(each.used / each.limit if each.limit else 0 for each in readings)
        self.is_tight = used >= _TALK_UNTIL
        metrics.REDIS_MEMORY.set(used)
        self._warn(share := max(map(self._share, readings)))
        if share < _WARN_AGAIN_FROM_BELOW:
            self._warned_at = 0

    def _share(self, memory: Memory, more: int = 0) -> float:
        promised = self._heartbeat.promised_here + self._heartbeat.promised_elsewhere
        return (memory.used + promised + more) / memory.limit if memory.limit else 0

    def _warn(self, share: float) -> None:
        level = max((level for level in _WARNING_LEVELS if share >= level), default=0)
        if level > self._warned_at:
            self._warned_at = level
            log.warning(
                "Redis is nearly full. From 80% of its maxmemory it takes no feedback or picks, "
                "and from 90% no new room or match. Raise --max-memory, or lower --room-days",
                extra={"taken": f"{share:.0%}"},
            )
