"""Creating a room, and looking at one from outside."""

from datetime import date
from functools import partial

from fastapi import APIRouter, HTTPException, Request, Response
from msgspec.structs import replace
from pydantic import BaseModel

from oichokabu.contests import daily
from oichokabu.contests.par import par_of
from oichokabu.hub.packing import record_of
from oichokabu.records.format import Record
from oichokabu.room.state import Room, SetTable
from oichokabu.web.bodies import JsonRoute, invalid, json_content
from oichokabu.web.limits import READS_PER_ADDRESS, ROOMS_PER_ADDRESS, spend
from oichokabu.web.long_work import long_work_of
from oichokabu.web.lookup import Visitor, hub_of
from oichokabu.wire.errors import Refusal
from oichokabu.wire.requests import RoomRequest
from oichokabu.wire.settings import Settings
from oichokabu.wire.view import Phase

router = APIRouter(prefix="/api/rooms", route_class=JsonRoute)


class NewRoom(BaseModel):
    """`token` is the host's."""

    code: str
    watch_code: str
    token: str


class RoomSummary(BaseModel):
    """`round` is null outside a match."""

    phase: Phase
    match: int
    round: int | None
    rounds: int
    players: list[str]

    @classmethod
    def of(cls, room: Room) -> "RoomSummary":
        return cls(
            phase=room.phase,
            match=room.match_number,
            round=room.match.round.number if room.match else None,
            rounds=room.rounds,
            players=[seat.name for seat in room.seats if seat],
        )


@router.post("", status_code=201)
async def create_room(request: Request, asked: RoomRequest) -> NewRoom:
    """Create a room. Every setting is optional. With `daily`, it is a set table for that date."""
    if asked.daily:
        room, token = await _create_daily(request, asked.daily, asked)
    else:
        try:
            settings = asked.laid_over(Settings())
        except Refusal as refusal:
            raise invalid(refusal.message, "laps") from None
        spend(request, ROOMS_PER_ADDRESS)
        room, token = await hub_of(request).create_room(settings)
    return NewRoom(code=room.code, watch_code=room.watch_code, token=token)


async def _create_daily(request: Request, given: str, asked: RoomRequest) -> tuple[Room, str]:
    hub, work = hub_of(request), long_work_of(request)
    if others := sorted(asked.model_fields_set - {"daily", "pace"}):
        raise invalid("The daily deal takes no setting but `pace`.", others[0])
    try:
        day = date.fromisoformat(given)
    except ValueError:
        raise invalid("There is no such date.", "daily") from None
    hub.heartbeat.require_available()
    if not daily.has_begun(day, hub.clock.now()):
        raise invalid("That day has not yet begun anywhere.", "daily")
    spend(request, ROOMS_PER_ADDRESS)
    root = daily.root_of(day)
    with work.reviews.place(request):
        par = await work.run(partial(par_of, root, daily.SETTINGS))
    settings = replace(daily.SETTINGS, pace=asked.pace)
    return await hub.create_room(settings, SetTable("same", par, daily=given), root=root)


@router.get("/{code}")
async def describe_room(request: Request, code: str) -> RoomSummary:
    """Who is in a room and how far it has got. Takes the invitation code or the watch code."""
    spend(request, READS_PER_ADDRESS)
    room = (await hub_of(request).store.load_room(await Visitor.of(request).find_room(code))).room
    return RoomSummary.of(room)


@router.get("/{code}/matches/{number}", responses={200: json_content(Record)})
async def match_record(request: Request, code: str, number: int) -> Response:
    """The record of a finished match, counting from 1. Takes either code, and contains neither."""
    spend(request, READS_PER_ADDRESS)
    hub, found = hub_of(request), await Visitor.of(request).find_room(code)
    body = await hub.store.finished_match(found, number)
    if isinstance(body, list):  # It has only just ended, and is not packed yet.
        with (work := long_work_of(request)).records.place(request):
            body = await work.run(partial(record_of, number, body, hub.heartbeat.clock_lead))
    if body is None:
        raise HTTPException(404, "This room has not finished such a match.")
    name = {"Content-Disposition": f'inline; filename="oichokabu-match-{number}.json"'}
    return Response(body, headers=name, media_type="application/json")
