"""The embedded Redis's files: its data, lock, log and socket."""

import hashlib
import socket
import stat
from pathlib import Path
from typing import BinaryIO
from urllib.parse import quote

# The system's limit is 104 bytes on macOS and 108 on Linux.
_LONGEST_SOCKET_PATH = 100


class EmbeddedRedisError(Exception):
    """The embedded Redis cannot run. The message is one line that says what to do."""


class Folder:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir.resolve() / "redis"
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.path.chmod(0o700)
        self.log = self.path / "redis.log"
        self.socket = self._place_socket()
        self.url = f"unix://{quote(str(self.socket))}"

    def try_lock(self) -> BinaryIO | None:
        """The open lock file. The lock lasts until every process that inherits it has closed it."""
        import fcntl  # Windows has none, and must still be able to import this module.

        lock = (self.path / "lock").open("ab")
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            lock.close()
            return None
        return lock

    def redis_answers(self) -> bool:
        """False also while Redis is still loading its data."""
        with socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(1)
            try:
                connection.connect(str(self.socket))
                connection.sendall(b"PING\r\n")
                return connection.recv(64).startswith(b"+PONG")
            except OSError:
                return False

    def _place_socket(self) -> Path:
        path = self.path / "socket"
        if len(bytes(path)) <= _LONGEST_SOCKET_PATH and str(path).isprintable():
            return path
        # Not $TMPDIR, which can be long too, and can differ between two commands of one user.
        private = Path(f"/tmp/oichokabu-{self.path.stat().st_uid}")
        private.mkdir(mode=0o700, exist_ok=True)
        found = private.lstat()
        if found.st_uid != self.path.stat().st_uid or found.st_mode != stat.S_IFDIR | 0o700:
            raise EmbeddedRedisError(
                f"{private} is not private to you. Remove it, or choose a shorter --data-dir."
            )
        return private / hashlib.sha256(bytes(path)).hexdigest()[:24]
