"""A contest among the tables, whose ranking is checked against what they stored."""

import asyncio
from collections.abc import Iterator
from random import Random

from bench.chaos.ledger import Commit
from bench.chaos.player import Player
from bench.chaos.rig import Node
from bench.chaos.tables import Table
from bench.chaos.values import Json, Violation
from bench.chaos.visitor import Visitor

# Thirty rounds, so that a match lasts through most of the faults.
_SETTINGS = {"seats": 6, "laps": 5, "pace": "instant"}


async def open_contest(
    entrants: int, nodes: list[Node], seed: int, closing: asyncio.Event
) -> tuple[str, list[Table]]:
    """The contest's path, and its entrants' tables."""
    path, tables = f"/api/contests/{(await nodes[0].ask('/api/contests', _SETTINGS))['code']}", []
    for number in range(entrants):
        rng, node = Random(f"{seed}:entrant:{number}"), nodes[number % len(nodes)]
        entry = await node.ask(f"{path}/entries", {"name": f"E{number}"})
        player = Player(f"E{number}", Random(rng.random()), closing)
        player.token, player.company = entry["token"], 1
        visitor = Visitor(entry, player, node, rng, patient=number % 2 == 0)
        tables.append(Table(entry["code"], [visitor], entry["entry"]))
    return path, tables


def check_entry(
    entry: str, commits: list[Commit], written: list[tuple[int, int]], ranking: list[Json]
) -> Iterator[Violation]:
    """`written` has each score and round that the entry's row was given, after its first."""
    results = [[e for e in commit.events if e["type"] == "round_settled"] for commit in commits]
    expected = [(each[-1]["scores"][0], each[-1]["round"]) for each in results if each]
    if written != expected:
        yield Violation("miscounted", "its row was not written once for each settled round")
    shown = [(row["score"], row["round"]) for row in ranking if row["entry"] == entry]
    if shown != expected[-1:]:
        yield Violation("miscounted", f"the ranking shows {shown}")
