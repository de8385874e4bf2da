import asyncio
import time

import pytest
from msgspec.structs import replace

from bench.chaos.proxy import ANY_COMMIT, Proxy
from oichokabu.room.archive import Archive
from oichokabu.room.state import new_room
from oichokabu.store.commits import DAY_MS, first_revision, next_revision
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RECENT_CHANGES, RoomUnreadable, parse_news
from oichokabu.store.keys import new_codes, room_key, shard_of, timers_key
from oichokabu.store.rooms import opened
from oichokabu.wire.events import Said
from oichokabu.wire.settings import Settings
from tests.support.processes import RedisServer


def now():
    return int(time.time() * 1000)


@pytest.fixture
def redis_server(tmp_path):
    """Each test's own, as some fill or damage it."""
    with RedisServer(tmp_path) as running:
        yield running


@pytest.fixture
async def store(redis_server):
    async with opened(redis_server.url) as store:
        yield store


@pytest.fixture
async def root(store):
    return await created(store)


async def created(store):
    saved = first_revision(new_room(*new_codes(), Settings(), "host", "00", now()), now(), DAY_MS)
    assert await store.create(saved, now())
    return saved


def child_of(parent, age=-60_000):
    """Dated ahead by default, so that a slow machine does not make it too old."""
    return next_revision(parent, Archive(), parent.room, [], now() - age, DAY_MS)


async def grow(store, saved, commits):
    for _ in range(commits):
        commit = child_of(saved)
        assert await store.commit(commit, subscribed=False) == b"stored"
        saved = commit.saved
    return saved


@pytest.mark.parametrize(
    ("since", "answer"),
    [(0, b"stored"), (RECENT_CHANGES - 1, b"stored"), (RECENT_CHANGES, b"unknown")],
)
async def test_a_commit_sent_twice_is_stored_once_and_never_told_that_it_was_refused(
    store, root, since, answer
):
    commit = child_of(root)
    await store.commit(commit, subscribed=False)
    head = await grow(store, commit.saved, since)

    assert await store.commit(commit, subscribed=False) == answer
    assert await store.head(root.room.code) == head.revision


async def test_a_commit_whose_reply_is_lost_is_sent_again(redis_server, root):
    async with Proxy(redis_server.port) as proxy, opened(proxy.url) as store:
        parent = await grow(store, root, 1)
        dropped = proxy.drop_reply(ANY_COMMIT)
        head = await grow(store, parent, 1)

        await dropped.wait()
        assert (await store.load(root.room.code)).saved == head


async def test_of_two_children_of_one_revision_only_the_first_is_stored(store, root):
    winner = await grow(store, root, 1)

    assert await store.commit(child_of(root), subscribed=False) == b"refused"
    assert await store.head(root.room.code) == winner.revision


async def test_a_parent_with_the_heads_number_but_another_id_is_refused(store, root):
    lost = child_of(root).saved
    head = await grow(store, root, 1)

    assert await store.commit(child_of(lost), subscribed=False) == b"refused"
    assert await store.changes_between(lost, await grow(store, head, 1)) is None


async def test_a_commit_that_was_held_up_for_seconds_is_refused(store, root):
    assert await store.commit(child_of(root, age=3000), subscribed=False) == b"refused"


async def test_creating_a_room_twice_is_harmless_and_a_taken_code_is_refused(store, root):
    assert await store.create(root, now())
    assert not await store.create(first_revision(root.room, now(), DAY_MS), now())


async def test_a_damaged_headcount_is_that_rooms_trouble_and_no_outage(redis_server, store, root):
    redis_server.client.hset(room_key(root.room.code), "spectators", "[1")

    with pytest.raises(RoomUnreadable):
        await store.count_spectators(root.room.code, "node", 1, [])
    assert store.pipeline.failures == 0


def with_timer(parent, due):
    room = replace(parent.room, timers={"host": due} if due else {})
    return next_revision(parent, Archive(), room, [], now() + 60_000, DAY_MS)


async def test_the_index_follows_the_deadline(redis_server, store, root):
    code, later, saved = root.room.code, now() + 600_000, root
    for due in (later, later + 2000, later + 1000, None):
        commit = with_timer(saved, due)
        assert await store.commit(commit, subscribed=False) == b"stored"
        assert redis_server.client.zscore(timers_key(shard_of(code)), code) == due
        saved = commit.saved


async def test_commits_sent_together_share_script_calls_and_each_gets_its_own_answer(
    redis_server, store
):
    roots = await asyncio.gather(*(created(store) for _ in range(600)))
    await grow(store, await created(store), 1)
    said = [Said("person", None, "Name", "Hello")]
    # Chat adds fields, so the commits differ in their number of arguments.
    commits = [
        next_revision(root, Archive(), root.room, said * (n % 2), now() + late, DAY_MS)
        for n, root in enumerate(roots)
        for late in [-3000 if n % 3 == 0 else 60_000]
    ]
    redis_server.client.config_resetstat()

    answers = await asyncio.gather(*[store.commit(c, subscribed=False) for c in commits])

    assert redis_server.client.info("commandstats")["cmdstat_evalsha"]["calls"] == 2
    for n, (root, commit, answer) in enumerate(zip(roots, commits, answers, strict=True)):
        loaded = await store.load(root.room.code)
        expected = (b"stored", commit.saved, n % 2) if n % 3 else (b"refused", root, 0)
        assert (answer, loaded.saved, len(loaded.archive.chat)) == expected


@pytest.mark.parametrize("key_of", [room_key, lambda code: timers_key(shard_of(code))])
async def test_a_key_of_the_wrong_type_fails_no_other_commit_and_hides_no_other_timer(
    redis_server, store, root, key_of
):
    while shard_of((sound := await created(store)).room.code) == shard_of(root.room.code):
        pass
    redis_server.client.set(key_of(root.room.code), "text")

    first, second = [store.commit(with_timer(s, 1), subscribed=False) for s in (root, sound)]

    with pytest.raises(RoomUnreadable):
        await first
    assert await second == b"stored"
    assert await store.due(*store.timer_indexes, by=1, limit_each=10) == [sound.room.code]
    assert store.pipeline.failures == 0


async def test_a_caller_that_gives_up_takes_no_answer_from_the_others(store, root):
    other = await created(store)
    abandoned, awaited = [store.commit(child_of(s), subscribed=False) for s in (root, other)]

    abandoned.cancel()

    assert await awaited == b"stored"


async def test_a_full_redis_stores_none_of_the_commits_sent_together(redis_server, store, root):
    roots = [root, await created(store)]
    redis_server.client.config_set("maxmemory", 1)

    for answer in [store.commit(child_of(s), subscribed=False) for s in roots]:
        with pytest.raises(StoreUnavailable):
            await answer

    assert [await store.head(s.room.code) for s in roots] == [s.revision for s in roots]


async def test_news_that_cannot_be_published_fails_no_commit(redis_server, store, root):
    roots = [root, await created(store)]
    redis_server.client.execute_command("ACL SETUSER default -publish -pubsub")

    answers = [store.commit(child_of(s), subscribed=False) for s in roots]

    assert await asyncio.gather(*answers) == [b"stored", b"stored"]


async def test_timers_that_cannot_be_read_are_not_taken_for_none(redis_server, store):
    redis_server.client.execute_command("ACL SETUSER default -zrangebyscore")

    with pytest.raises(StoreUnavailable):
        await store.due(*store.timer_indexes, by=1, limit_each=10)


async def test_of_commits_sent_together_only_those_with_another_listener_are_published(
    redis_server, store
):
    _, heard_here, heard_elsewhere, last = roots = [await created(store) for _ in range(4)]
    channels = [room_key(saved.room.code) for saved in (heard_here, heard_elsewhere, last)]
    with redis_server.client.pubsub() as listener:
        listener.subscribe(*channels)
        assert [listener.get_message(timeout=20)["type"] for _ in channels] == ["subscribe"] * 3
        redis_server.client.config_resetstat()

        await asyncio.gather(
            *[store.commit(child_of(s), subscribed=s is heard_here) for s in roots]
        )

        news = [listener.get_message(timeout=20)["data"] for _ in range(2)]
    assert [parse_news(each).parent for each in news] == [heard_elsewhere.revision, last.revision]
    assert redis_server.client.info("commandstats")["cmdstat_publish"]["calls"] == 2
