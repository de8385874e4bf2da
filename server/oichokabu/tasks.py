"""Background tasks whose failures are logged, and a way to do long work in small slices."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Iterable
from time import monotonic
from typing import Any, TypeVar

log = logging.getLogger(__name__)

_REST_SECONDS = 0.001
_RESTART_SECONDS = 1
_CANCEL_AGAIN_SECONDS = 0.1

T = TypeVar("T")

# The event loop holds its tasks only weakly, so this set keeps them from being collected.
_running: set[asyncio.Task[None]] = set()


def spawn(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    """Runs `work` once, in the background. A failure is logged."""
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_ended)
    return task


def repeat(
    work: Callable[[], Awaitable[None]],
    *,
    every: float,
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> asyncio.Task[None]:
    """Runs `work` until the task is cancelled. A failure is logged, and the work starts again."""

    async def loop() -> None:
        while True:
            began = monotonic()
            try:
                await work()
            except Exception:
                log.exception("Background work failed", extra={"work": work.__qualname__})
                await asyncio.sleep(_RESTART_SECONDS)
            await sleep(max(0, began + every - monotonic()))

    return spawn(loop())


async def stop_tasks(tasks: Iterable[asyncio.Task[None]]) -> None:
    """Cancels the tasks until they have ended. Once is not enough: redis-py sends with `wait_for`,
    which in Python 3.11 loses a cancellation that comes just as the sending ends."""
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=_CANCEL_AGAIN_SECONDS)


async def in_slices(items: Iterable[T], size: int, *, within: float) -> AsyncIterator[list[T]]:
    """Yields the items a few at a time, and lets other work run in between. After `within` seconds
    it stops sleeping between slices, so that a busy node still finishes."""
    waiting, hurry_from = list(items), monotonic() + within
    for start in range(0, len(waiting), size):
        if start:
            await asyncio.sleep(_REST_SECONDS if monotonic() < hurry_from else 0)
        yield waiting[start : start + size]


def _ended(task: asyncio.Task[None]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        log.error("Background work failed", exc_info=error)
