"""Feedback in Redis, under one Cluster hash tag. docs/feedback.md describes the keys."""

import hashlib
import secrets
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.resources import files
from operator import itemgetter
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError, json

from oichokabu.feedback.entries import Comment, Page, Rating, Report, Summary, Thread
from oichokabu.feedback.text import Refused
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.pipeline import Argument, Pipeline, Script

FORMAT = 1
PAGE_SIZE = 10
SCAN_SIZE = 200
"""Long lists are read in pieces, because no table can move while Redis runs a script."""
VISIT_MS = 30 * 60 * 1000
"""A browser that comes back within this time is still on the same visit."""

PREFIX = "oichokabu:{feedback}:"
_KEYS = ("totals", "visitors", "ratings", "comments", "threads", "replies", "reports")
_SCRIPT = Script((files("oichokabu.feedback") / "store.lua").read_text("utf-8"))

T = TypeVar("T")


class Caps(NamedTuple):
    """Past a cap the oldest entry goes, except that a full thread takes no more replies."""

    visitors: int = 50_000
    ratings: int = 50_000
    comments: int = 5000
    replies_per_thread: int = 50
    reports: int = 2000


class FeedbackUnreadable(Exception):
    """The stored feedback is damaged, or in a newer release's format. It is left as it is."""


class FeedbackStore:
    def __init__(self, pipeline: Pipeline, caps: Caps | None = None) -> None:
        self._pipeline = pipeline
        self._caps = caps or Caps()

    async def summary(self) -> Summary:
        return _summary(await self._run("summary"))

    async def view(self, browser: str) -> Summary:
        visitor = _digest("view", browser)
        return _summary(await self._run("view", visitor, VISIT_MS, self._caps.visitors))

    async def rate(self, browser: str, stars: int) -> Summary:
        return _summary(await self._run("rate", _digest(browser), stars, self._caps.ratings))

    async def ratings(self) -> list[Rating]:
        return [Rating(*divmod(score, 10)) for _, score in await self._newest_first("ratings")]

    async def comment(self, browser: str, name: str, text: str, reply_to: int | None) -> Comment:
        """Sent again within ten minutes, the same comment from the same browser is stored once."""
        fields = json.encode({"reply_to": reply_to, "name": name, "text": text})
        caps = self._caps.replies_per_thread, self._caps.comments
        receipt = _digest(browser, fields)
        stored = await self._run("comment", fields, reply_to or "", *caps, receipt=receipt)
        if stored in (b"comment_gone", b"thread_full"):
            raise Refused(stored.decode(), "reply_to")
        return json.decode(stored, type=Comment)

    async def page(self, before: int | None = None) -> Page:
        stored, following = await self._run("page", "+inf" if before is None else before, PAGE_SIZE)
        threads = [
            Thread(comment, sorted(_readable(replies, Comment), key=lambda reply: reply.id))
            for first, *replies in stored
            for comment in _readable([first], Comment)
        ]
        return Page(threads, int(following) if following else None)

    async def comments(self) -> list[Comment]:
        """Every comment, each followed by its replies."""
        pages = [await self.page()]
        while pages[-1].next:
            pages.append(await self.page(pages[-1].next))
        threads = [thread for page in pages for thread in page.threads]
        return [comment for thread in threads for comment in (thread.comment, *thread.replies)]

    async def report(self, browser: str, version: str, browser_kind: str, text: str) -> int:
        fields = json.encode({"version": version, "browser_kind": browser_kind, "text": text})
        receipt = _digest(browser, fields)
        return int(await self._run("report", fields, self._caps.reports, receipt=receipt))

    async def reports(self) -> list[Report]:
        return list(_readable((entry for entry, _ in await self._newest_first("reports")), Report))

    async def delete(self, entry_id: int) -> int:
        """Removes a report, a reply, or a comment with its replies, and counts what went."""
        return int(await self._run("delete", entry_id, receipt=secrets.token_hex(16)))

    async def _newest_first(self, name: str) -> list[tuple[bytes, int]]:
        """The members of a sorted set, with their scores."""
        scores: dict[bytes, int] = {}
        cursor = 0
        while True:
            following, piece = await self._run("scan", name, cursor, SCAN_SIZE)
            scores.update(zip(piece[::2], map(int, map(float, piece[1::2])), strict=True))
            if not (cursor := int(following)):
                return sorted(scores.items(), key=itemgetter(1), reverse=True)

    async def _run(self, operation: str, *arguments: Argument, receipt: str = "") -> Any:
        keys = tuple(PREFIX + name for name in (*_KEYS, f"receipt:{receipt}"))
        with suppress(RoomUnreadable):  # The pipeline's name for any key of the wrong type.
            reply = await self._pipeline.run(_SCRIPT, keys, FORMAT, operation, *arguments)
            if reply is not None:
                return reply
        raise FeedbackUnreadable("The stored feedback is damaged, or from a newer release.")


def _digest(*parts: str | bytes) -> str:
    return hashlib.sha256(json.encode(parts)).hexdigest()[:32]


def _summary(counts: list[bytes | int | None]) -> Summary:
    comments, views, *stars = (int(count or 0) for count in counts)
    return Summary(views, sum(stars), stars, comments)


def _readable(entries: Iterable[bytes | None], shape: type[T]) -> Iterator[T]:
    """One damaged entry must not hide the others."""
    for entry in entries:
        with suppress(DecodeError, UnicodeDecodeError):
            yield json.decode(entry or b"", type=shape)
