"""Counts a room's spectators over all nodes, without touching the room's state."""

from oichokabu.hub.fanout import Fanout
from oichokabu.hub.services import Services
from oichokabu.store.format import Crowd


class Headcount:
    __slots__ = ("_code", "_crowd", "_fanout", "_services", "in_doubt")

    def __init__(self, services: Services, code: str, fanout: Fanout) -> None:
        self._services = services
        self._code = code
        self._fanout = fanout
        self._crowd: Crowd = {}
        self.in_doubt = False

    @property
    def needs_report(self) -> bool:
        reported = self._crowd.get(self._services.heartbeat.node, 0)
        return self.in_doubt or reported != self._fanout.spectators_here

    async def report(self) -> None:
        heartbeat, here = self._services.heartbeat, self._fanout.spectators_here
        self.hear(
            await self._services.store.count_crowd(self._code, heartbeat.node, here, heartbeat.live)
        )
        self.in_doubt = False

    def hear(self, crowd: Crowd) -> None:
        self._crowd = crowd
        self.recount()

    def recount(self) -> None:
        heartbeat = self._services.heartbeat
        others = (count for node, count in self._crowd.items() if node in heartbeat.live)
        self._fanout.spectators_elsewhere = sum(others) - self._crowd.get(heartbeat.node, 0)
