"""Publishes the socket's JSON Schema."""

from functools import cache

from fastapi import APIRouter, Response
from msgspec import json

from oichokabu.wire.schema import socket_schema

router = APIRouter()


@router.get("/ws-schema.json")
async def frames_schema() -> Response:
    """The JSON Schema of a room's WebSocket: `$defs` has `ClientFrame` and `ServerFrame`."""
    return Response(_document(), media_type="application/json")


@cache
def _document() -> bytes:
    return json.format(json.encode(socket_schema()), indent=1)
