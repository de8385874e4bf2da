import asyncio
from contextlib import suppress

from oichokabu.tasks import repeat, spawn, stop_tasks
from tests.support.waiting import eventually


async def test_background_work_that_dies_is_logged_and_started_again(caplog):
    runs = []

    async def fragile():
        runs.append("run")
        if len(runs) == 1:
            raise KeyError("first")

    task = repeat(fragile, every=0.01)
    await eventually(lambda: len(runs) >= 3)
    task.cancel()

    (record,) = caplog.records
    assert (record.levelname, record.exc_info[0]) == ("ERROR", KeyError)
    assert record.work.endswith("fragile")


async def test_work_that_nobody_awaits_is_logged_when_it_fails(caplog):
    async def fragile():
        raise KeyError("once")

    await asyncio.wait([spawn(fragile())])

    assert [record.exc_info[0] for record in caplog.records] == [KeyError]


async def test_work_is_stopped_even_if_it_loses_a_cancellation():
    started, never = asyncio.Event(), asyncio.Event()

    async def deaf_at_first():
        started.set()
        with suppress(asyncio.CancelledError):
            await never.wait()
        await never.wait()

    task = spawn(deaf_at_first())
    await started.wait()

    await stop_tasks([task])

    assert task.cancelled()
