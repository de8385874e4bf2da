"""The routes for views, ratings, comments and bug reports. No route reads a report back."""

from contextlib import AbstractAsyncContextManager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.responses import JSONResponse
from msgspec import Struct
from pydantic import Field

from oichokabu.config import Config
from oichokabu.feedback.browsers import browser_kind
from oichokabu.feedback.entries import Comment, Page, Summary
from oichokabu.feedback.store import PREFIX, FeedbackStore, FeedbackUnreadable
from oichokabu.feedback.text import Refused, clean_comment, clean_nickname, clean_report
from oichokabu.feedback.words import WordList
from oichokabu.hub.space import FEEDBACK, ServerFull
from oichokabu.version import VERSION
from oichokabu.web.bodies import JsonRoute, answer, json_content
from oichokabu.web.limits import Rate, limits_of, spend, too_many
from oichokabu.web.lookup import hub_of
from oichokabu.wire.requests import Incoming

REQUESTS_PER_ADDRESS = Rate(2000, 10)
RATINGS_PER_ADDRESS = Rate(400, 1 / 10)
TEXTS_PER_ADDRESS = Rate(250, 1 / 30)
TEXTS_PER_BROWSER = Rate(10, 1 / 30)
"""Keeps one person from using up the limit of an address that many share, as in a classroom."""

_LARGEST_ID = 2**53

router = APIRouter(prefix="/api/feedback", route_class=JsonRoute)


class Visit(Incoming, extra="forbid"):
    """`browser` is a random id that the browser makes up and keeps to itself."""

    browser: Annotated[str, Field(pattern="^[A-Za-z0-9_-]{16,64}$")]


class NewRating(Visit):
    stars: Annotated[int, Field(ge=1, le=5)]


class NewComment(Visit):
    text: str
    name: str = ""
    reply_to: Annotated[int, Field(ge=1, le=_LARGEST_ID)] | None = None


class NewReport(Visit):
    text: str


class Receipt(Struct):
    id: int


def install_feedback(app: FastAPI, config: Config) -> None:
    if config.no_feedback:
        return
    app.state.blocked_words = WordList.load(config.blocked_words)
    app.add_exception_handler(Refused, _explain)
    app.add_exception_handler(FeedbackUnreadable, _explain)
    app.include_router(router)


@router.get("", responses={200: json_content(Summary)})
async def count_feedback(request: Request) -> Response:
    """The counters of views, ratings and comments."""
    return answer(await _store(request).summary())


@router.post("/views", responses={200: json_content(Summary)})
async def count_view(request: Request, visit: Visit) -> Response:
    """Count a view, unless this browser was here in the last half hour or storage is short."""
    store = _store(request)
    try:
        async with _space(request):
            return answer(await store.view(visit.browser))
    except ServerFull:
        return answer(await store.summary())


@router.post("/ratings", responses={200: json_content(Summary)})
async def rate(request: Request, rating: NewRating) -> Response:
    """Set or change this browser's rating."""
    spend(request, RATINGS_PER_ADDRESS)
    async with _space(request):
        return answer(await _store(request).rate(rating.browser, rating.stars))


@router.get("/comments", responses={200: json_content(Page)})
async def read_comments(
    request: Request, before: Annotated[int | None, Query(ge=1, le=_LARGEST_ID)] = None
) -> Response:
    """Ten comments with their replies, newest first."""
    return answer(await _store(request).page(before))


@router.post("/comments", status_code=201, responses={201: json_content(Comment)})
async def post_comment(request: Request, new: NewComment) -> Response:
    """Publish a comment, or a reply to one."""
    store, words = _store(request), request.app.state.blocked_words
    name, text = clean_nickname(new.name, words), clean_comment(new.text, words)
    _spend_on_text(request, new.browser)
    async with _space(request):
        return answer(await store.comment(new.browser, name, text, new.reply_to), 201)


@router.post("/reports", status_code=201, responses={201: json_content(Receipt)})
async def report_bug(request: Request, new: NewReport) -> Response:
    """Tell the operator of a bug. The game's version and the browser's kind are attached."""
    store, text = _store(request), clean_report(new.text)
    _spend_on_text(request, new.browser)
    kind = browser_kind(request.headers.get("user-agent", ""))
    async with _space(request):
        return answer(Receipt(await store.report(new.browser, VERSION, kind, text)), 201)


def _store(request: Request) -> FeedbackStore:
    spend(request, REQUESTS_PER_ADDRESS)
    hub = hub_of(request)
    hub.heartbeat.require_available()
    return FeedbackStore(hub.store.pipeline)


def _space(request: Request) -> AbstractAsyncContextManager[None]:
    return hub_of(request).space.taking(FEEDBACK, PREFIX)


def _spend_on_text(request: Request, browser: str) -> None:
    own = limits_of(request).bucket(TEXTS_PER_BROWSER, browser)
    if own.empty:
        raise too_many(TEXTS_PER_BROWSER)
    spend(request, TEXTS_PER_ADDRESS)
    own.take()


async def _explain(_: Request, fault: Exception) -> JSONResponse:
    if not isinstance(fault, Refused):
        return JSONResponse({"detail": str(fault)}, 503)
    where = ["body", fault.field]
    detail = {"type": fault.reason, "loc": where, "msg": str(fault), "input": fault.found}
    return JSONResponse({"detail": [detail]}, 422)
