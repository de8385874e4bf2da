"""Keeps Python's garbage collector from stopping every table.

A full collection goes through all that the sockets hold, so a busy node runs none. That is safe as
long as rooms and sockets leave no reference cycles behind, which a test checks.
"""

import asyncio
import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from oichokabu.tasks import repeat

_NEVER = 2**31 - 1
_YOUNG_OBJECTS = 5000
_YOUNG_SOCKET_SECONDS = 3000
_FULL_EVERY_SECONDS = 600
_FULL_UP_TO_SOCKETS = 300


@contextmanager
def short_collections(sockets: Callable[[], int]) -> Iterator[None]:
    last_full = monotonic()

    async def collect() -> None:
        nonlocal last_full
        # A pause grows with the sockets that have been busy, so a node with few can wait longer.
        await asyncio.sleep(_YOUNG_SOCKET_SECONDS / max(sockets(), 1000))
        if monotonic() > last_full + _FULL_EVERY_SECONDS and sockets() <= _FULL_UP_TO_SOCKETS:
            last_full = monotonic()
            gc.collect()
        else:
            # Moves free as much as they make, so young objects pile up without ever reaching the
            # threshold.
            gc.collect(1)

    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS, 0, _NEVER)
    task = repeat(collect, every=0)
    try:
        yield
    finally:
        task.cancel()
