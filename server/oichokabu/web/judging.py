"""Reviewing a round and verifying a record. Neither keeps anything, or needs a room."""

from functools import partial

from fastapi import APIRouter, Request, Response

from oichokabu.cpu.retrace import InconsistentRound
from oichokabu.cpu.review import review_round
from oichokabu.game.rules import switches_of
from oichokabu.records.reading import Unreadable, read_events
from oichokabu.records.verify import replay
from oichokabu.web.bodies import JsonRoute, answer, invalid, json_content, read_body
from oichokabu.web.limits import RECORDS_PER_ADDRESS, REVIEWS_PER_ADDRESS, spend
from oichokabu.web.long_work import long_work_of
from oichokabu.wire.coach import RoundReview
from oichokabu.wire.replay import Replay
from oichokabu.wire.requests import ReviewRequest

router = APIRouter(prefix="/api", route_class=JsonRoute)

_MAX_RECORD_BYTES = 2**21
# The time to parse grows with the number of values, and no table can move meanwhile. The record of
# the longest match has about 30,000.
_MAX_RECORD_VALUES = 200_000


@router.post("/review", responses={200: json_content(RoundReview)})
async def review(request: Request, asked: ReviewRequest) -> Response:
    """Judge one seat's decisions in a settled round, and split its result into luck and skill."""
    spend(request, REVIEWS_PER_ADDRESS)
    seats = len(asked.result.scores)
    if asked.seat >= seats:
        raise invalid(f"This round has no seat {asked.seat}.", "seat")
    if asked.levels is not None and len(asked.levels) != seats:
        raise invalid(f"Give a level or null for each of the {seats} seats.", "levels")
    round_ = switches_of(asked.rules), asked.rounds, asked.seat, asked.result
    work = long_work_of(request)
    try:
        with work.reviews.place(request):
            return answer(await work.run(partial(review_round, *round_, asked.levels or ())))
    except InconsistentRound as error:
        raise invalid(str(error), "result") from None


@router.post("/verify", responses={200: json_content(Replay)})
async def verify_record(request: Request) -> Response:
    """Check a record, sent as the bytes of its file, and give its events for a replay."""
    spend(request, RECORDS_PER_ADDRESS)
    work = long_work_of(request)
    try:
        # We join the queue before reading, so that it also limits the bodies held in memory.
        with work.records.place(request):
            saved = await read_body(request, _MAX_RECORD_BYTES)
            return await work.run(partial(_replay_of, saved))
    except Unreadable as error:
        raise invalid(str(error), kind=error.cause) from None


def _replay_of(saved: bytes) -> Response:
    if sum(map(saved.count, b",[{")) > _MAX_RECORD_VALUES:
        raise Unreadable("This has far too many values to be a record.", "no_record")
    return answer(replay(read_events(saved)))
