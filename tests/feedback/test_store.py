import asyncio
from contextlib import asynccontextmanager

import pytest

from oichokabu.feedback.store import (
    PAGE_SIZE,
    PREFIX,
    SCAN_SIZE,
    VISIT_MS,
    Caps,
    FeedbackStore,
    FeedbackUnreadable,
)
from oichokabu.feedback.text import Refused
from oichokabu.store.connection import connect
from oichokabu.store.pipeline import Pipeline
from tests.support.processes import RedisServer, free_port
from tests.support.waiting import wait_until


class Stammering(Pipeline):
    """Sends everything twice, as the pipeline does when a reply is lost."""

    def run(self, *call):
        super().run(*call)
        return super().run(*call)


@asynccontextmanager
async def store_at(url):
    backend = await connect(url)
    caps = Caps(visitors=3, ratings=3, comments=5, replies_per_thread=2, reports=2)
    yield FeedbackStore(Stammering(backend), caps)
    await backend.close()


@pytest.fixture
async def store(redis):
    async with store_at(redis.url) as opened:
        yield opened


async def texts(store):
    return [comment.text for comment in await store.comments()]


async def test_a_browser_counts_again_only_after_its_visit_has_lapsed(store, redis):
    assert [(await store.view(browser)).views for browser in "aab"] == [1, 1, 2]
    for visitor in redis.client.zrange(PREFIX + "visitors", 0, -1):
        redis.client.zincrby(PREFIX + "visitors", -VISIT_MS, visitor)
    assert (await store.view("a")).views == 3


async def test_a_browser_has_one_rating_even_when_its_changes_race(store):
    await asyncio.gather(*(store.rate("a", stars) for stars in (1, 2, 3)))
    await store.rate("a", 5)
    summary = await store.rate("b", 2)
    assert (summary.ratings, summary.stars, summary.average) == (2, [0, 1, 0, 0, 1], 3.5)
    assert sorted(rating.stars for rating in await store.ratings()) == [2, 5]


async def test_nothing_grows_past_its_cap(store, redis):
    for number in map(str, range(8)):
        await store.view(number)
        await store.rate(number, 4)
        await store.comment(number, "", number, None)
        await store.report(number, "1.0.0", "Safari 17", number)
    summary = await store.summary()
    assert (summary.views, summary.ratings, summary.comments) == (8, 3, 5)
    assert await texts(store) == list("76543")
    assert [report.text for report in await store.reports()] == ["7", "6"]
    sizes = [redis.client.zcard(PREFIX + key) for key in ("visitors", "ratings", "threads")]
    assert sizes == [3, 3, 5]
    assert all(redis.client.ttl(key) > 0 for key in redis.client.keys(PREFIX + "receipt:*"))


async def test_a_reply_does_not_push_out_the_comment_that_it_answers(store):
    oldest, *_ = [await store.comment("a", "", text, None) for text in "12345"]
    await store.comment("a", "", "reply", oldest.id)
    assert await texts(store) == ["5", "4", "3", "1", "reply"]


async def test_a_full_thread_refuses_replies_and_is_deleted_whole(store, redis):
    first = await store.comment("a", "", "first", None)
    reply, _ = [await store.comment(browser, "", "me too", first.id) for browser in "bc"]
    with pytest.raises(Refused, match="no more replies"):
        await store.comment("d", "", "me too", first.id)
    assert [await store.delete(entry.id) for entry in (reply, first, first)] == [1, 2, 0]
    assert not redis.client.exists(*(PREFIX + key for key in ("comments", "threads", "replies")))


async def test_long_lists_come_whole_and_newest_first_in_small_pieces(redis):
    class Counting(Pipeline):
        largest = 0

        async def run(self, *call):
            reply = await super().run(*call)
            self.largest = max(self.largest, repr(reply).count("entry"))
            return reply

    many, backend = 5 * SCAN_SIZE, await connect(redis.url)
    store, newest_first = FeedbackStore(pipeline := Counting(backend)), range(many)[::-1]
    redis.client.zadd(PREFIX + "ratings", {f"entry {n}": n * 10 + 3 for n in range(many)})
    await asyncio.gather(*(store.report("a", "1", "", f"entry {n}") for n in range(many)))
    await asyncio.gather(*(store.comment("a", "", f"entry {n}", None) for n in range(many)))

    assert await texts(store) == [f"entry {n}" for n in newest_first]
    assert pipeline.largest == PAGE_SIZE
    assert [report.id - 1 for report in await store.reports()] == [*newest_first]
    assert [rating.at for rating in await store.ratings()] == [*newest_first]
    assert pipeline.largest < 2 * SCAN_SIZE
    await backend.close()


async def test_a_newer_format_is_left_alone(store, redis):
    redis.client.hset(PREFIX + "totals", "format", 2)
    with pytest.raises(FeedbackUnreadable):
        await store.comment("a", "", "hello", None)
    assert redis.client.keys(PREFIX + "*") == [(PREFIX + "totals").encode()]


async def test_a_damaged_comment_does_not_hide_the_others(store, redis):
    damaged, _ = [await store.comment("a", "", text, None) for text in ("one", "two")]
    redis.client.hset(PREFIX + "comments", damaged.id, b"\xff")
    assert await texts(store) == ["two"]


@pytest.mark.slow
async def test_it_works_on_a_cluster(tmp_path):
    options = "--cluster-enabled", "yes", "--cluster-port", str(free_port())
    with RedisServer(tmp_path, *options, "--cluster-announce-ip", "127.0.0.1") as node:
        node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        wait_until(lambda: node.client.cluster("INFO")["cluster_state"] == "ok")
        async with store_at(node.url) as store:
            comment = await store.comment("a", "", "hello", None)
            assert (await store.rate("a", 5)).comments == 1
            assert await store.delete(comment.id) == 1
