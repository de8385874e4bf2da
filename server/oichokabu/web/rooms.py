"""Creating a room, and looking at one from outside."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from oichokabu.web.bodies import answer, json_content, read_body
from oichokabu.web.limits import READS_PER_ADDRESS, ROOMS_PER_ADDRESS, spend
from oichokabu.web.lookup import Visitor, hub_of
from oichokabu.wire.settings import Settings, SettingsChange
from oichokabu.wire.view import Phase

router = APIRouter(prefix="/api/rooms")


class NewRoom(Struct):
    """`token` is the host's."""

    code: str
    watch_code: str
    token: str


class RoomSummary(Struct):
    """`round` is null outside a match."""

    phase: Phase
    match: int
    round: int | None
    rounds: int
    players: list[str]


@router.post(
    "",
    status_code=201,
    openapi_extra={"requestBody": json_content(SettingsChange)},
    responses={201: json_content(NewRoom)},
)
async def create_room(request: Request) -> Response:
    """Create a room. Every setting is optional."""
    settings = (await read_body(request, SettingsChange)).laid_over(Settings())
    spend(request, ROOMS_PER_ADDRESS)
    room, token = await hub_of(request).create_room(settings)
    return answer(NewRoom(room.code, room.watch_code, token), 201)


@router.get("/{code}", responses={200: json_content(RoomSummary)})
async def describe_room(request: Request, code: str) -> Response:
    """Who is in a room and how far it has got. Takes the invitation code or the watch code."""
    spend(request, READS_PER_ADDRESS)
    room = (await hub_of(request).store.load(await Visitor.of(request).find_room(code))).saved.room
    number = room.match.round.number if room.match else None
    players = [seat.name for seat in room.seats if seat]
    return answer(RoomSummary(room.phase, room.match_number, number, room.rounds, players))
