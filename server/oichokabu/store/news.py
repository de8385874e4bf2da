"""What the scripts publish on a room's channel."""

from typing import NamedTuple

from oichokabu.store import format as stored
from oichokabu.store.format import Change, Crowd, Revision, Saved, decode


class ChangeNews(NamedTuple):
    """Still encoded: a node often has the change already, and then needs only its revision."""

    revision: Revision
    parent: Revision
    change: bytes
    state: bytes

    def decoded(self) -> tuple[Change, Saved]:
        return decode(stored.CHANGE, self.change), decode(stored.SAVED, self.state)


class CrowdNews(NamedTuple):
    head: Revision
    crowd: Crowd


def parse_news(message: bytes) -> ChangeNews | CrowdNews | None:
    """None for anything else, such as a newer release's news."""
    try:
        kind, version, *parts = message.split(b"\n")
        stored.require_known_format(version)
        if kind == b"crowd":
            return CrowdNews(parts[0].decode(), decode(stored.CROWD, parts[1]))
        revision, parent, change, state = parts
        return ChangeNews(revision.decode(), parent.decode(), change, state)
    except (stored.RoomUnreadable, ValueError, IndexError):
        return None
