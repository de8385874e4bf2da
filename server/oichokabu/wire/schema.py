"""The JSON Schema of the socket's frames, generated from the models that read and write them."""

from typing import Any

from msgspec import json

from oichokabu.wire.coach import Hint
from oichokabu.wire.commands import ClientFrame
from oichokabu.wire.frames import ServerFrame


def socket_schema() -> dict[str, Any]:
    (client, server), shapes = json.schema_components([ClientFrame, ServerFrame | Hint])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Oicho-Kabu online: WebSocket frames, protocol 1",
        "description": "Later releases may add frames, events, fields and error codes.",
        "anyOf": [{"$ref": "#/$defs/ClientFrame"}, {"$ref": "#/$defs/ServerFrame"}],
        "$defs": {"ClientFrame": client, "ServerFrame": server, **shapes},
    }
