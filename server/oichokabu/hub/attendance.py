"""Who has a socket in a room, on this node."""

from collections import Counter

from oichokabu.hub.viewer import Viewer
from oichokabu.wire.events import PersonId


class Attendance:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self.people: Counter[PersonId] = Counter()
        """How many sockets each person has. Someone with none is not listed."""
        self.owed_snapshot: dict[Viewer, None] = {}
        """The viewers who wait for a snapshot, in the order in which they will get it."""
        self._on_watch_link = 0

    def add(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        self._on_watch_link += not viewer.invited
        self.people[viewer.person] += 1

    def remove(self, viewer: Viewer, *, person_stays: bool) -> None:
        """With `person_stays`, the person still counts as here, although the socket has gone."""
        self.viewers.remove(viewer)
        self._on_watch_link -= not viewer.invited
        self.owed_snapshot.pop(viewer, None)
        if not person_stays:
            self.people[viewer.person] -= 1
            if not self.people[viewer.person]:
                del self.people[viewer.person]

    def sockets_on_link(self, *, invited: bool) -> int:
        return len(self.viewers) - self._on_watch_link if invited else self._on_watch_link
