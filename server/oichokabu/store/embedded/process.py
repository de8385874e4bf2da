"""Starts Redis on a locked folder, starts it again when it dies, and stops it."""

import logging
import os
import subprocess
import threading
import time
from pathlib import Path
from typing import BinaryIO

from oichokabu.store.embedded.append_log import check_log
from oichokabu.store.embedded.folder import EmbeddedRedisError, Folder
from oichokabu.tether import release, start_tethered

log = logging.getLogger(__name__)

_LARGEST_LOG = 1 << 20
_SETTINGS = {
    "port": "0",
    "unixsocketperm": "600",
    "appendonly": "yes",
    "appendfsync": "always",
    "aof-load-truncated": "no",  # Redis would take a damaged length for a torn write.
    "maxmemory-policy": "noeviction",
    # Redis and Valkey refuse each other's newer snapshots, but both read plain commands.
    "aof-use-rdb-preamble": "no",
    "save": "",
}


class RedisProcess:
    def __init__(self, binary: str, folder: Folder, lock: BinaryIO, memory: int) -> None:
        self._binary = binary
        self._folder = folder
        self._lock = lock
        self._memory = memory
        self._stopping = threading.Event()
        self._tether = self._launch()
        self._watcher = threading.Thread(target=self._restart_when_dead, daemon=True)

    def wait_until_ready(self) -> None:
        while not self._folder.redis_answers():
            if self._tether.poll() is not None:
                raise EmbeddedRedisError(f"Redis did not start. Its log is {self._folder.log}")
            time.sleep(0.01)
        self._watcher.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._watcher.is_alive():
            self._watcher.join()
        release(self._tether)
        self._folder.socket.unlink(missing_ok=True)

    def _launch(self) -> subprocess.Popen[bytes]:
        folder = self._folder
        check_log(folder.path)
        settings = _SETTINGS | {"unixsocket": str(folder.socket), "maxmemory": str(self._memory)}
        options = [word for name, value in settings.items() for word in (f"--{name}", value)]
        with folder.log.open("ab") as output:
            if output.tell() > _LARGEST_LOG:
                output.truncate(0)
            return start_tethered(
                [str(Path(self._binary).absolute()), *options],
                cwd=folder.path,
                # Redis refuses to start under a locale that is named but not installed.
                env={**os.environ, "LC_ALL": "C"},
                stdout=output,
                stderr=output,
                pass_fds=[self._lock.fileno()],
            )

    def _restart_when_dead(self) -> None:
        pause = 0.0
        while not self._stopping.wait(0.1):
            if self._tether.poll() is None:
                if pause and self._folder.redis_answers():
                    pause = 0
                continue
            release(self._tether)
            # A service manager signals all of our processes at once: give our own signal time.
            if self._stopping.wait(0.2 + pause):
                return
            pause = min(2 * pause + 0.25, 5)
            log.warning("Redis stopped, so starting it again", extra={"log": self._folder.log})
            try:
                self._tether = self._launch()
            except (OSError, EmbeddedRedisError) as error:
                log.error("Redis could not be started", extra={"error": error})
