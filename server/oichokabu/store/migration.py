"""Brings a room of an earlier format into today's, in one step, when it is first read."""

from msgspec import json

from oichokabu.room.archive import Archive
from oichokabu.store import format as stored
from oichokabu.store.format import Fields, RoomUnreadable, Saved, decode
from oichokabu.store.keys import room_key
from oichokabu.store.pipeline import Pipeline, Script
from oichokabu.wire.events import Said

EARLIER_FORMATS = (b"1", b"2")

_MIGRATE = Script.named("migrate")
_SAVED = json.Decoder(Saved)
_CHAT = json.Decoder(tuple[Said, ...])


async def migrate(pipeline: Pipeline, code: str) -> None:
    """Does nothing if the room changes meanwhile. Its history stays as it is, until packed."""
    key = room_key(code)
    version, head, state, chat = await pipeline.call(
        "HMGET", key, "format", "head", "state", "chat"
    )
    if version not in EARLIER_FORMATS:
        return
    # Format 3 only adds `zipped:MATCH`, which a node of format 2 would take for a gap.
    fields = _fields_of_format_1(head, state, chat) if version == b"1" else []
    await pipeline.run(_MIGRATE, (key,), version, head or b"", "format", stored.FORMAT, *fields)


def _fields_of_format_1(head: bytes | None, state: bytes | None, chat: bytes | None) -> Fields:
    saved, lines = decode(_SAVED, state), decode(_CHAT, chat or b"[]")
    if head != saved.revision.encode():
        raise RoomUnreadable("damaged: the state is not the head's")
    archive = Archive((), lines, len(lines))
    return stored.room_fields(saved) + stored.chat_fields(archive, len(lines))
