"""The records of a room's finished matches."""

from fastapi import APIRouter, HTTPException, Request, Response

from oichokabu.records.format import Record, encode_record, make_record
from oichokabu.web.bodies import json_content
from oichokabu.web.limits import READS_PER_ADDRESS, spend
from oichokabu.web.lookup import Visitor, hub_of

router = APIRouter(prefix="/api/rooms")


@router.get("/{code}/matches/{number}", responses={200: json_content(Record)})
async def match_record(request: Request, code: str, number: int) -> Response:
    """The record of a finished match, counting from 1. Takes either code, and contains neither."""
    spend(request, READS_PER_ADDRESS)
    changes = await hub_of(request).store.history(await Visitor.of(request).find_room(code), number)
    if not changes:
        raise HTTPException(404, "This room has not finished such a match.")
    events = (event for change in changes for event in change.events)
    body = encode_record(make_record(number, events, changes[-1].at))
    name = {"Content-Disposition": f'inline; filename="oichokabu-match-{number}.json"'}
    return Response(body, headers=name, media_type="application/json")
