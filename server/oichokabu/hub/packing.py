"""Clears out of Redis what a room no longer needs. That falls to the node that wrote last, or to
one that is letting go of the room."""

from collections.abc import Collection
from contextlib import suppress

from oichokabu.hub.fanout import Fanout
from oichokabu.hub.replica import Replica
from oichokabu.hub.services import Services
from oichokabu.hub.viewer import Viewer
from oichokabu.store.format import RoomUnreadable


class Packing:
    def __init__(
        self, services: Services, replica: Replica, fanout: Fanout, viewers: Collection[Viewer]
    ) -> None:
        self._services = services
        self._replica = replica
        self._fanout = fanout
        self._viewers = viewers
        self._matches_seen_finished = 0
        self._cleared_at_seq = 0

    @property
    def is_due(self) -> bool:
        replica = self._replica
        if not replica.loaded:
            return False
        unpacked = replica.packed < replica.saved.room.matches_finished
        if self._viewers:
            return unpacked and replica.wrote_last
        return unpacked or (self._deserted and self._cleared_at_seq != replica.saved.seq)

    async def pack(self) -> None:
        """A match is packed at the second call after its end, as another node may have yet to
        catch up on its changes."""
        services, replica = self._services, self._replica
        room = replica.saved.room
        matches, self._matches_seen_finished = self._matches_seen_finished, room.matches_finished
        while replica.packed < matches:
            # Damage in one match's history is no reason to close the room.
            with suppress(RoomUnreadable):
                lead = services.heartbeat.clock_lead
                await services.storage.pack(room.code, replica.packed + 1, lead)
            replica.packed += 1
        if self._deserted:
            seq = replica.saved.seq
            await services.store.forget_recent_changes(room.code)
            self._cleared_at_seq = seq

    @property
    def _deserted(self) -> bool:
        room = self._replica.saved.room
        at_rest = room.match is None or room.paused is not None
        present = self._fanout.spectators or any(known.nodes for known in room.people.values())
        return at_rest and not (present or self._viewers)
