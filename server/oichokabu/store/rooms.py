"""Reading and writing rooms."""

from collections.abc import Awaitable, Iterable
from typing import Literal, NamedTuple

from oichokabu.game.rules import MAX_ROUNDS
from oichokabu.room.archive import Archive
from oichokabu.room.state import Millis, NodeId
from oichokabu.store import format as stored
from oichokabu.store.commits import Commit
from oichokabu.store.format import (
    Change,
    Headcounts,
    Revision,
    RoomUnreadable,
    Saved,
    decode,
    encode,
)
from oichokabu.store.keys import SHARDS, commit_keys, room_key, shard_of, timers_key, watch_key
from oichokabu.store.pipeline import Pipeline, Script
from oichokabu.wire.codes import is_watch_code

_CREATE = Script.named("create")
_DUE = Script.named("due")
_HEADCOUNT = Script.named("headcount")
_RESULT_FIELDS = [f"result:{number}" for number in range(1, MAX_ROUNDS + 1)]
_RECENT_FIELDS = [f"recent:{place}" for place in range(stored.RECENT_CHANGES)]
COMMIT_WITHIN_MS = 2000

CommitResult = Literal[b"stored", b"refused", b"unknown"]
"""Unknown if the room has moved on too far to tell whether an earlier sending was stored."""


class RoomMissing(Exception):
    """There never was such a room, or it has expired."""


class Loaded(NamedTuple):
    saved: Saved
    archive: Archive
    headcounts: Headcounts


class RoomStore:
    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline = pipeline
        self._sharded = int(pipeline.backend.sharded)
        self._commit = Script.named(
            "commit",
            FORMAT=stored.FORMAT,
            RECENT_CHANGES=stored.RECENT_CHANGES,
            PUBLISH="SPUBLISH" if self._sharded else "PUBLISH",
            COUNT_LISTENERS="SHARDNUMSUB" if self._sharded else "NUMSUB",
        )
        indexes = tuple(map(timers_key, range(SHARDS)))
        self.timer_indexes = [(key,) for key in indexes] if self._sharded else [indexes]
        """In groups that one script may read together."""

    async def create(self, saved: Saved) -> bool:
        room = saved.room
        keys = (room_key(room.code), watch_key(room.watch_code))
        values = (stored.FORMAT, saved.revision, encode(saved), room.code, saved.expires)
        return bool(await self.pipeline.run(_CREATE, keys, *values))

    def commit(
        self, commit: Commit, *, subscribed: bool, within: Millis = COMMIT_WITHIN_MS
    ) -> Awaitable[CommitResult]:
        """Refused if its parent is not the head, or unless it arrives `within` its time."""
        saved, change, room = commit.saved, commit.change, commit.saved.room
        arguments = (
            change.parent,
            change.revision,
            change.at + within,
            encode(saved),
            encode(change),
            _RECENT_FIELDS[change.seq % stored.RECENT_CHANGES],
            commit.history_field,
            room.code,
            # A room that expires first must not stay in the index.
            min(saved.expires, *room.timers.values()) if room.timers else b"",
            b"1" if subscribed else b"0",
            *commit.other_fields,
        )
        shard, keys = commit_keys(room.code)
        expiries = commit.expiries
        counted = (len(expiries), *expiries.values(), len(arguments), *arguments)
        return self.pipeline.run_jointly(self._commit, shard, (*keys, *expiries), counted)

    async def invitation_code(self, either_code: str) -> str:
        if is_watch_code(either_code):
            code: bytes | None = await self.pipeline.call("GET", watch_key(either_code))
            if code:
                return code.decode(errors="replace")
        elif await self.exists(either_code):
            return either_code
        raise RoomMissing

    async def exists(self, code: str) -> bool:
        return bool(await self.pipeline.call("EXISTS", room_key(code)))

    async def head(self, code: str) -> Revision:
        (head,) = await self._read(code, "head")
        return (head or b"").decode(errors="replace")

    async def load(self, code: str) -> Loaded:
        head, state, chat, crowd, count, *results = await self._read(
            code, "head", "state", "chat", "crowd", "results", *_RESULT_FIELDS
        )
        saved = decode(stored.SAVED, state)
        if head != saved.revision.encode() or saved.room.code != code:
            raise RoomUnreadable("damaged: the state is not the head's")
        settled = results[: decode(stored.COUNT, count or b"0")]
        archive = Archive(
            tuple(decode(stored.RESULT, result) for result in settled),
            decode(stored.CHAT, chat or b"[]"),
        )
        return Loaded(saved, archive, decode(stored.HEADCOUNTS, crowd or b"{}"))

    async def changes_between(self, old: Saved, new: Saved) -> list[Change] | None:
        """None unless `new` descends from `old` by changes that are all still kept."""
        if not 0 < new.seq - old.seq <= stored.RECENT_CHANGES:
            return None
        seqs = range(old.seq + 1, new.seq + 1)
        fields = [_RECENT_FIELDS[seq % stored.RECENT_CHANGES] for seq in seqs]
        kept = await self._read(old.room.code, *fields)
        # A change that is in a match's history is kept there, and the ring only names the field.
        named = [entry for entry in kept if entry and entry.startswith(b"history:")]
        if named:
            found = dict(zip(named, await self._read(old.room.code, *named), strict=True))
            kept = [entry and found.get(entry, entry) for entry in kept]
        changes = [decode(stored.CHANGE, change) for change in kept if change]
        parents = [change.parent for change in changes] + [new.revision]
        revisions = [old.revision] + [change.revision for change in changes]
        return changes if parents == revisions else None

    async def history(self, code: str, match: int) -> list[Change] | None:
        """The changes that make up a match, secrets included. None unless it is finished."""
        (length,) = await self._read(code, f"finished:{match}")
        if length is None:
            return None
        fields = [f"history:{match}:{n + 1}" for n in range(decode(stored.COUNT, length))]
        return [decode(stored.CHANGE, change) for change in await self._read(code, *fields)]

    async def count_spectators(
        self, code: str, node: NodeId, spectators: int, live: Iterable[NodeId]
    ) -> Headcounts:
        reply = await self.pipeline.run(
            _HEADCOUNT, (room_key(code),), stored.FORMAT, self._sharded, node, spectators, *live
        )
        return decode(stored.HEADCOUNTS, reply)

    async def due(self, indexes: tuple[str, ...], by: Millis, limit_each: int) -> list[str]:
        codes = await self.pipeline.run(_DUE, indexes, by, limit_each)
        return [code.decode(errors="replace") for code in codes]

    async def forget_timer(self, code: str) -> None:
        await self.pipeline.call("ZREM", timers_key(shard_of(code)), code)

    async def _read(self, code: str, *fields: str | bytes) -> list[bytes | None]:
        reply: list[bytes | None] = await self.pipeline.call(
            "HMGET", room_key(code), "format", *fields
        )
        version, *found = reply
        if version is None and not any(found):
            raise RoomMissing
        stored.require_known_format(version)
        return found
