"""A cache of contests' rankings, so that a ranking is not sorted again for each of its readers."""

import asyncio
from bisect import bisect_right
from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from oichokabu.clock import Clock
from oichokabu.contests.store import Contest, ContestStore, Versions
from oichokabu.store.format import RoomUnreadable
from oichokabu.wire.contests import EntryId, Row

# Scores may be this old. A change to who is in the ranking, or its closing, shows at once.
_SCORES_MAX_AGE_MS = 400
_MAX_CACHED = 32


class Ranked(NamedTuple):
    closed: bool
    rows: dict[EntryId, Row]
    rising_scores: list[int]

    def top(self, count: int) -> list[Row]:
        return list(islice(self.rows.values(), count))

    def place_of(self, row: Row) -> int:
        """The row's place by score alone, for someone who is still playing and so has no rank."""
        return 1 + len(self.rising_scores) - bisect_right(self.rising_scores, row.score)


class _Cached(NamedTuple):
    versions: Versions
    at: int
    ranked: Ranked


class Rankings:
    def __init__(self, store: ContestStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._cache: dict[str, _Cached] = {}
        self._reading = asyncio.Lock()

    async def of(self, contest: Contest) -> Ranked:
        versions = await self._store.versions(contest.code)
        if read := self._still_good(contest.code, versions):
            return read.ranked
        async with self._reading:
            read = self._still_good(contest.code, versions) or await self._read(contest)
        return read.ranked

    def _still_good(self, code: str, asked: Versions) -> _Cached | None:
        """The cache may be newer than `asked`, if it was filled while this request waited."""
        read = self._cache.get(code)
        if read is None:
            return None
        if 0 <= self._clock.now() - read.at < _SCORES_MAX_AGE_MS:
            return read if read.versions.rows >= asked.rows else None
        return read if read.versions == asked else None

    async def _read(self, contest: Contest) -> _Cached:
        now, stored = self._clock.now(), await self._store.rows(contest.code)
        rounds = contest.settings.seats * contest.settings.laps
        rows = _ranked(stored, rounds)
        ranked = Ranked(b"#closed" in stored, rows, sorted(row.score for row in rows.values()))
        self._cache.pop(contest.code, None)
        versions = Versions.of(stored.get(b"#rows"), stored.get(b"#scores"))
        self._cache[contest.code] = _Cached(versions, now, ranked)
        if len(self._cache) > _MAX_CACHED:
            del self._cache[next(iter(self._cache))]
        return self._cache[contest.code]


def _ranked(stored: Mapping[bytes, bytes], rounds: int) -> dict[EntryId, Row]:
    """Finished entries come first. Equal scores share a rank, and stand in order of entry."""
    try:
        entries = sorted(
            (int(round_) < rounds, -int(score), int(number), entry.decode(), int(round_), name)
            for entry, row in stored.items()
            if not entry.startswith(b"#")
            for score, round_, number, name in [row.decode().split(":", 3)]
        )
    except ValueError:
        raise RoomUnreadable("damaged: a contest's ranking") from None
    rows: dict[EntryId, Row] = {}
    rank_by_score: dict[int, int] = {}
    for place, (playing, negated_score, _, entry, round_, name) in enumerate(entries, 1):
        score = -negated_score
        rank = None if playing else rank_by_score.setdefault(score, place)
        rows[entry] = Row(entry, name, score, round_, not playing, rank)
    return rows
