import time
from contextlib import asynccontextmanager

import pytest

from bench.chaos.proxy import ANY_COMMIT, Proxy
from oichokabu.room.archive import Archive
from oichokabu.room.state import new_room
from oichokabu.store.commits import DAY_MS, first_revision, next_revision
from oichokabu.store.connection import connect
from oichokabu.store.format import RECENT_CHANGES, RoomUnreadable
from oichokabu.store.keys import new_codes, room_key
from oichokabu.store.pipeline import Pipeline
from oichokabu.store.rooms import RoomStore
from oichokabu.wire.settings import Settings


def now():
    return int(time.time() * 1000)


@asynccontextmanager
async def opened(url):
    pipeline = Pipeline(await connect(url))
    yield RoomStore(pipeline)
    await pipeline.close()
    await pipeline.backend.close()


@pytest.fixture
async def store(redis_server):
    async with opened(redis_server.url) as store:
        yield store


@pytest.fixture
async def root(store):
    saved = first_revision(new_room(*new_codes(), Settings(), "host", "00", now()), now(), DAY_MS)
    assert await store.create(saved)
    return saved


def child_of(parent, age=-60_000):
    """Dated ahead by default, so that a slow machine does not make it too old."""
    return next_revision(parent, Archive(), parent.room, [], now() - age, DAY_MS)


async def grow(store, saved, commits):
    for _ in range(commits):
        commit = child_of(saved)
        assert await store.commit(commit, subscribed=False) == "stored"
        saved = commit.saved
    return saved


@pytest.mark.parametrize(
    ("since", "answer"),
    [(0, "stored"), (RECENT_CHANGES - 1, "stored"), (RECENT_CHANGES, "unknown")],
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

    assert await store.commit(child_of(root), subscribed=False) == "refused"
    assert await store.head(root.room.code) == winner.revision


async def test_a_parent_with_the_heads_number_but_another_id_is_refused(store, root):
    lost = child_of(root).saved
    head = await grow(store, root, 1)

    assert await store.commit(child_of(lost), subscribed=False) == "refused"
    assert await store.changes_between(lost, await grow(store, head, 1)) is None


async def test_a_commit_that_was_held_up_for_seconds_is_refused(store, root):
    assert await store.commit(child_of(root, age=3000), subscribed=False) == "refused"


async def test_creating_a_room_twice_is_harmless_and_a_taken_code_is_refused(store, root):
    assert await store.create(root)
    assert not await store.create(first_revision(root.room, now(), DAY_MS))


async def test_a_damaged_crowd_is_that_rooms_trouble_and_no_outage(redis_server, store, root):
    redis_server.client.hset(room_key(root.room.code), "crowd", "[1")

    with pytest.raises(RoomUnreadable):
        await store.count_crowd(root.room.code, "node", 1, [])
    assert store.pipeline.failures == 0
