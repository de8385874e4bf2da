"""Removes from Redis what a room no longer needs. The node that wrote last does this, or a node
that has no sockets left in the room."""

from collections.abc import Collection
from contextlib import suppress

from oichokabu.hub.fanout import Fanout
from oichokabu.hub.replica import Replica
from oichokabu.hub.services import Services
from oichokabu.hub.viewer import Viewer
from oichokabu.records.format import encode_record, make_record
from oichokabu.room.state import Millis
from oichokabu.store.format import RoomUnreadable, decode_change

_CHANGES_WORTH_SHRINKING = 32


class Packing:
    """A finished match's history is replaced by its record, which is a tenth of the size. A room
    that everyone has left drops its recent changes and zips its match. When memory is tight, every
    room does so."""

    def __init__(
        self, services: Services, replica: Replica, fanout: Fanout, viewers: Collection[Viewer]
    ) -> None:
        self._services = services
        self._replica = replica
        self._fanout = fanout
        self._viewers = viewers
        self._matches_seen_finished = 0
        self._shrunk_at_seq = 0

    @property
    def is_due(self) -> bool:
        replica = self._replica
        if not replica.loaded:
            return False
        unpacked = replica.packed < replica.saved.room.matches_finished
        return (unpacked or self._must_shrink) and (replica.wrote_last or not self._viewers)

    async def pack(self) -> None:
        """A match is packed at the second call after its end, as another node may have yet to
        catch up on its changes."""
        services, replica = self._services, self._replica
        room = replica.saved.room
        matches, self._matches_seen_finished = self._matches_seen_finished, room.matches_finished
        while replica.packed < matches:
            match = replica.packed + 1
            # Damage in one match's history is no reason to close the room.
            with suppress(RoomUnreadable):
                await self._pack_match(room.code, match)
            replica.packed = match
        if self._must_shrink:
            saved = replica.saved
            await services.store.forget_recent_changes(room.code)
            if saved.room.match:
                await services.store.zip_history(saved)
            self._shrunk_at_seq = saved.seq

    async def _pack_match(self, code: str, match: int) -> None:
        store = self._services.store
        if isinstance(history := await store.finished_match(code, match), list):
            record = record_of(match, history, self._services.heartbeat.clock_lead)
            await store.pack(code, match, history, record)

    @property
    def _must_shrink(self) -> bool:
        changes = self._replica.saved.seq - self._shrunk_at_seq
        if self._services.space.is_tight and changes >= _CHANGES_WORTH_SHRINKING:
            return True
        return changes != 0 and self._deserted

    @property
    def _deserted(self) -> bool:
        room = self._replica.saved.room
        at_rest = room.match is None or room.paused is not None
        present = self._fanout.spectators or any(known.nodes for known in room.people.values())
        return at_rest and not (present or self._viewers)


def record_of(match: int, history: list[bytes], clock_lead: Millis) -> bytes:
    changes = list(map(decode_change, history))
    events = [event for change in changes for event in change.events]
    try:
        return encode_record(make_record(match, events, changes[-1].at - clock_lead))
    except (ValueError, IndexError):
        raise RoomUnreadable("damaged: a match's history") from None
