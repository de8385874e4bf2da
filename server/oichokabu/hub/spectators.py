"""Spectators who all get the same frames."""

import asyncio
from collections.abc import Callable
from typing import TypeAlias

from oichokabu.hub.viewer import Viewer
from oichokabu.tasks import spawn

FrameSource: TypeAlias = bytes | Callable[[Viewer], bytes]
"""A frame, or what makes each viewer's own."""

# A large group is served a few sockets at a time, so that players never wait behind it.
_SLICE = 8
_REST_SECONDS = 0.001


class SpectatorGroup:
    __slots__ = ("_backlog", "_dropped", "_serving", "members")

    def __init__(self) -> None:
        self.members: dict[Viewer, int] = {}
        """Each member, and how many of the frames ever put in the backlog they have had."""
        self._backlog: list[FrameSource] = []
        self._dropped = 0
        self._serving: asyncio.Task[None] | None = None

    def add(self, viewer: Viewer) -> None:
        self.members[viewer] = self._posted

    def discard(self, viewer: Viewer) -> None:
        self.catch_up(viewer)
        self.members.pop(viewer, None)

    def post(self, frame: FrameSource) -> None:
        if self._serving is None and len(self.members) <= _SLICE:
            for viewer in self.members:
                viewer.connection.send_frame(frame if isinstance(frame, bytes) else frame(viewer))
            return
        self._backlog.append(frame)
        if self._serving is None:
            self._serving = spawn(self._serve())

    @property
    def _posted(self) -> int:
        return self._dropped + len(self._backlog)

    async def _serve(self) -> None:
        while self._backlog:
            served = len(self._backlog)
            for count, viewer in enumerate(list(self.members)):
                if count % _SLICE == 0:
                    await asyncio.sleep(_REST_SECONDS)
                self.catch_up(viewer)
            del self._backlog[:served]
            self._dropped += served
        self._serving = None

    def catch_up(self, viewer: Viewer) -> None:
        had = self.members.get(viewer, self._posted)
        if had < self._posted:
            for frame in self._backlog[had - self._dropped :]:
                viewer.connection.send_frame(frame if isinstance(frame, bytes) else frame(viewer))
            self.members[viewer] = self._posted
