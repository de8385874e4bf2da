"""This node's copy of one room.

Three things update it: its own commit, news on the room's channel, and a reading from Redis when
news may have been missed. Each update is returned as a `Step`, for the live room to show.
"""

from collections import deque
from time import perf_counter

from msgspec import Struct

from oichokabu.hub import metrics
from oichokabu.hub.services import Services
from oichokabu.room.archive import Archive
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.store.commits import next_revision
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RECENT_CHANGES, Change, ChangeNews, Headcounts, Saved, parse_news
from oichokabu.store.rooms import COMMIT_WITHIN_MS

_QUIET_MS = 5000


class Step(Struct, frozen=True, gc=False):
    """One update of the copy. `before` is the old room. `changes` is None if they are not known."""

    before: Room
    changes: list[Change] | None


class Replica:
    """Only one `commit` or `catch_up` may run at a time. `catch_up` loads the first `saved`."""

    saved: Saved
    archive: Archive

    def __init__(self, services: Services, code: str) -> None:
        self.loaded = False
        self.wrote_last = False
        self.in_doubt = True
        """Whether Redis may have a change that the channel did not bring."""
        self.packed = 0
        self.headcounts: Headcounts = {}
        self._code = code
        self._services = services
        self._news: deque[ChangeNews] = deque(maxlen=RECENT_CHANGES)
        self._confirmed_at: Millis = 0
        self._commit_within = COMMIT_WITHIN_MS

    @property
    def may_be_behind(self) -> bool:
        return self.in_doubt or bool(self._news)

    async def commit(
        self, room: Room, events: list[RoomEvent], decided_at: Millis, *, subscribed: bool
    ) -> Step | None:
        """None if nothing was stored, most likely because another node got there first."""
        services, began = self._services, perf_counter()
        commit = next_revision(
            self.saved, self.archive, room, events, decided_at, services.lifetimes.of_room(room)
        )
        within = self._commit_within - services.heartbeat.clock_lead
        result = await services.store.commit(commit, subscribed=subscribed, within=within)
        if result == b"stored":
            metrics.COMMIT_SECONDS.observe(perf_counter() - began)
            services.heartbeat.has_written = True
            self._commit_within = COMMIT_WITHIN_MS
            self.archive, self._confirmed_at = commit.archive, decided_at
            return self._move_to(commit.saved, [commit.change], ours=True)
        metrics.CONFLICTS.inc()
        self.in_doubt = True
        # The next try gets more time. Otherwise an overloaded node would never store anything.
        self._commit_within = COMMIT_WITHIN_MS + services.clock.now() - decided_at
        if result == b"unknown":
            raise StoreUnavailable("Redis cannot tell whether the commit was stored")
        return None

    def hear(self, message: bytes) -> None:
        """Keeps a message from the room's channel for `catch_up`."""
        news = parse_news(message)
        revision = self.saved.revision if self.loaded else None
        if news is None:
            self.in_doubt = True
        elif not isinstance(news, ChangeNews):
            self.headcounts = news.headcounts
            self.in_doubt |= news.head != revision
        elif news.revision != revision:
            self._news.append(news)

    async def catch_up(self) -> Step | None:
        """Takes one step towards what Redis has, using the news if it can. Returns None if the copy
        did not change."""
        if step := self._follow_news():
            return step
        if not self.in_doubt:
            return None
        # The flag is cleared before asking, so that a doubt that arises meanwhile is not lost.
        self.in_doubt = False
        try:
            return await self._follow_redis()
        except BaseException:
            self.in_doubt = True
            raise

    def needs_check(self, *, subscribed: bool) -> bool:
        """If the latest message is lost, no later one shows the gap. So a quiet room is checked
        against Redis from time to time."""
        trusted_for = _QUIET_MS if subscribed else 0
        return self.loaded and self._confirmed_at < self._services.clock.now() - trusted_for

    async def is_head(self) -> bool:
        now = self._services.clock.now()
        if await self._services.store.head(self._code) != self.saved.revision:
            return False
        self._confirmed_at = now
        return True

    def _follow_news(self) -> Step | None:
        while self._news and self.loaded:
            news = self._news.popleft()
            if news.parent == self.saved.revision:
                change, saved = news.decoded(self.saved.room)
                self.archive, self._confirmed_at = self.archive.after(change.events), change.at
                return self._move_to(saved, [change])
            self.in_doubt |= news.revision != self.saved.revision
        return None

    async def _follow_redis(self) -> Step | None:
        store = self._services.store
        if not self.loaded:
            self._confirmed_at = self._services.clock.now()
            self.saved, self.archive, self.headcounts, self.packed = await store.load(self._code)
            self.loaded = True
            return None
        if await self.is_head():
            return None
        saved = await store.load_room(self._code)
        if changes := await store.changes_between(self.saved, saved):
            self.archive = self.archive.after(e for change in changes for e in change.events)
        else:
            saved, self.archive, _, self.packed = await store.load(self._code)
        return self._move_to(saved, changes)

    def _move_to(self, saved: Saved, changes: list[Change] | None, *, ours: bool = False) -> Step:
        step = Step(self.saved.room, changes)
        self.saved, self.wrote_last = saved, ours
        return step
