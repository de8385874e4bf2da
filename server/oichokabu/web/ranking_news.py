"""Sends entrants their contest's ranking over their table's socket, so that none has to poll."""

from contextlib import suppress
from dataclasses import dataclass

from oichokabu.contests.rankings import Ranked, Rankings
from oichokabu.contests.store import ContestStore
from oichokabu.hub.viewer import Connection, encode_frame
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.rooms import RoomMissing
from oichokabu.tasks import in_slices
from oichokabu.wire.contests import EntryId, Ranking

LOOK_EVERY_SECONDS = 0.8
_LEADERS = 5


@dataclass(slots=True)
class _Follower:
    connection: Connection
    contest: str
    entry: EntryId
    last_sent: Ranking | None = None


class RankingNews:
    def __init__(self, store: ContestStore, rankings: Rankings) -> None:
        self._store, self._rankings = store, rankings
        self._followers: dict[Connection, _Follower] = {}

    def follow(self, connection: Connection, contest: str, entry: EntryId) -> None:
        self._followers[connection] = _Follower(connection, contest, entry)

    def forget(self, connection: Connection) -> None:
        self._followers.pop(connection, None)

    async def look(self) -> None:
        by_contest: dict[str, list[_Follower]] = {}
        for follower in self._followers.values():
            by_contest.setdefault(follower.contest, []).append(follower)
        for code, followers in by_contest.items():
            # If a ranking cannot be read, its tables play on without it.
            with suppress(StoreUnavailable, RoomMissing, RoomUnreadable):
                await _send_changes(
                    followers, await self._rankings.of(await self._store.load(code))
                )


async def _send_changes(followers: list[_Follower], ranked: Ranked) -> None:
    top = ranked.top(_LEADERS)
    async for some in in_slices(followers, 25, within=0.3):
        for follower in some:
            you = ranked.rows.get(follower.entry)
            place = ranked.place_of(you) if you else None
            news = Ranking(ranked.closed, len(ranked.rows), top, you, place)
            if news != follower.last_sent:
                follower.last_sent = news
                follower.connection.send_frame(encode_frame(news))
