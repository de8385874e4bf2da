"""Puts the routes together around one running hub."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from oichokabu.clock import Clock
from oichokabu.config import Config
from oichokabu.contests.rankings import Rankings
from oichokabu.contests.store import ContestStore
from oichokabu.feedback.text import Refused, clean_comment
from oichokabu.feedback.words import WordList
from oichokabu.hub.hub import running_hub
from oichokabu.hub.space import ServerFull
from oichokabu.store.connection import StoreUnavailable
from oichokabu.store.format import RoomUnreadable
from oichokabu.store.lifetimes import Lifetimes
from oichokabu.store.rooms import RoomMissing
from oichokabu.tasks import repeat, stop_tasks
from oichokabu.version import VERSION
from oichokabu.web import contests, health, judging, ranking_news, rooms, socket
from oichokabu.web.api_docs import install_api_docs
from oichokabu.web.bodies import explain_invalid
from oichokabu.web.feedback import install_feedback
from oichokabu.web.limits import Limits
from oichokabu.web.long_work import LongWork
from oichokabu.web.lookup import TooManyGuesses
from oichokabu.web.origin import ForeignOrigin, refuse_origin
from oichokabu.web.ranking_news import RankingNews
from oichokabu.web.site import address_news, install_site
from oichokabu.web.transport import SOCKETS, Sockets

_FAULTS: dict[type[Exception], tuple[int, str]] = {
    RoomMissing: (404, "There is no such room, or it has expired."),
    TooManyGuesses: (429, "Too many wrong codes from your address."),
    StoreUnavailable: (503, "Redis is unavailable just now."),
    RoomUnreadable: (503, "This room's data cannot be read."),
}


def create_app(config: Config, clock: Clock, new_secret: Callable[[], str]) -> FastAPI:
    """The clock and the secrets are arguments so that tests can fix them, and no setting can."""
    redis_url = config.redis_url
    if redis_url is None:
        raise ValueError("The app needs the URL of a running Redis.")

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, Sockets]]:
        offends = partial(_offends, WordList.load(config.blocked_words))
        lifetimes = Lifetimes.of(config.room_days)
        async with running_hub(redis_url, clock, new_secret, lifetimes, offends) as app.state.hub:
            sockets = Sockets()
            counting = repeat(sockets.count_a_second, every=1)
            looking = repeat(app.state.address_news.look, every=address_news.LOOK_EVERY_SECONDS)
            contest_store = ContestStore(app.state.hub.store)
            app.state.rankings = Rankings(contest_store, clock)
            news = app.state.ranking_news = RankingNews(contest_store, app.state.rankings)
            ranking = repeat(news.look, every=ranking_news.LOOK_EVERY_SECONDS, sleep=clock.sleep)
            try:
                yield {SOCKETS: sockets}
            finally:
                await stop_tasks([counting, looking, ranking])

    app = FastAPI(
        title="Oicho-Kabu online",
        version=VERSION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        servers=[{"url": "."}],
    )
    app.state.config = config
    app.state.address_news = address_news.AddressNews(config)
    app.state.limits = Limits(clock, enforced=not config.no_rate_limits)
    app.state.long_work = LongWork()
    for fault in _FAULTS:
        app.add_exception_handler(fault, _explain)
    app.add_exception_handler(ServerFull, _explain_full)
    app.add_exception_handler(ForeignOrigin, refuse_origin)
    app.exception_handler(RequestValidationError)(explain_invalid)
    app.include_router(socket.router)
    app.include_router(health.router)
    app.include_router(rooms.router)
    app.include_router(contests.router)
    app.include_router(judging.router)
    install_api_docs(app)
    install_feedback(app, config)
    install_site(app, config)
    return app


def _offends(words: WordList, text: str) -> bool:
    try:
        clean_comment(text, words)
    except Refused:
        return True
    return False


async def _explain(_: Request, fault: Exception) -> JSONResponse:
    status, detail = _FAULTS[type(fault)]
    return JSONResponse({"detail": detail}, status)


async def _explain_full(*_: object) -> JSONResponse:
    return JSONResponse({"detail": "The server is full.", "reason": "server_full"}, 503)
