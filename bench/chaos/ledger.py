"""Every commit that Redis made durable, read from its append-only file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from hiredis import Reader
from msgspec import json

from bench.chaos.values import Json, Millis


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
    for code, fields in _room_writes(redis_folder):
        kinds = {name.partition(b":")[0]: value for name, value in fields.items()}
        if b"state" in kinds:
            saved = json.decode(kinds[b"state"])
            commit = Commit(saved["seq"], saved["revision"], saved["room"])
            if b"recent" in kinds:
                commit.in_history = kinds[b"recent"] in fields
                change = json.decode(fields.get(kinds[b"recent"], kinds[b"recent"]))
                commit.parent, commit.at = change["parent"], change["at"]
                commit.events = change["events"]
            ledger[code].append(commit)
    return ledger


def _room_writes(redis_folder: Path) -> Iterator[tuple[str, dict[bytes, bytes]]]:
    reader = Reader()
    for path in sorted(redis_folder.glob("appendonlydir/*.incr.aof")):
        with path.open("rb") as file:
            while chunk := file.read(1 << 16):
                reader.feed(chunk)
                while command := reader.gets():
                    if command[0].upper() == b"HSET" and b":room:" in command[1]:
                        fields = dict(zip(command[2::2], command[3::2], strict=True))
                        yield command[1].rpartition(b":")[2].decode(), fields
