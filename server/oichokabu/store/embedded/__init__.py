"""The Redis that a server runs for itself, in its data folder, when it is given no other."""

from oichokabu.store.embedded.folder import EmbeddedRedisError
from oichokabu.store.embedded.running import run_or_join_redis, run_redis

__all__ = ["EmbeddedRedisError", "run_or_join_redis", "run_redis"]
