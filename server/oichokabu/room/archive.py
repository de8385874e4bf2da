"""The parts of a view that grow. They are stored beside the room, not rewritten with it."""

from collections.abc import Iterable

from msgspec import Struct

from oichokabu.game.events import RoundSettled
from oichokabu.room.state import RoomEvent
from oichokabu.wire.events import MatchStarted, PersonRemoved, Said
from oichokabu.wire.view import chat_after


class Archive(Struct, frozen=True):
    results: tuple[RoundSettled, ...] = ()
    chat: tuple[Said, ...] = ()

    def after(self, events: Iterable[RoomEvent]) -> "Archive":
        archive = self
        for event in events:
            if isinstance(event, RoundSettled):
                archive = Archive((*archive.results, event), archive.chat)
            elif isinstance(event, MatchStarted):
                archive = Archive((), archive.chat)
            elif isinstance(event, (Said, PersonRemoved)):
                archive = Archive(archive.results, chat_after(archive.chat, event))
        return archive
