"""The mix of tables: on one node or several, with people, CPUs or both."""

import asyncio
from dataclasses import dataclass
from random import Random

from bench.chaos.player import Player
from bench.chaos.rig import Node
from bench.chaos.visitor import Visitor

# Seats, people and pace. At `fast` a CPU's move and a result are timers too, but a match takes a
# quarter of a minute, so those come last and a run of a few tables stays short.
_KINDS = [(3, 2, "instant"), (2, 2, "instant"), (3, 3, "instant"), (4, 2, "instant")] * 2
_KINDS += [(2, 2, "fast"), (2, 0, "fast"), (2, 1, "fast"), (2, 2, "fast"), (2, 0, "fast")]


@dataclass
class Table:
    """`entry` is its row, if it is a contest's."""

    code: str
    visitors: list[Visitor]
    entry: str | None = None

    @property
    def begun(self) -> bool:
        return all(visitor.player.match for visitor in self.visitors)

    @property
    def finished(self) -> bool:
        seen = {(visitor.player.phase, visitor.player.match) for visitor in self.visitors}
        return len(seen) == 1 and seen.pop()[0] == "ended"


async def open_table(number: int, nodes: list[Node], seed: int, closing: asyncio.Event) -> Table:
    rng, home = Random(f"{seed}:{number}"), nodes[number // 2 % len(nodes)]
    seats, people, pace = _KINDS[number % len(_KINDS)]
    # At another pace, each round would wait 6 s for the crowd.
    crowd = pace == "instant" and number % 3 != 2
    settings = {"seats": seats, "laps": 1, "pace": pace, "turn_seconds": 2, "crowd": crowd}
    room = await home.ask("/api/rooms", settings)
    names: list[str | None] = [f"P{index}" for index in range(people)] or [None]
    watchers = [None] * (3 if crowd else 1)
    players = [Player(name, Random(rng.random()), closing) for name in names + watchers]
    host = players[0]
    host.invited, host.token, host.company = True, room["token"], people
    together = number % 2 == 0
    visitors = [
        Visitor(
            room,
            player,
            home if together else rng.choice(nodes),
            Random(rng.random()),
            patient=number % 4 == 0 or rng.random() < 0.3,
        )
        for player in players
    ]
    return Table(room["code"], visitors)
