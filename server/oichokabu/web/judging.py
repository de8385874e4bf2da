"""Reviewing a round and verifying a record. Neither keeps anything, or needs a room."""

import asyncio

from fastapi import APIRouter, Request, Response

from oichokabu.cpu.retrace import InconsistentRound
from oichokabu.cpu.review import review_round
from oichokabu.game.rules import switches_of
from oichokabu.records.reading import Unreadable, read_events
from oichokabu.records.verify import replay
from oichokabu.web.bodies import JsonRoute, answer, invalid, json_content, read_body
from oichokabu.web.limits import Rate, spend
from oichokabu.wire.coach import RoundReview
from oichokabu.wire.replay import Replay
from oichokabu.wire.requests import ReviewRequest

router = APIRouter(prefix="/api", route_class=JsonRoute)

# A classroom of thirty can review, or replay, the longest match at once.
_REVIEWS_PER_ADDRESS = Rate(1000, 5)
_RECORDS_PER_ADDRESS = Rate(120, 1)
_MAX_RECORD_BYTES = 2**21


@router.post("/review", responses={200: json_content(RoundReview)})
async def review(request: Request, asked: ReviewRequest) -> Response:
    """Judge one seat's decisions in a settled round, and split its result into luck and skill."""
    spend(request, _REVIEWS_PER_ADDRESS)
    seats = len(asked.result.scores)
    if asked.seat >= seats:
        raise invalid(f"This round has no seat {asked.seat}.", "seat")
    if asked.levels is not None and len(asked.levels) != seats:
        raise invalid(f"Give a level or null for each of the {seats} seats.", "levels")
    round_ = switches_of(asked.rules), asked.rounds, asked.seat, asked.result
    try:
        # A round can hold five decisions, which is too long for other tables to wait.
        return answer(await asyncio.to_thread(review_round, *round_, asked.levels or ()))
    except InconsistentRound as error:
        raise invalid(str(error), "result") from None


@router.post("/verify", responses={200: json_content(Replay)})
async def verify_record(request: Request) -> Response:
    """Check a record, sent as the bytes of its file, and give its events for a replay."""
    spend(request, _RECORDS_PER_ADDRESS)
    saved = await read_body(request, _MAX_RECORD_BYTES)
    try:
        return answer(await asyncio.to_thread(lambda: replay(read_events(saved))))
    except Unreadable as error:
        raise invalid(str(error), kind=error.cause) from None
