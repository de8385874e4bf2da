"""Notices when Redis's log on disk is no longer what Redis wrote, and has it written again.

A sync tool replaces a file with a copy. Redis then goes on writing to the old one, which has no
name any more, and reports no fault: all later rooms would be gone at the next start.
"""

import logging
import re
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from oichokabu.store.embedded.append_log import has_gap
from oichokabu.store.embedded.folder import Folder

log = logging.getLogger(__name__)

CHECK_EVERY_SECONDS = 1.0
_SECONDS_AFTER_A_FAILURE = 30


@contextmanager
def watching_log(folder: Folder) -> Iterator[None]:
    """Checks all through the block, and once more at its end."""
    stopping = threading.Event()

    def keep_checking() -> None:
        pause = CHECK_EVERY_SECONDS
        while not stopping.wait(pause):
            pause = CHECK_EVERY_SECONDS if watch.check() else _SECONDS_AFTER_A_FAILURE

    with redis.from_url(folder.url, socket_timeout=5, retry=Retry(NoBackoff(), 0)) as client:
        watch = LogWatch(client, folder)
        checker = threading.Thread(target=keep_checking, daemon=True)
        checker.start()
        try:
            yield
        finally:
            stopping.set()
            checker.join()
            watch.check()


class LogWatch:
    def __init__(self, client: redis.Redis, folder: Folder) -> None:
        self._client = client
        self._folder = folder
        self._files = folder.path / "appendonlydir"
        self._checked_sizes = self._listed_sizes()

    def check(self) -> bool:
        """False if the log is wrong and stays so."""
        try:
            if self._is_sound():
                return True
        except redis.RedisError:
            return True  # Redis is away, which others report.
        log.error(
            "Another program has changed the stored games, so writing them again. "
            "Move --data-dir out of any folder that is synced",
            extra={"folder": self._files},
        )
        try:
            self._write_again()
        except (redis.RedisError, OSError) as error:
            log.error(
                "The games could not be written, and a stop would lose some", extra={"error": error}
            )
            return False
        log.warning("The stored games are whole again")
        return True

    def _is_sound(self) -> bool:
        """Each write is synced, so the log's size lies between what Redis says before and after."""
        before = self._client.info("persistence")
        try:
            sizes = self._listed_sizes()
            # A file may end in the middle of a write, but what Redis has counted does not.
            counted = _cut_to(before["aof_current_size"], sizes)
            whole = not any(
                has_gap(file, self._checked_sizes.get(file, 0), size)
                for file, size in counted.items()
                if ".incr." in file.name
            )
        except OSError:
            sizes, counted, whole = {}, {}, False
        after = self._client.info("persistence")
        busy = before["loading"] or before["aof_rewrite_in_progress"]
        if busy or before["aof_rewrites"] != after["aof_rewrites"]:
            return True
        if whole and before["aof_current_size"] <= sum(sizes.values()) <= after["aof_current_size"]:
            self._checked_sizes = counted
            return True
        return False

    def _listed_sizes(self) -> dict[Path, int]:
        """The sizes of the files that a start would read. Those of type `h` await deletion."""
        manifest = (self._files / "appendonly.aof.manifest").read_text(errors="replace")
        listed = [self._files / name for name in re.findall(r"file (\S+) .*type [bi]", manifest)]
        return {file: file.stat().st_size for file in listed}

    def _write_again(self) -> None:
        self._client.bgrewriteaof()
        while (state := self._client.info("persistence"))["aof_rewrite_in_progress"]:
            time.sleep(0.01)
        if state["aof_last_bgrewrite_status"] != "ok" or not self._is_sound():
            raise OSError(f"Redis's own log is {self._folder.log}")
        # A start refuses a folder with writes that the manifest does not list.
        for stray in set(self._files.glob("appendonly.aof.[0-9]*")) - set(self._listed_sizes()):
            stray.replace(self._folder.path / f"replaced-{int(time.time())}-{stray.name}")


def _cut_to(total: int, sizes: dict[Path, int]) -> dict[Path, int]:
    """How much each file holds of the log's first `total` bytes."""
    shares: dict[Path, int] = {}
    for file, size in sizes.items():
        shares[file] = min(size, total - sum(shares.values()))
    return shares
