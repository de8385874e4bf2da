"""Brings a room of format 1 into format 2, in one step, when it is first read."""

from msgspec import json

from oichokabu.room.archive import Archive
from oichokabu.store import format as stored
from oichokabu.store.format import RoomUnreadable, Saved, decode
from oichokabu.store.keys import room_key
from oichokabu.store.pipeline import Pipeline, Script
from oichokabu.wire.events import Said

_MIGRATE = Script.named("migrate")
_SAVED = json.Decoder(Saved)
_CHAT = json.Decoder(tuple[Said, ...])


async def migrate(pipeline: Pipeline, code: str) -> None:
    """Does nothing if the room changes meanwhile. Its history stays as it is, until packed."""
    key = room_key(code)
    version, head, state, chat = await pipeline.call(
        "HMGET", key, "format", "head", "state", "chat"
    )
    if version != b"1":
        return
    saved, lines = decode(_SAVED, state), decode(_CHAT, chat or b"[]")
    if head != saved.revision.encode():
        raise RoomUnreadable("damaged: the state is not the head's")
    fields = stored.room_fields(saved) + stored.chat_fields(
        Archive((), lines, len(lines)), len(lines)
    )
    await pipeline.run(_MIGRATE, (key,), head, "format", stored.FORMAT, *fields)
