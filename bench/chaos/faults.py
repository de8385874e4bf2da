"""The faults. Each returns once the rig is whole again."""

import asyncio
import signal
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random

from bench.chaos.proxy import ANY_COMMIT, CHAT_COMMIT
from bench.chaos.rig import Node, Rig, until
from bench.chaos.tables import Table
from bench.chaos.values import Millis, now

_LONGER_THAN_A_LEASE_SECONDS = 6


@dataclass
class Loss:
    """A node killed or frozen, and the rooms that had some or all of their sockets on it."""

    at: Millis
    some: set[str]
    all: set[str]


@dataclass
class Mayhem:
    rig: Rig
    tables: list[Table]
    rng: Random
    done: Counter[str] = field(default_factory=Counter)
    losses: list[Loss] = field(default_factory=list)
    outages: list[tuple[Millis, Millis]] = field(default_factory=list)
    own_delays: list[Millis] = field(default_factory=list)

    async def measure_noise(self) -> None:
        """A busy machine holds up this process, and with it the proxies, as it does the nodes."""
        while True:
            due = now() + 50
            await asyncio.sleep(0.05)
            self.own_delays.append(max(0, now() - due))

    async def inflict(self, name: str) -> None:
        await FAULTS[name](self)
        self.done[name] += 1

    async def kill_node(self) -> None:
        node = self._pick_victim()
        visitors = [v for table in self.tables for v in table.visitors if v.node is node]
        for visitor in visitors:
            visitor.note_crash()
        await node.end()
        await node.start()
        await until(lambda: not any(visitor.crashed_at for visitor in visitors))

    async def freeze_node(self) -> None:
        node = self._pick_victim()
        node.send(signal.SIGSTOP)
        await asyncio.sleep(_LONGER_THAN_A_LEASE_SECONDS)
        node.send(signal.SIGCONT)
        await until(node.is_ready)

    async def kill_redis(self) -> None:
        began = now()
        await self.rig.store.end()
        await asyncio.sleep(self.rng.uniform(0, 4))
        await self.rig.store.start()
        for node in self.rig.nodes:
            await until(node.is_ready)
        self.outages.append((began, now()))

    async def cut_subscriptions(self) -> None:
        for _ in range(5):
            await self.rig.store.ask("CLIENT", "KILL", "TYPE", "pubsub")
            await asyncio.sleep(self.rng.uniform(0.05, 0.3))

    async def drop_replies(self) -> None:
        for marker in (ANY_COMMIT, CHAT_COMMIT, ANY_COMMIT):
            await self._drop_a_reply(marker)

    async def flush_scripts(self) -> None:
        for _ in range(5):
            await self.rig.store.ask("SCRIPT", "FLUSH")
            await asyncio.sleep(self.rng.uniform(0.05, 0.2))

    async def restart_nodes(self) -> None:
        for node in self.rig.nodes:
            await node.end(signal.SIGTERM)
            await node.start()

    async def _drop_a_reply(self, marker: bytes) -> None:
        # A commit that lost a race cannot be doubled, so its reply would test nothing.
        drops = [node.proxy.drop_reply(marker, saying=b"stored") for node in self.rig.nodes]
        await until(lambda: any(drop.is_set() for drop in drops))

    def _pick_victim(self) -> Node:
        """Weighted by sockets, as a node that has just restarted holds none."""
        places = {table.code: [v.node for v in table.visitors] for table in self.tables}
        node = self.rng.choice([node for nodes in places.values() for node in nodes])
        some = {code for code, nodes in places.items() if node in nodes}
        self.losses.append(Loss(now(), some, {c for c in some if set(places[c]) == {node}}))
        return node


FAULTS: dict[str, Callable[[Mayhem], Awaitable[None]]] = {
    fault.__name__: fault
    for fault in (
        Mayhem.kill_node,
        Mayhem.freeze_node,
        Mayhem.kill_redis,
        Mayhem.cut_subscriptions,
        Mayhem.drop_replies,
        Mayhem.flush_scripts,
        Mayhem.restart_nodes,
    )
}
