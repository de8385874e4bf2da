"""Every commit and pick that Redis made durable, read from its append-only file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

from hiredis import Reader
from msgspec import msgpack

from bench.chaos.values import Json, Millis

Picks: TypeAlias = dict[str, dict[int, dict[int, str]]]
"""By room, match and the viewer's number: a letter or a dash for each round."""


@dataclass
class Commit:
    """`room` is the state after it. `in_history` says whether the match's history got it too."""

    seq: int
    revision: str
    room: Json
    parent: str = ""
    at: Millis = 0
    events: list[Json] = field(default_factory=list)
    in_history: bool = False


def read_ledger(redis_folder: Path) -> dict[str, list[Commit]]:
    """Each room's commits by invitation code, in the order they were written."""
    ledger: dict[str, list[Commit]] = defaultdict(list)
    for code, fields in _writes(redis_folder, b":room:"):
        if b"state" not in fields:
            continue
        seq, revision, _, _, turn, timers, *_ = msgpack.decode(fields[b"state"])
        before = ledger[code][-1].room if ledger[code] else {}
        room = msgpack.decode(fields[b"room"]) if b"room" in fields else dict(before)
        for part in ("seats", "match"):
            written = fields.get(part.encode())
            room[part] = msgpack.decode(written) if written else before[part]
        commit = Commit(seq, revision, room | {"turn": turn, "timers": timers})
        for recent in (value for name, value in fields.items() if name.startswith(b"recent:")):
            commit.in_history = recent in fields
            change = msgpack.decode(fields.get(recent, recent))
            commit.parent, commit.at = change["parent"], change["at"]
            commit.events = change["events"]
        ledger[code].append(commit)
    return ledger


def read_picks(redis_folder: Path) -> Picks:
    picks: Picks = defaultdict(lambda: defaultdict(dict))
    for name, fields in _writes(redis_folder, b":crowd:"):
        code, match = name.split(":")
        for number, _, hands in (entry.decode().split(":") for entry in fields.values()):
            picks[code][int(match)][int(number)] = hands
    return picks


def read_rows(redis_folder: Path) -> dict[str, list[tuple[int, int]]]:
    """Each score and round that was written to a contest's row, by entry, once it had played."""
    rows: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for _, fields in _writes(redis_folder, b":ranking:"):
        for entry, row in fields.items():
            if not entry.startswith(b"#"):
                score, round = map(int, row.split(b":")[:2])
                rows[entry.decode()] += [(score, round)] if round else []
    return rows


def _writes(redis_folder: Path, kind: bytes) -> Iterator[tuple[str, dict[bytes, bytes]]]:
    reader = Reader()
    for path in sorted(redis_folder.glob("appendonlydir/*.incr.aof")):
        with path.open("rb") as file:
            while chunk := file.read(1 << 16):
                reader.feed(chunk)
                while command := reader.gets():
                    if command[0].upper() == b"HSET" and kind in command[1]:
                        fields = dict(zip(command[2::2], command[3::2], strict=True))
                        yield command[1].partition(kind)[2].decode(), fields
