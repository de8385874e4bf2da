"""The two ways to use a data folder's Redis: as its only server, or from a short command."""

import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from pathlib import Path

from oichokabu.store.embedded.binary import find_binary
from oichokabu.store.embedded.folder import EmbeddedRedisError, Folder
from oichokabu.store.embedded.log_watch import watching_log
from oichokabu.store.embedded.process import RedisProcess

LOCK_WAIT_SECONDS = 5


def run_redis(data_dir: Path, max_memory: int = 0) -> AbstractContextManager[str]:
    """Runs the folder's Redis for the length of the block, and gives its URL."""
    return _redis(data_dir, max_memory, may_join=False)


def run_or_join_redis(data_dir: Path) -> AbstractContextManager[str]:
    """Gives the URL of the folder's Redis, and runs it for the block if no server does."""
    return _redis(data_dir, 0, may_join=True)


@contextmanager
def _redis(data_dir: Path, max_memory: int, *, may_join: bool) -> Iterator[str]:
    with ExitStack() as cleanup:
        try:
            url = _open(data_dir, max_memory, may_join, cleanup)
        except OSError as error:
            raise EmbeddedRedisError(
                f"Cannot use the data folder {data_dir}: {error.strerror}. "
                "Choose another with --data-dir."
            ) from error
        yield url


def _open(data_dir: Path, max_memory: int, may_join: bool, cleanup: ExitStack) -> str:
    binary = find_binary()
    folder = Folder(data_dir)
    deadline = time.monotonic() + LOCK_WAIT_SECONDS
    while not (lock := folder.try_lock()):
        if may_join and folder.redis_answers():
            return folder.url
        if time.monotonic() > deadline:
            raise EmbeddedRedisError(
                f"The data folder {data_dir} is locked: another server is using it. "
                "Stop that one, or choose another folder with --data-dir."
            )
        time.sleep(0.05)
    cleanup.enter_context(lock)
    folder.place_socket()
    process = RedisProcess(binary, folder, lock, max_memory)
    cleanup.callback(process.stop)
    process.wait_until_ready()
    cleanup.enter_context(watching_log(folder))
    return folder.url
