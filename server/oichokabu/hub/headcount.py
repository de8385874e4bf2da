"""A room's spectators are counted node by node, outside its state, so they cost no commit."""

from oichokabu.hub.fanout import Fanout
from oichokabu.hub.replica import Replica
from oichokabu.hub.services import Services


class Headcount:
    def __init__(self, services: Services, code: str, replica: Replica, fanout: Fanout) -> None:
        self.must_repeat = False
        """Whether to report the count even if it has not changed."""
        self._store, self._heartbeat = services.store, services.heartbeat
        self._code = code
        self._replica = replica
        self._fanout = fanout

    @property
    def needs_report(self) -> bool:
        reported = self._replica.headcounts.get(self._heartbeat.node, 0)
        return self.must_repeat or reported != self._fanout.spectators_here

    async def report(self) -> None:
        known = self._replica.headcounts
        answer = await self._store.count_spectators(
            self._code, self._heartbeat.node, self._fanout.spectators_here, self._heartbeat.live
        )
        self.must_repeat = False
        # Counts that the channel has brought meanwhile may be newer than this answer.
        if self._replica.headcounts is known:
            self._replica.headcounts = answer

    def add_up_other_nodes(self) -> None:
        others = self._heartbeat.live - {self._heartbeat.node}
        counts = self._replica.headcounts
        self._fanout.spectators_elsewhere = sum(counts.get(node, 0) for node in others)
