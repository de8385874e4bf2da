"""The embedded Redis's files: its data, lock, log and socket."""

import contextlib
import hashlib
import os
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
        with contextlib.suppress(OSError):  # FAT and some network shares have no permissions.
            self.path.chmod(0o700)
        self.log = self.path / "redis.log"
        self._socket_note = self.path / "socket-elsewhere"

    @property
    def socket(self) -> Path:
        try:
            return Path(self._socket_note.read_text("utf-8"))
        except FileNotFoundError:
            return self.path / "socket"

    @property
    def url(self) -> str:
        return f"unix://{quote(str(self.socket))}"

    def place_socket(self) -> None:
        """Chooses the socket's path; only the holder of the lock may call this. If the socket
        cannot be in the folder, a file there says where it is."""
        self._socket_note.unlink(missing_ok=True)
        if not _can_be_a_socket(self.socket):
            name = hashlib.sha256(bytes(self.socket)).hexdigest()[:24]
            self._socket_note.write_text(str(_private_folder() / name), "utf-8")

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


def _can_be_a_socket(path: Path) -> bool:
    """Tries every step, because FAT and network shares may refuse a socket at any of them."""
    if len(bytes(path)) > _LONGEST_SOCKET_PATH or not str(path).isprintable():
        return False
    try:
        path.unlink(missing_ok=True)
        with socket.socket(socket.AF_UNIX) as listener, socket.socket(socket.AF_UNIX) as caller:
            listener.bind(str(path))
            path.chmod(0o600)
            listener.listen()
            caller.connect(str(path))
        path.unlink()
    except OSError:
        return False
    return True


def _private_folder() -> Path:
    private = Path(f"/tmp/oichokabu-{os.geteuid()}")  # $TMPDIR can be too long as well.
    private.mkdir(mode=0o700, exist_ok=True)
    found = private.lstat()
    if found.st_uid != os.geteuid() or found.st_mode != stat.S_IFDIR | 0o700:
        raise EmbeddedRedisError(
            f"{private} is not private to you. Remove it, or choose a --data-dir with a short "
            "path on this machine's own disk."
        )
    return private
