"""This node's copy of one room, and the only ways that it changes: by a commit of its own, by
news on the room's channel, or from Redis when in doubt."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import Protocol

from msgspec import Struct

from oichokabu.hub import metrics
from oichokabu.hub.heartbeat import Heartbeat
from oichokabu.hub.storage import Storage
from oichokabu.room.apply import Action, apply
from oichokabu.room.archive import Archive
from oichokabu.room.state import Millis, Room, RoomEvent
from oichokabu.store.commits import Commit, next_revision
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RECENT_CHANGES, Change, ChangeNews, Headcounts, Saved, parse_news
from oichokabu.store.rooms import COMMIT_WITHIN_MS, CommitResult, RoomStore
from oichokabu.store.subscriptions import Subscription, Subscriptions
from oichokabu.wire.errors import Refusal

_QUIET_MS = 5000


@dataclass(frozen=True)
class Services:
    """What every room on a node shares."""

    store: RoomStore
    storage: Storage
    subscriptions: Subscriptions
    heartbeat: Heartbeat
    lifetime: Millis
    offends: Callable[[str], bool]


class Decision(Struct, frozen=True):
    """What an action would do to the room. `began` is by the node's own clock."""

    room: Room
    events: list[RoomEvent]
    at: Millis
    began: float


class Owner(Protocol):
    def show(self, before: Saved, changes: list[Change] | None) -> None:
        """The copy has moved on: by these changes, or by unknown ones."""

    def news_came(self) -> None:
        """It waits for `take_in_news` or `update`."""

    def wake(self) -> None:
        """Only `update` can help."""


class Replica:
    """`update` and `try_change` must take turns. There is no `saved` before the first `update`."""

    saved: Saved
    archive: Archive

    def __init__(self, services: Services, code: str, owner: Owner) -> None:
        self.loaded = self.wrote_last = False
        self.packed = 0
        self.headcounts: Headcounts = {}
        self.headcount_in_doubt = False
        self.subscription = Subscription(code, self._hear, self._listening_began)
        self._code = code
        self._services = services
        self._owner = owner
        self._inbox: deque[ChangeNews] = deque(maxlen=RECENT_CHANGES)
        self._in_doubt = True
        self._confirmed_at: Millis = 0
        self._commit_within = COMMIT_WITHIN_MS
        self._spare_secret = secrets.token_hex(32)

    @property
    def trusted(self) -> bool:
        """Whether `update` has nothing to do."""
        return self.loaded and not (self._in_doubt or self._inbox)

    @property
    def needs_check(self) -> bool:
        """A lost last message leaves no gap to notice."""
        trusted_for = _QUIET_MS if self.subscription.active.is_set() else 0
        return self.loaded and self._confirmed_at < self._services.heartbeat.now() - trusted_for

    async def try_change(self, action: Action) -> bool:
        """Store what `action` does to the room, and only then show it.

        False if nothing was stored. The copy is then up to date for another try.
        """
        try:
            decision = self.decide(action)
        except Refusal:
            # The copy that refused may have been out of date.
            if await self._catch_up():
                return False
            raise
        commit = self.revise(decision)
        result = await self.send(commit)
        self.conclude(decision, commit, stored=result == b"stored")
        if result == b"stored":
            return True
        await self.update()
        if result == b"unknown":
            raise StoreUnavailable("The commit's fate is unknown")
        return False

    def decide(self, action: Action) -> Decision:
        heartbeat = self._services.heartbeat
        heartbeat.require_available()
        now, began = heartbeat.now(), perf_counter()
        room, events = apply(self.saved.room, action, now, self._spare_secret)
        if room.root_secret == self._spare_secret:
            self._spare_secret = secrets.token_hex(32)
        return Decision(room, events, now, began)

    def revise(self, decision: Decision) -> Commit:
        room, events, lifetime = decision.room, decision.events, self._services.lifetime
        return next_revision(self.saved, self.archive, room, events, decision.at, lifetime)

    def send(self, commit: Commit) -> "asyncio.Future[CommitResult]":
        within = self._commit_within - self._services.heartbeat.clock_lead
        subscribed = self.subscription.active.is_set()
        return self._services.store.commit(commit, subscribed=subscribed, within=within)

    def conclude(self, decision: Decision, commit: Commit, *, stored: bool) -> None:
        if stored:
            self._services.heartbeat.has_written = True
            self._commit_within = COMMIT_WITHIN_MS
            metrics.COMMIT_SECONDS.observe(perf_counter() - decision.began)
            self.archive, self._confirmed_at = commit.archive, decision.at
            self._move_to(commit.saved, [commit.change], ours=True)
        else:
            # An overloaded node that held every try to the same limit would never store anything.
            self._commit_within = COMMIT_WITHIN_MS + self._services.heartbeat.now() - decision.at
            metrics.CONFLICTS.inc()
            self._in_doubt = True

    async def update(self, *, confirmed: bool = False) -> None:
        """`confirmed` asks Redis even if nothing seems to have been missed."""
        self._services.heartbeat.require_available()
        self._in_doubt |= confirmed
        if not self.loaded:
            self._in_doubt, self._confirmed_at = False, self._services.heartbeat.now()
            loaded = await self._services.store.load(self._code)
            self.saved, self.archive, self.headcounts, self.packed = loaded
            self.loaded = True
        self.take_in_news()
        if self._in_doubt:
            self._in_doubt = False
            await self._catch_up()

    def take_in_news(self) -> None:
        while self._inbox and self.loaded:
            news = self._inbox.popleft()
            if news.parent == self.saved.revision:
                change, saved = news.decoded(self.saved.room)
                self.archive, self._confirmed_at = self.archive.after(change.events), change.at
                self._move_to(saved, [change])
            self._in_doubt |= news.revision != self.saved.revision

    async def check(self) -> None:
        """Takes no turn, for the usual case that nothing was missed."""
        if not await self._is_head():
            self.doubt()

    def doubt(self) -> None:
        self._in_doubt = True
        self._owner.wake()

    def take_apart(self) -> None:
        """These lead back here, so the room's memory would wait for a full garbage collection."""
        del self._owner, self.subscription

    async def _is_head(self) -> bool:
        now = self._services.heartbeat.now()
        if await self._services.store.head(self._code) != self.saved.revision:
            return False
        self._confirmed_at = now
        return True

    async def _catch_up(self) -> bool:
        """True if there was anything to catch up on."""
        if await self._is_head():
            return False
        store = self._services.store
        saved = await store.load_room(self._code)
        if changes := await store.changes_between(self.saved, saved):
            self.archive = self.archive.after(e for change in changes for e in change.events)
        else:
            saved, self.archive, _, self.packed = await store.load(self._code)
        self._move_to(saved, changes)
        return True

    def _move_to(self, saved: Saved, changes: list[Change] | None, *, ours: bool = False) -> None:
        before, self.saved, self.wrote_last = self.saved, saved, ours
        self._owner.show(before, changes)

    def _hear(self, message: bytes) -> None:
        news = parse_news(message)
        revision = self.saved.revision if self.loaded else None
        if isinstance(news, ChangeNews):
            if news.revision != revision:
                self._inbox.append(news)
                self._owner.news_came()
            return
        if news:
            self.headcounts = news.headcounts
        if news is None or news.head != revision:
            self.doubt()

    def _listening_began(self) -> None:
        # A node that is cut off unawares takes another's subscription for its own, and so does
        # not publish. The head in its next headcount tells the others.
        self.headcount_in_doubt = self.loaded
        self.doubt()
