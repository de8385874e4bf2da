"""The coach's review. It keeps nothing, so it serves saved records as well as live rooms."""

import asyncio

from fastapi import APIRouter, Request, Response

from oichokabu.cpu.retrace import InconsistentRound
from oichokabu.cpu.review import review_round
from oichokabu.game.rules import switches_of
from oichokabu.web.bodies import answer, invalid, json_content, read_body
from oichokabu.web.limits import Rate, spend
from oichokabu.wire.coach import ReviewRequest, RoundReview

router = APIRouter()

# A classroom of thirty can review the longest match at once.
_REVIEWS_PER_ADDRESS = Rate(1000, 5)


@router.post(
    "/api/review",
    openapi_extra={"requestBody": json_content(ReviewRequest)},
    responses={200: json_content(RoundReview)},
)
async def review(request: Request) -> Response:
    """Judge one seat's decisions in a settled round, and split its result into luck and skill."""
    asked = await read_body(request, ReviewRequest)
    spend(request, _REVIEWS_PER_ADDRESS)
    if asked.seat >= len(asked.result.scores):
        raise invalid(f"This round has no seat {asked.seat}.", "seat")
    rules = switches_of(asked.rules)
    try:
        # A round can hold five decisions, which is too long for other tables to wait.
        found = await asyncio.to_thread(review_round, rules, asked.rounds, asked.seat, asked.result)
    except InconsistentRound as error:
        raise invalid(str(error), "result") from None
    return answer(found)
