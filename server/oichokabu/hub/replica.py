"""This node's copy of one room, and the only way that it changes.

No call may begin while another is waiting for Redis, except `is_head`.
"""

import secrets
from collections.abc import Callable
from time import perf_counter
from typing import TypeAlias

from oichokabu.hub import metrics
from oichokabu.hub.services import Services
from oichokabu.room.apply import Action, apply
from oichokabu.room.state import Millis
from oichokabu.store.commits import next_revision
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import Change, Saved
from oichokabu.store.news import ChangeNews
from oichokabu.store.rooms import COMMIT_WITHIN_MS, Loaded
from oichokabu.store.subscriptions import Subscription
from oichokabu.wire.errors import Refusal

Listener: TypeAlias = Callable[["Replica", Saved, list[Change] | None], None]
"""Told the earlier revision and the changes since, or None where they cannot be had."""

_TIMER_DELAY_MS = 100


class Replica:
    def __init__(
        self, services: Services, subscription: Subscription, loaded: Loaded, on_change: Listener
    ) -> None:
        self.saved, self.archive = loaded.saved, loaded.archive
        self.confirmed_at = services.heartbeat.now()
        self.wrote_last = False
        self._commit_within = COMMIT_WITHIN_MS
        self._spare_secret = secrets.token_hex(32)
        self._services = services
        self._subscription = subscription
        self._on_change = on_change

    @property
    def timer_delay(self) -> Millis:
        """The node that wrote last gets a head start on timers, which spares the others a race."""
        return 0 if self.wrote_last else _TIMER_DELAY_MS

    @property
    def deadline(self) -> Millis | None:
        """When this node should fire the room's next timer."""
        deadline = self.saved.room.deadline
        return deadline and deadline + self.timer_delay

    async def try_change(self, action: Action) -> bool:
        """Store what `action` does to the room, and only then show it.

        False if nothing was stored. The copy is then up to date for another try.
        """
        store, heartbeat, lifetime = (
            self._services.store,
            self._services.heartbeat,
            self._services.lifetime,
        )
        heartbeat.require_available()
        now, began = heartbeat.now(), perf_counter()
        try:
            room, events = apply(self.saved.room, action, now, self._spare_secret)
        except Refusal:
            # The copy that refused may have been out of date.
            if await self.sync():
                return False
            raise
        if room.root_secret == self._spare_secret:
            self._spare_secret = secrets.token_hex(32)
        commit = next_revision(self.saved, self.archive, room, events, now, lifetime)
        subscribed = self._subscription.active.is_set()
        result = await store.commit(commit, subscribed=subscribed, within=self._commit_within)
        if result == b"stored":
            self._commit_within = COMMIT_WITHIN_MS
            metrics.COMMIT_SECONDS.observe(perf_counter() - began)
            self.archive, self.confirmed_at = commit.archive, now
            self._move_to(commit.saved, [commit.change], ours=True)
            return True
        # An overloaded node that held every try to the same limit would never store anything.
        self._commit_within = COMMIT_WITHIN_MS + heartbeat.now() - now
        metrics.CONFLICTS.inc()
        await self.sync()
        if result == b"unknown":
            raise StoreUnavailable("The commit's fate is unknown")
        return False

    def hear(self, news: ChangeNews) -> bool:
        """False if the news does not follow on from this copy, which should then `sync`."""
        if news.parent == self.saved.revision:
            change, saved = news.decoded()
            self.archive, self.confirmed_at = self.archive.after(change.events), change.at
            self._move_to(saved, [change])
        return news.revision == self.saved.revision

    async def is_head(self) -> bool:
        now = self._services.heartbeat.now()
        if await self._services.store.head(self.saved.room.code) != self.saved.revision:
            return False
        self.confirmed_at = now
        return True

    async def sync(self) -> bool:
        """Catch up with Redis. True if there was anything to catch up on."""
        if await self.is_head():
            return False
        loaded = await self._services.store.load(self.saved.room.code)
        changes = await self._services.store.changes_between(self.saved, loaded.saved)
        self.archive = loaded.archive
        self._move_to(loaded.saved, changes)
        return True

    def _move_to(self, saved: Saved, changes: list[Change] | None, *, ours: bool = False) -> None:
        before, self.saved, self.wrote_last = self.saved, saved, ours
        self._on_change(self, before, changes)
