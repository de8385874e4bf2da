"""The rankings that a node has read lately. However many people watch one, it is sorted rarely."""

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
_SCORES_KEEP_MS = 400
_KEPT = 32


class Ranked(NamedTuple):
    closed: bool
    rows: dict[EntryId, Row]
    rising_scores: list[int]

    def top(self, count: int) -> list[Row]:
        return list(islice(self.rows.values(), count))

    def place_of(self, row: Row) -> int:
        """By score alone, for someone who has no rank yet."""
        return 1 + len(self.rising_scores) - bisect_right(self.rising_scores, row.score)


class _Read(NamedTuple):
    versions: Versions
    at: int
    ranked: Ranked


class Rankings:
    def __init__(self, store: ContestStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._kept: dict[str, _Read] = {}
        self._reading = asyncio.Lock()

    async def of(self, contest: Contest) -> Ranked:
        """The very same object, for as long as nothing has changed."""
        versions = await self._store.versions(contest.code)
        if read := self._still_good(contest.code, versions):
            return read.ranked
        async with self._reading:
            read = self._still_good(contest.code, versions) or await self._read(contest)
        return read.ranked

    def _still_good(self, code: str, asked: Versions) -> _Read | None:
        """A reading that was made while this request waited may well be newer than it asked for."""
        read = self._kept.get(code)
        if read is None:
            return None
        if 0 <= self._clock.now() - read.at < _SCORES_KEEP_MS:
            return read if read.versions.rows >= asked.rows else None
        return read if read.versions == asked else None

    async def _read(self, contest: Contest) -> _Read:
        now, stored = self._clock.now(), await self._store.rows(contest.code)
        rounds = contest.settings.seats * contest.settings.laps
        rows = _ranked(stored, rounds)
        ranked = Ranked(b"#closed" in stored, rows, sorted(row.score for row in rows.values()))
        self._kept.pop(contest.code, None)
        versions = Versions.of(stored.get(b"#rows"), stored.get(b"#scores"))
        self._kept[contest.code] = _Read(versions, now, ranked)
        if len(self._kept) > _KEPT:
            del self._kept[next(iter(self._kept))]
        return self._kept[contest.code]


def _ranked(stored: Mapping[bytes, bytes], rounds: int) -> dict[EntryId, Row]:
    """The finished come first, and equals share a rank. Otherwise, whoever entered first."""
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
    first_with: dict[int, int] = {}
    for place, (playing, less, _, entry, round_, name) in enumerate(entries, 1):
        rank = None if playing else first_with.setdefault(less, place)
        rows[entry] = Row(entry, name, -less, round_, not playing, rank)
    return rows
