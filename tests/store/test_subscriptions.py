from oichokabu.store.connection import connect
from oichokabu.store.subscriptions import Subscription, Subscriptions
from tests.support.processes import RedisServer
from tests.support.waiting import eventually


async def test_a_line_that_falls_silent_is_given_up_and_its_rooms_are_told_of_the_gap(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("oichokabu.store.subscriptions.TIMEOUT_SECONDS", 0.3)
    starts = []
    subscription = Subscription("ABCD2345", print, lambda: starts.append("start"))
    with RedisServer(tmp_path) as redis:
        subscriptions = Subscriptions(backend := await connect(redis.url))
        subscriptions.add(subscription)
        await eventually(subscription.active.is_set)

        redis.freeze()
        try:
            await eventually(lambda: not subscription.active.is_set())
        finally:
            redis.thaw()

        await eventually(lambda: len(starts) >= 2 and subscription.active.is_set())
        await subscriptions.close()
        await backend.close()
