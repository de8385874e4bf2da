"""Runs work that would hold up the tables on the event loop, such as verifying a record.

It runs in a thread, and one job at a time, because every busy thread takes interpreter time from
the tables and every job needs memory.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi import HTTPException, Request

from oichokabu.web.limits import address_of

RECORDS_IN_QUEUE = 64
"""The bodies of this many requests take at most 128 MiB."""
REVIEWS_IN_QUEUE = 256
"""This is four times as many, because a page asks for four reviews at a time."""
# A classroom of 48 fits into one address's share, and still leaves places for everyone else.
_SHARE_OF_ONE_ADDRESS = 3 / 4

T = TypeVar("T")


class Queue:
    """Limits how many requests may wait for work, in all and from one address."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._waiting: list[str] = []

    @contextmanager
    def place(self, request: Request) -> Iterator[None]:
        address = address_of(request)
        has_its_share = self._waiting.count(address) >= self._places * _SHARE_OF_ONE_ADDRESS
        if has_its_share or len(self._waiting) >= self._places:
            raise HTTPException(429, "The server is busy. Try again.", {"Retry-After": "2"})
        self._waiting.append(address)
        try:
            yield
        finally:
            self._waiting.remove(address)


class LongWork:
    """Call `run` only while holding a place in one of the queues."""

    def __init__(self) -> None:
        self.records, self.reviews = Queue(RECORDS_IN_QUEUE), Queue(REVIEWS_IN_QUEUE)
        self._one_at_a_time = asyncio.Lock()

    async def run(self, work: Callable[[], T]) -> T:
        async with self._one_at_a_time:
            return await asyncio.to_thread(work)


def long_work_of(request: Request) -> LongWork:
    work: LongWork = request.app.state.long_work
    return work
