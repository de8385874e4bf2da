"""Work that is too long for tables to wait behind, such as verifying a record.

It runs in a thread, one piece at a time: the tables must share the interpreter with every busy
thread, and each piece needs memory.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from fastapi import HTTPException, Request

from oichokabu.web.limits import address_of

RECORDS_IN_LINE = 64
"""Their bodies take at most 128 MiB."""
REVIEWS_IN_LINE = 256
"""A page asks for four at a time."""
# A classroom of 48 fits into one address's share, and still leaves places for everyone else.
_SHARE_OF_ONE_ADDRESS = 3 / 4

T = TypeVar("T")


class Line:
    """A bounded queue."""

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
    """Take a place in a line, then `run`."""

    def __init__(self) -> None:
        self.records, self.reviews = Line(RECORDS_IN_LINE), Line(REVIEWS_IN_LINE)
        self._one_at_a_time = asyncio.Lock()

    async def run(self, work: Callable[[], T]) -> T:
        async with self._one_at_a_time:
            return await asyncio.to_thread(work)


def long_work_of(request: Request) -> LongWork:
    work: LongWork = request.app.state.long_work
    return work
