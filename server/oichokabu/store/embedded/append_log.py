"""Checks Redis's append-only log before a start, where Redis would lose data without a word:
it starts empty without its manifest, and cannot tell a torn write from a damaged length."""

import logging
import os
import re
import shlex
import time
from pathlib import Path

import hiredis

from oichokabu.store.embedded.folder import EmbeddedRedisError

log = logging.getLogger(__name__)

_LATER_WRITE = re.compile(rb"\r\n\*\d+\r\n\$\d+\r\n[A-Za-z]+\r\n")
_WHOLE_VALUE = re.compile(rb"\r\n\$(\d+)\r\n([^\r\n]*)(?=\r\n(?:\$\d|\Z))")


def check_log(redis_folder: Path) -> None:
    """Sets a torn last write aside. Anything else raises, and changes nothing."""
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


def _check_last_writes(file: Path, keep_in: Path) -> None:
    data = file.read_bytes()
    # A power cut can leave zeros where the last write should be. A whole one ends in a newline.
    whole, rest = _read_commands(data.rstrip(b"\0"))
    if whole == len(data):
        return
    if not _is_torn(rest):
        raise EmbeddedRedisError(
            f"The stored games are damaged after byte {whole} of {file}. Nothing was changed. "
            "Restore a backup. Or copy the folder, and give up all later writes with: "
            f"dd if=/dev/null bs=1 seek={whole} of={shlex.quote(str(file))}"
        )
    kept = keep_in / f"torn-write-{time.time_ns() // 1_000_000}.aof"
    kept.write_bytes(data[whole:])
    os.truncate(file, whole)
    log.warning("Set aside a torn last write", extra={"bytes": len(data) - whole, "file": kept})


def _read_commands(data: bytes) -> tuple[int, bytes]:
    """Where the last whole transaction ends, and what follows the last whole command."""
    reader = hiredis.Reader()
    reader.feed(data)
    whole = offset = 0
    in_transaction = False
    try:
        while isinstance(command := reader.gets(), list) and command:
            packed = hiredis.pack_command(tuple(command))
            if not data.startswith(packed, offset):
                break
            offset += len(packed)
            name = command[0].upper()
            in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
            whole = whole if in_transaction else offset
    except (hiredis.ProtocolError, TypeError, MemoryError):
        pass
    return whole, data[offset:]


def _is_torn(rest: bytes) -> bool:
    """Whether this can be the start of one command, and holds nothing more."""
    reader = hiredis.Reader()
    reader.feed(rest)
    try:
        unfinished = reader.gets() is False and rest[:1] in b"*"
    except (hiredis.ProtocolError, MemoryError):
        return False
    wrong_length = any(int(size) != len(value) for size, value in _WHOLE_VALUE.findall(rest))
    return unfinished and not wrong_length and not _LATER_WRITE.search(rest)
