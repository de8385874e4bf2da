"""The crowd's picks: a hash for each match, beside the room.

No score is stored. A score follows from picks that can no longer change and from the room's
results, so no node can count a round twice or leave it half counted.
"""

from collections.abc import AsyncIterator, Sequence
from secrets import randbits
from typing import Literal, NamedTuple

from oichokabu.game.cards import FIELD_HANDS, Hand
from oichokabu.store.keys import crowd_key, room_key, shard_of
from oichokabu.store.pipeline import Pipeline, Script

MAX_CROWD = 20_000

_PICK = Script.named("pick", MAX_FIELDS=MAX_CROWD)
_READ_AT_A_TIME = 200


class Picker(NamedTuple):
    """`picks` has a letter for each round, or a dash. It ends with the last one picked."""

    id: str
    number: int
    picks: str


class PickStore:
    """One match's picks. Fields that start with `#` are counters, and the rest are viewers."""

    def __init__(self, pipeline: Pipeline, code: str, match: int) -> None:
        self.match = match
        self._pipeline = pipeline
        self._shard = shard_of(code)
        self._key = crowd_key(code, match)
        self._keys = (room_key(code), self._key, crowd_key(code, match - 1))

    async def add(self, viewer: str, round: int, hand: Hand) -> int | Literal[b"late", b"full"]:
        """The viewer's number in the crowd, if the pick was stored."""
        arguments = (viewer, f"{self.match}:{round}", round, hand, f"{randbits(32):x}")
        answer: int = await self._pipeline.run_jointly(_PICK, self._shard, self._keys, arguments)
        return answer

    async def counts(self, round: int) -> tuple[int, ...]:
        fields = [f"#{round}{hand}" for hand in FIELD_HANDS]
        return tuple(int(n or 0) for n in await self._pipeline.call("HMGET", self._key, *fields))

    async def find(self, viewers: Sequence[str]) -> dict[str, Picker]:
        entries = await self._pipeline.call("HMGET", self._key, *viewers)
        return {v: _picker(v, entry) for v, entry in zip(viewers, entries, strict=True) if entry}

    async def everyone(self) -> AsyncIterator[Picker]:
        """Reads a few at a time, so that neither Redis nor the node is held up. A picker may be
        yielded twice."""
        cursor = None
        while cursor != 0:
            cursor, entries = await self._pipeline.call(
                "HSCAN", self._key, cursor or 0, "COUNT", _READ_AT_A_TIME
            )
            for field, entry in entries.items():
                if not field.startswith(b"#"):
                    yield _picker(field.decode(), entry)


def _picker(viewer: str, entry: bytes) -> Picker:
    number, _, picks = entry.decode().split(":")
    return Picker(viewer, int(number), picks)
