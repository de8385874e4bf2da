"""Checks Redis's append-only log for the cases in which Redis would silently lose data. It starts
empty if its manifest is missing, it cannot tell a half-written last command (a torn write) from a
damaged length, and it does not notice a gap in the file that it is writing."""

import logging
import os
import re
import shlex
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

import hiredis

from oichokabu.store.embedded.folder import EmbeddedRedisError

log = logging.getLogger(__name__)

# hiredis moves all of its unread input after each few commands, so it is given little at a time.
_PIECE_BYTES = 16 * 1024
_LARGEST_WRITE_BYTES = 4 * 1024 * 1024
_LATER_WRITE = re.compile(rb"\r\n\*\d+\r\n\$\d+\r\n[A-Za-z]+\r\n")
_COMMAND_AFTER_ZEROS = re.compile(rb"\0\*\d+\r\n\$")
_WHOLE_VALUE = re.compile(rb"\r\n\$(\d+)\r\n([^\r\n]*)(?=\r\n(?:\$\d|\Z))")


def check_log(redis_folder: Path) -> None:
    """Moves a torn last write to a file of its own. Any other damage raises, and changes
    nothing."""
    folder = redis_folder / "appendonlydir"
    manifest = folder / "appendonly.aof.manifest"
    listed = manifest.read_text(errors="replace").split() if manifest.exists() else []
    has_base = any(".base." in name for name in listed)
    for file in folder.glob("appendonly.aof.[0-9]*"):
        # A crash in a rewrite leaves a new base that is not listed yet.
        spare = has_base and ".base." in file.name
        if file.name not in listed and file.stat().st_size and not spare:
            raise EmbeddedRedisError(
                f"The stored games are damaged: {manifest} is missing or does not list "
                f"{file.name}. Nothing was changed. Restore a backup, or write that file again "
                'as "Damage" in docs/hosting.md shows.'
            )
    writes = [folder / name for name in listed if name.endswith(".incr.aof")]
    if writes and writes[-1].exists():
        _check_last_writes(writes[-1], redis_folder)


def has_gap(file: Path, start: int, end: int) -> bool:
    """When a file is overwritten with a shorter copy, Redis may write on past a gap of zeros.
    `start` and `end` are places at which it ended a command."""
    with file.open("rb") as writes:
        writes.seek(max(0, start - 1))
        added = writes.read()
        if not _COMMAND_AFTER_ZEROS.search(added):
            return False
        # A stored value can hold the same bytes, and only parsing tells the two apart.
        writes.seek(start)
        _, readable = _read_commands(writes)
        return added.startswith(b"\0") or readable < end


def _check_last_writes(file: Path, keep_in: Path) -> None:
    size = file.stat().st_size
    with file.open("rb") as writes:
        whole, readable = _read_commands(writes)
        if whole == size:
            return
        if not _is_torn(writes, readable):
            raise EmbeddedRedisError(
                f"The stored games are damaged after byte {whole} of {file}. Nothing was changed. "
                "Restore a backup. Or copy the folder, and give up all later writes with: "
                f"dd if=/dev/null bs=1 seek={whole} of={shlex.quote(str(file))}"
            )
        kept = keep_in / f"torn-write-{time.time_ns() // 1_000_000}.aof"
        writes.seek(whole)
        with kept.open("wb") as aside:
            shutil.copyfileobj(writes, aside)
    os.truncate(file, whole)
    log.warning("Set aside a torn last write", extra={"bytes": size - whole, "file": kept})


def _read_commands(writes: BinaryIO) -> tuple[int, int]:
    """Reads on from the file's position. Returns where the last whole transaction ends, and where
    the last whole command does."""
    whole = readable = writes.tell()
    in_transaction = False
    with suppress(hiredis.ProtocolError, TypeError, MemoryError):
        for command in _commands_in(Path(writes.name), writes.tell()):
            # hiredis does not look at the line break after a value, so it can miss a wrong length.
            packed = hiredis.pack_command(tuple(command))
            if writes.read(len(packed)) != packed:
                break
            readable += len(packed)
            name = command[0].upper()
            in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
            whole = whole if in_transaction else readable
    return whole, readable


def _commands_in(file: Path, start: int) -> Iterator[Any]:
    """Stops at the first thing in the file that is not a command."""
    reader = hiredis.Reader()
    with file.open("rb") as writes:
        writes.seek(start)
        while piece := writes.read(_PIECE_BYTES):
            reader.feed(piece)
            while (command := reader.gets()) is not False:
                if not (isinstance(command, list) and command):
                    return
                yield command


def _is_torn(writes: BinaryIO, start: int) -> bool:
    """Whether the rest of the file can be the beginning of one command, and holds nothing more."""
    writes.seek(start)
    # A power cut can leave zeros where the last write should be. A whole one ends in a newline.
    rest = writes.read(_LARGEST_WRITE_BYTES).rstrip(b"\0")
    while piece := writes.read(_PIECE_BYTES):
        if piece.strip(b"\0"):
            return False
    reader = hiredis.Reader()
    reader.feed(rest)
    try:
        unfinished = reader.gets() is False and rest[:1] in b"*"
    except (hiredis.ProtocolError, MemoryError):
        return False
    wrong_length = any(int(size) != len(value) for size, value in _WHOLE_VALUE.findall(rest))
    return unfinished and not wrong_length and not _LATER_WRITE.search(rest)
