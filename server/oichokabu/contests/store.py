"""Contests in Redis. docs/architecture.md describes the keys."""

import secrets
from contextlib import suppress
from importlib.resources import files
from typing import Any, NamedTuple

from msgspec import Struct, msgpack

from oichokabu.game.rules import STARTING_SCORE
from oichokabu.room.names import numbered
from oichokabu.room.state import Millis
from oichokabu.store import admin
from oichokabu.store.format import COUNT, RoomUnreadable, decode, encode
from oichokabu.store.keys import contest_key, ranking_key
from oichokabu.store.pipeline import Argument, Script
from oichokabu.store.rooms import RoomMissing, RoomStore
from oichokabu.wire.contests import EntryId
from oichokabu.wire.events import PersonId
from oichokabu.wire.settings import Settings
from oichokabu.wire.text import appearances

FORMAT = 1
MAX_ENTRIES = 5000

_SCRIPT = Script((files("oichokabu.contests") / "contest.lua").read_text("utf-8"))


class Contest(Struct, frozen=True):
    """A contest's fixed facts. It has a `root` and a `par` if its tables get the same cards."""

    code: str
    organiser: PersonId
    settings: Settings
    root: str | None
    par: int | None


class Versions(NamedTuple):
    """How many times a ranking's list of entries has changed, and how many times its scores."""

    rows: int
    scores: int

    @classmethod
    def of(cls, rows: bytes | None, scores: bytes | None) -> "Versions":
        return cls(decode(COUNT, rows or b"0"), decode(COUNT, scores or b"0"))


class NoMoreEntries(Exception):
    """`reason` is `closed` or `full`."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


_CONTEST = msgpack.Decoder(Contest)


class ContestStore:
    """Raises `RoomMissing` and `RoomUnreadable` for a contest, as `RoomStore` does for a room."""

    def __init__(self, rooms: RoomStore) -> None:
        self._rooms, self._pipeline = rooms, rooms.pipeline

    async def create(self, contest: Contest, lifetime: Millis) -> bool:
        """False if its code is taken."""
        answer = await self._run(contest.code, "create", FORMAT, encode(contest), lifetime)
        return bool(answer == b"done")

    async def exists(self, code: str) -> bool:
        return bool(await self._pipeline.call("EXISTS", contest_key(code)))

    async def load(self, code: str) -> Contest:
        version, facts = await self._pipeline.call("HMGET", contest_key(code), "format", "facts")
        if version is None:
            raise RoomMissing
        if version != b"%d" % FORMAT:
            raise RoomUnreadable(f"a contest of format {version!r:.20}")
        return decode(_CONTEST, facts)

    async def enter(self, code: str, wanted: str, lifetime: Millis) -> tuple[EntryId, str]:
        """The new row's id, and its name, which no other row has had."""
        entry, name = secrets.token_hex(8), wanted
        while True:
            terms = (entry, name, STARTING_SCORE, MAX_ENTRIES, lifetime)
            answer = await self._run(code, "enter", *terms, *appearances(name))
            if answer == b"done":
                return entry, name
            if isinstance(answer, bytes):
                raise NoMoreEntries(answer.decode())
            # The numbered name can be taken too, because someone may have typed "Taro (2)".
            name = numbered(wanted, answer if name == wanted else _number_in(name) + 1)

    async def note_table(self, code: str, entry: EntryId, table: str) -> None:
        await self._run(code, "note_table", entry, table)

    async def undo_entry(self, code: str, entry: EntryId, name: str) -> None:
        """For an entry that got no table. Unlike `drop`, this frees its name and its place."""
        await self._run(code, "undo_entry", entry, *appearances(name))

    async def drop(self, code: str, entry: EntryId) -> bool:
        """False if there never was such an entry."""
        return bool(await self._run(code, "drop", entry) == b"done")

    async def close(self, code: str) -> None:
        await self._run(code, "close")

    async def versions(self, code: str) -> Versions:
        return Versions.of(
            *await self._pipeline.call("HMGET", ranking_key(code), "#rows", "#scores")
        )

    async def rows(self, code: str) -> dict[bytes, bytes]:
        stored: dict[bytes, bytes] = await self._pipeline.call("HGETALL", ranking_key(code))
        return stored

    async def erase(self, code: str) -> None:
        """Erases a contest and its tables, even if they are damaged."""
        fields: dict[bytes, bytes] = {}
        with suppress(RoomUnreadable):
            await self.close(code)  # No table can be added after this.
        with suppress(RoomUnreadable):
            fields = await self._pipeline.call("HGETALL", contest_key(code))
        for field, table in fields.items():
            if field.startswith(b"table:"):
                with suppress(RoomMissing):
                    await admin.erase(self._rooms, table.decode(errors="replace"))
        await self._pipeline.call("DEL", contest_key(code), ranking_key(code))

    async def _run(self, code: str, operation: str, *arguments: Argument) -> Any:
        keys = contest_key(code), ranking_key(code)
        answer = await self._pipeline.run(_SCRIPT, keys, operation, *arguments)
        if answer == b"missing":
            raise RoomMissing
        return answer


def _number_in(numbered_name: str) -> int:
    return int(numbered_name.rpartition("(")[2].removesuffix(")"))
