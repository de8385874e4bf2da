"""Reading and writing rooms."""

from asyncio import Future
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import Literal, NamedTuple

from msgspec import Struct

from oichokabu.game.events import RoundSettled
from oichokabu.room.archive import Archive
from oichokabu.room.state import Millis, NodeId
from oichokabu.store import format as stored
from oichokabu.store.commits import Commit, Score
from oichokabu.store.connection import connect
from oichokabu.store.format import (
    Change,
    Headcounts,
    Revision,
    RoomUnreadable,
    Saved,
    decode,
    encode,
)
from oichokabu.store.keys import (
    invitation_key,
    ranking_key,
    room_key,
    shard_and_keys,
    shard_of,
    timers_key,
    watch_key,
)
from oichokabu.store.migration import EARLIER_FORMATS, migrate
from oichokabu.store.pipeline import Argument, Pipeline, Script
from oichokabu.wire.codes import SHARDS, is_watch_code

_CREATE = Script.named("create")
_DUE = Script.named("due")
_HEADCOUNT = Script.named("headcount")
_PACK = Script.named("pack")
_MEMORY = Script.named("memory")
_ROOM_FIELDS = ("head", "state", *stored.PARTS)
COMMIT_WITHIN_MS = 2000

CommitResult = Literal[b"stored", b"refused", b"unknown"]
"""It is `unknown` if the room has changed too much since to tell whether an earlier try was
stored."""


class RoomMissing(Exception):
    """There never was such a room, or it has expired."""


class Loaded(NamedTuple):
    """`packed` counts the matches whose history has been replaced by their record."""

    saved: Saved
    archive: Archive
    headcounts: Headcounts
    packed: int


class Found(NamedTuple):
    """`code` is the one that the room is stored under. It was the first invitation, so never show
    it. `is_current` is false if the room was found by an invitation that it has since replaced."""

    code: str
    is_current: bool


class Memory(NamedTuple):
    """In bytes. `limit` is Redis's `maxmemory`, and 0 if it has none."""

    used: int
    limit: int


class _Terms(Struct, gc=False, omit_defaults=True):
    """What `commit.lua` is told of a commit. `fields` names the values that follow its change,
    apart from the head and the state, which every commit writes."""

    code: str
    revision: Revision
    parent: Revision
    not_after: Millis
    recent: str
    history: str
    own_subscriptions: int
    deadline: str | None
    lifetimes: tuple[Millis, ...] = ()
    fields: tuple[str, ...] = ()
    ends_match: bool = False
    invites: bool = False
    trimmed: bool = False
    score: Score | None = None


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
        """The keys of the timer indexes, in groups that one script may read together."""

    async def create(self, saved: Saved, now: Millis) -> bool:
        room = saved.room
        keys = (room_key(room.code), watch_key(room.watch_code), invitation_key(room.code))
        values = (saved.revision, room.code, saved.expires - now, "format", stored.FORMAT)
        return bool(await self.pipeline.run(_CREATE, keys, *values, *stored.room_fields(saved)))

    def commit(
        self, commit: Commit, *, subscribed: bool, within: Millis = COMMIT_WITHIN_MS
    ) -> "Future[CommitResult]":
        """It is refused if its parent is not the head, or if it reaches Redis more than `within`
        milliseconds after it was decided."""
        saved, change, room = commit.saved, commit.change, commit.saved.room
        terms = _Terms(
            room.code,
            saved.revision,
            change.parent,
            change.at + within,
            stored.RECENT_FIELDS[change.seq % stored.RECENT_CHANGES],
            commit.history_field,
            int(subscribed),
            # A room that expires first must not stay in the index.
            str(min(saved.expires, deadline)) if (deadline := room.deadline) else None,
            ends_match=commit.ends_match,
        )
        shard, keys = shard_and_keys(room.code)
        values = [encode(commit.kept), stored.encode_state(saved)]
        if commit.fields:
            terms.fields = tuple(commit.fields[::2])
            values += commit.fields[1::2]
        if commit.lifetimes:
            terms.lifetimes = tuple(commit.lifetimes.values())
            keys += tuple(commit.lifetimes)
        if code := commit.new_invitation:
            terms.invites = True
            keys += invitation_key(code), room_key(code)
        if commit.score:
            terms.score = commit.score
            keys += (ranking_key(commit.score.contest),)
        if commit.kept is not change:
            terms.trimmed = True
            values.append(encode(change))
        return self.pipeline.run_jointly(self._commit, shard, keys, (encode(terms), *values))

    async def find(self, any_code: str) -> Found:
        """Finds a room by its watch code, or by its current or an earlier invitation code."""
        if is_watch_code(any_code):
            return Found(await self._led_to_by(watch_key(any_code)), is_current=True)
        exists = await self.pipeline.call("EXISTS", room_key(any_code))
        code = any_code if exists else await self._led_to_by(invitation_key(any_code))
        invitation = await self.pipeline.call("HGET", room_key(code), "invitation")
        return Found(code, is_current=any_code.encode() == (invitation or code.encode()))

    async def head(self, code: str) -> Revision:
        (head,) = await self._read(code, "head")
        return (head or b"").decode(errors="replace")

    async def load_room(self, code: str) -> Saved:
        return _saved(code, await self._read(code, *_ROOM_FIELDS))

    async def load(self, code: str) -> Loaded:
        counts, packed, said, *rest = await self._read(
            code, "spectators", "packed", "said", *_ROOM_FIELDS, *stored.CHAT_FIELDS
        )
        saved, ring = _saved(code, rest), rest[len(_ROOM_FIELDS) :]
        lines = decode(stored.COUNT, said or b"0")
        oldest = lines % len(ring)
        chat = tuple(decode(stored.SAID, line) for line in ring[oldest:] + ring[:oldest] if line)
        return Loaded(
            saved,
            Archive(await self._results(saved), chat, lines),
            decode(stored.HEADCOUNTS, counts or b"{}"),
            decode(stored.COUNT, packed or b"0"),
        )

    async def changes_between(self, old: Saved, new: Saved) -> list[Change] | None:
        """None unless `new` descends from `old` by changes that are all still kept."""
        if not 0 < new.seq - old.seq <= stored.RECENT_CHANGES:
            return None
        seqs = range(old.seq + 1, new.seq + 1)
        fields = [stored.RECENT_FIELDS[seq % stored.RECENT_CHANGES] for seq in seqs]
        kept = await self._read(old.room.code, *fields)
        # A change that is in a match's history is kept there, and the ring only names the field.
        named = [entry for entry in kept if entry and entry.startswith(b"history:")]
        if named:
            found = dict(zip(named, await self._read(old.room.code, *named), strict=True))
            kept = [entry and found.get(entry, entry) for entry in kept]
        changes = [stored.decode_change(change) for change in kept if change]
        parents = [change.parent for change in changes] + [new.revision]
        revisions = [old.revision] + [change.revision for change in changes]
        return changes if parents == revisions else None

    async def finished_match(self, code: str, match: int) -> bytes | list[bytes] | None:
        """A finished match's record, or its changes if it is not packed yet. None if unfinished."""
        packed, length = await self._read(code, f"record:{match}", f"finished:{match}")
        if packed:
            return stored.unzipped(packed)
        return await self._match(code, match, decode(stored.COUNT, length)) if length else None

    async def pack(self, code: str, match: int, changes: list[bytes], record: bytes) -> None:
        """Puts a finished match's record in place of its history."""
        fields = f"record:{match}", stored.zipped(record), "packed", match
        await self._replace_history(code, match, changes, fields)

    async def zip_history(self, saved: Saved) -> None:
        """Shrinks the history of a match that may yet go on. Later changes follow it as usual."""
        code, match = saved.room.code, saved.room.match_number
        changes = await self._match(code, match, saved.history)
        if changes and isinstance(changes, list):
            fields = f"zipped:{match}", stored.zipped(encode(changes))
            await self._replace_history(code, match, changes, fields)

    async def forget_recent_changes(self, code: str) -> None:
        await self.pipeline.call("HDEL", room_key(code), *stored.RECENT_FIELDS)

    async def memory(self, key: str) -> Memory:
        """The memory of the server that holds a key. Concurrent callers share one reading."""
        hash_tag, _, _ = key.partition("}")
        return Memory(*await self.pipeline.run_jointly(_MEMORY, hash_tag, (key,), ()))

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

    async def _led_to_by(self, key: str) -> str:
        code: bytes | None = await self.pipeline.call("GET", key)
        if not code:
            raise RoomMissing
        return code.decode(errors="replace")

    async def _results(self, saved: Saved) -> tuple[RoundSettled, ...]:
        match = await self._match(saved.room.code, saved.room.match_number, saved.history)
        if isinstance(match, bytes):
            events = stored.events_in(match)
        else:
            events = [event for change in match for event in stored.decode_change(change).events]
        results = tuple(event for event in events if type(event) is RoundSettled)
        if saved.room.match is None:
            return results
        # The match may have ended since `saved` was read, and its record has all the rounds.
        round = saved.room.match.round
        return results[: round.number if round.is_over else round.number - 1]

    async def _match(self, code: str, match: int, length: int) -> bytes | list[bytes]:
        """A match's record, or else its first `length` changes. One command reads them all, because
        another node may pack the match at any moment."""
        if not length:
            return []
        fields = [f"history:{match}:{n + 1}" for n in range(length)]
        record, zipped, *rest = await self._read(
            code, f"record:{match}", f"zipped:{match}", *fields
        )
        if record:
            return stored.unzipped(record)
        first = decode(stored.CHANGES, stored.unzipped(zipped))[:length] if zipped else []
        return first + [change or b"" for change in rest[len(first) :]]

    async def _replace_history(
        self, code: str, match: int, changes: list[bytes], fields: tuple[Argument, ...]
    ) -> None:
        await self.pipeline.run(_PACK, (room_key(code),), match, len(changes), changes[-1], *fields)

    async def _read(self, code: str, *fields: str | bytes) -> list[bytes | None]:
        while True:
            reply: list[bytes | None] = await self.pipeline.call(
                "HMGET", room_key(code), "format", *fields
            )
            version, *found = reply
            if version not in EARLIER_FORMATS:
                break
            await migrate(self.pipeline, code)
        if version is None and not any(found):
            raise RoomMissing
        stored.require_known_format(version)
        return found


def _saved(code: str, values: list[bytes | None]) -> Saved:
    fields = dict(zip(_ROOM_FIELDS, values, strict=False))
    saved = stored.decode_room(fields)
    if fields["head"] != saved.revision.encode() or saved.room.code != code:
        raise RoomUnreadable("damaged: the state is not the head's")
    return saved


@asynccontextmanager
async def opened(redis_url: str) -> AsyncIterator[RoomStore]:
    """Connects to the store. A node uses this, and so does a command that runs no node."""
    pipeline = Pipeline(await connect(redis_url))
    try:
        yield RoomStore(pipeline)
    finally:
        await pipeline.close()
        await pipeline.backend.close()
