"""Keeps a room's replica current: from its channel where it can, and from Redis when in doubt."""

from collections import deque
from collections.abc import Callable

from oichokabu.hub.headcount import Headcount
from oichokabu.hub.replica import Listener, Replica
from oichokabu.hub.services import Services
from oichokabu.store.format import RECENT_CHANGES
from oichokabu.store.news import ChangeNews, parse_news
from oichokabu.store.subscriptions import Subscription

_QUIET_MS = 5000


class Feed:
    """News waits until the owner calls `take_in_news` or `current`. `on_news` says that some has
    come, and `wake` that only `current` can help."""

    def __init__(
        self,
        services: Services,
        code: str,
        headcount: Headcount,
        on_change: Listener,
        on_news: Callable[[], None],
        wake: Callable[[], None],
    ) -> None:
        self.replica: Replica | None = None
        self.subscription = Subscription(code, self._hear, self._listening_began)
        self._services = services
        self._headcount = headcount
        self._on_change = on_change
        self._on_news = on_news
        self._wake = wake
        self._inbox: deque[ChangeNews] = deque(maxlen=RECENT_CHANGES)
        self._in_doubt = False

    @property
    def needs_check(self) -> bool:
        """A lost last message leaves no gap to notice."""
        trusted_for = _QUIET_MS if self.subscription.active.is_set() else 0
        stale_before = self._services.heartbeat.now() - trusted_for
        return self.replica is not None and self.replica.confirmed_at < stale_before

    @property
    def trusted(self) -> Replica | None:
        """What `current` would give at once."""
        return None if self._in_doubt or self._inbox else self.replica

    async def check(self) -> None:
        """Takes no turn, for the usual case that nothing was missed."""
        if self.replica and not await self.replica.is_head():
            self.doubt()

    def doubt(self) -> None:
        self._in_doubt = True
        self._wake()

    async def current(self, *, confirmed: bool = False) -> Replica:
        """`confirmed` asks Redis even if nothing seems to have been missed."""
        self._services.heartbeat.require_available()
        self._in_doubt |= confirmed
        if self.replica is None:
            self._in_doubt = False
            loaded = await self._services.store.load(self.subscription.code)
            self.replica = Replica(self._services, self.subscription, loaded, self._on_change)
            self._headcount.hear(loaded.crowd)
        self.take_in_news()
        if self._in_doubt:
            self._in_doubt = False
            await self.replica.sync()
        return self.replica

    def take_in_news(self) -> None:
        while self._inbox and self.replica:
            self._in_doubt |= not self.replica.hear(self._inbox.popleft())

    def _hear(self, message: bytes) -> None:
        news = parse_news(message)
        revision = self.replica.saved.revision if self.replica else None
        if isinstance(news, ChangeNews):
            if news.revision != revision:
                self._inbox.append(news)
                self._on_news()
            return
        if news:
            self._headcount.hear(news.crowd)
        if news is None or news.head != revision:
            self.doubt()

    def _listening_began(self) -> None:
        # A node that is cut off unawares takes another's subscription for its own, and so does
        # not publish. The head in its next report tells the others.
        self._headcount.in_doubt = self.replica is not None
        self.doubt()
