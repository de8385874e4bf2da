"""The parts of a view that grow. They are stored beside the room, not rewritten with it."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from oichokabu.game.events import RoundSettled
from oichokabu.room.state import RoomEvent
from oichokabu.wire.events import MatchStarted, PersonRemoved, Said
from oichokabu.wire.view import chat_after

ARCHIVED_KINDS: frozenset[type] = frozenset({RoundSettled, MatchStarted, Said, PersonRemoved})
"""The kinds of event that change an archive."""


class Archive(Struct, frozen=True, gc=False):
    """`said` counts all lines of chat, of which `chat` has the last."""

    results: tuple[RoundSettled, ...] = ()
    chat: tuple[Said, ...] = ()
    said: int = 0

    def after(self, events: Iterable[RoomEvent]) -> "Archive":
        archive = self
        for event in events:
            if type(event) is RoundSettled:
                archive = replace(archive, results=(*archive.results, event))
            elif type(event) is MatchStarted:
                archive = replace(archive, results=())
            elif type(event) in (Said, PersonRemoved):
                said = archive.said + (type(event) is Said)
                archive = Archive(archive.results, chat_after(archive.chat, event), said)
        return archive
