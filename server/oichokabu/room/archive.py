"""The parts of a view that grow. They are stored beside the room, not rewritten with it."""

from collections.abc import Iterable

from msgspec import Struct

from oichokabu.game.events import RoundSettled
from oichokabu.room.state import RoomEvent
from oichokabu.wire.events import MatchStarted, PersonRemoved, Said
from oichokabu.wire.view import chat_after

ARCHIVED_KINDS: frozenset[type] = frozenset({RoundSettled, MatchStarted, Said, PersonRemoved})
"""The events that `Archive.after` heeds."""


class Archive(Struct, frozen=True):
    results: tuple[RoundSettled, ...] = ()
    chat: tuple[Said, ...] = ()

    def after(self, events: Iterable[RoomEvent]) -> "Archive":
        archive = self
        for event in events:
            if type(event) is RoundSettled:
                archive = Archive((*archive.results, event), archive.chat)
            elif type(event) is MatchStarted:
                archive = Archive((), archive.chat)
            elif type(event) in (Said, PersonRemoved):
                archive = Archive(archive.results, chat_after(archive.chat, event))
        return archive
