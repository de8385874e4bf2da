"""Sends stored changes to a room's sockets on this node, each through the gate."""

from collections.abc import Iterator

from msgspec.structs import replace

from oichokabu.game.events import kinds_in
from oichokabu.hub.spectators import FrameSource, SpectatorGroup
from oichokabu.hub.viewer import Viewer, encode_frame, turn_away
from oichokabu.room.archive import Archive
from oichokabu.room.gate import ONLOOKERS, Audience, seen_by_seat, seen_held_bet, seen_room
from oichokabu.room.pace import timing
from oichokabu.room.state import HeldBetChanged, Millis, Room
from oichokabu.store.format import Change, Saved
from oichokabu.store.rooms import RoomMissing
from oichokabu.wire.events import ChatEvent, PersonId
from oichokabu.wire.frames import Frame, Held, Snapshot, Spectators, Update, You

_CHAT = kinds_in(ChatEvent)
_INVITED = Audience(None, chats=True)


class Fanout:
    """Holds the viewers who have had a snapshot, and so can follow updates."""

    def __init__(self) -> None:
        self._players: dict[Viewer, None] = {}
        self._invited, self._onlookers = SpectatorGroup(), SpectatorGroup()
        self._groups = {_INVITED: self._invited, ONLOOKERS: self._onlookers}
        self._left_behind: set[Viewer] = set()
        self.spectators_elsewhere = 0
        self._counts_told: set[int] = set()

    def __iter__(self) -> Iterator[Viewer]:
        groups = self._groups.values()
        return iter([*self._players, *(viewer for g in groups for viewer in g.members)])

    @property
    def spectators_here(self) -> int:
        return len(self._invited.members) + len(self._onlookers.members) + len(self._left_behind)

    @property
    def spectators(self) -> int:
        return self.spectators_here + self.spectators_elsewhere

    def discard(self, viewer: Viewer) -> None:
        if viewer.audience.seat is None:
            self._groups[viewer.audience].discard(viewer)
            self._left_behind.discard(viewer)
        else:
            self._players.pop(viewer, None)

    def send_snapshot(self, viewer: Viewer, saved: Saved, archive: Archive, now: Millis) -> None:
        if not viewer.welcomed.done():
            viewer.welcomed.set_result(None)
        if not viewer.is_admitted(saved.room):
            self._turn_away(viewer)
            return
        viewer.you = you = viewer.role_in(saved.room)
        viewer.invitation = you.code
        self._place(viewer, _audience_of(you))
        viewer.join_crowd(saved.room)
        if you.seat is None:
            you = replace(you, crowd_token=viewer.crowd_token)
        else:
            you = replace(you, bet_ahead=seen_held_bet(saved.room, viewer.audience))
        view = seen_room(saved.room, archive, viewer.audience, now)
        viewer.connection.send_frame(encode_frame(Snapshot(saved.seq, you, view, self.spectators)))
        self._counts_told.add(self.spectators)

    def send_spectator_count(self) -> None:
        """Sends nothing if every viewer already has the current count."""
        count = self.spectators
        if self._counts_told != {count}:
            self._counts_told = {count}
            self.send_to_all(Spectators(count))

    def show(
        self, before: Room, changes: list[Change] | None, room: Room, now: Millis
    ) -> list[Viewer]:
        """Sends the updates from `before` to `room`. Returns who needs a snapshot, players first.

        If `changes` is None, everyone needs one, and spectators get no updates until they have it.
        """
        if room.invitations != before.invitations:
            for stranger in [viewer for viewer in self if not viewer.is_admitted(room)]:
                self._turn_away(stranger)
        if changes is None:
            everyone = list(self)
            for group in self._groups.values():
                self._left_behind.update(group.members)
                group.members.clear()
            return everyone
        need_snapshot = (
            self._update_roles(room) if changes and not _same_roles(before, room) else []
        )
        held_bets: set[int] = set()
        for change in changes:
            kinds = set(map(type, change.events))
            self._send_update(change, room, now, has_chat=not kinds.isdisjoint(_CHAT))
            if HeldBetChanged in kinds:
                held_bets.update(e.seat for e in change.events if type(e) is HeldBetChanged)
        # A client that knows no `settings_changed` must still learn of added or removed seats.
        if room.match is None and room.settings != before.settings:
            return list(self)
        if held_bets:
            need_snapshot += self._tell_of_held_bets(room, held_bets, except_for=need_snapshot)
        return need_snapshot and sorted(need_snapshot, key=lambda v: v.audience.seat is None)

    def _tell_of_held_bets(
        self, room: Room, seats: set[int], except_for: list[Viewer]
    ) -> list[Viewer]:
        """Sends `held` frames. Returns the viewers who did not ask for them, and so need a snapshot
        instead."""
        theirs = [v for v in self._players if v.audience.seat in seats and v not in except_for]
        for viewer in theirs:
            if viewer.reads_held:
                receipt = Held(seen_held_bet(room, viewer.audience))
                viewer.connection.send_frame(encode_frame(receipt))
        return [viewer for viewer in theirs if not viewer.reads_held]

    def _update_roles(self, room: Room) -> list[Viewer]:
        """Returns the viewers whose role has changed. Until their snapshot, they see only what both
        the old and the new role may see."""
        changed = []
        for viewer in self:
            if viewer.invited and (you := viewer.role_in(room)) != viewer.you:
                old, new = viewer.audience, _audience_of(you)
                seat = old.seat if old.seat == new.seat else None
                self._place(viewer, Audience(seat, old.chats and new.chats))
                changed.append(viewer)
        return changed

    def _send_update(self, change: Change, room: Room, now: Millis, *, has_chat: bool) -> None:
        public = _update_by_seat(change, room, now, chats=False)
        if len(public) == 1 and not has_chat:
            self.post(public[None])
            return
        invited = _update_by_seat(change, room, now, chats=True) if has_chat else public
        for viewer in self._players:
            frames = invited if viewer.audience.chats else public
            viewer.connection.send_frame(frames.get(viewer.audience.seat) or frames[None])
        if self._invited.members:
            self._invited.post(invited[None])
        if self._onlookers.members:
            self._onlookers.post(public[None])

    def send_to_all(self, frame: Frame) -> None:
        self.post(encode_frame(frame))

    def post(self, frame: FrameSource) -> None:
        for viewer in self._players:
            viewer.connection.send_frame(frame if isinstance(frame, bytes) else frame(viewer))
        for group in self._groups.values():
            if group.members:
                group.post(frame)

    def send_in_order(self, viewer: Viewer, frame: bytes) -> None:
        """Sends a frame to one viewer, after all the frames that are already queued for them."""
        if viewer.audience.seat is None:
            self._groups[viewer.audience].catch_up(viewer)
        viewer.connection.send_frame(frame)

    def _turn_away(self, viewer: Viewer) -> None:
        """Answers that there is no such room. This is for someone who came by an old invitation and
        does not belong to the table."""
        self.discard(viewer)
        turn_away(viewer.connection, RoomMissing())

    def _place(self, viewer: Viewer, audience: Audience) -> None:
        self.discard(viewer)
        viewer.audience = audience
        if audience.seat is None:
            self._groups[audience].add(viewer)
        else:
            self._players[viewer] = None


def _update_by_seat(
    change: Change, room: Room, now: Millis, *, chats: bool
) -> dict[int | None, bytes]:
    """The encoded update for each seat that sees more than a spectator. Everyone else gets the one
    under None."""
    seen = seen_by_seat(change.events, chats=chats, age=now - change.at)
    frames, times = {}, timing(room, seen[None])
    for seat, events in seen.items():
        frames[seat] = encode_frame(Update(change.seq, events, times))
    return frames


def _same_roles(old: Room, new: Room) -> bool:
    if old.host != new.host or old.removed != new.removed or old.locked != new.locked:
        return False
    if old.invitations != new.invitations or old.lost_seats != new.lost_seats:
        return False
    if new.locked and old.people.keys() != new.people.keys():
        return False
    return old.seats is new.seats or _people_in(old) == _people_in(new)


def _people_in(room: Room) -> list[PersonId | None]:
    return [seat.person if seat else None for seat in room.seats]


def _audience_of(you: You) -> Audience:
    return Audience(you.seat, you.access == "invited")
