"""Key names. A room's keys, its channel and its timer index share one Cluster hash tag."""

import secrets
from functools import lru_cache
from zlib import crc32

from oichokabu.wire.codes import ALPHABET, CODE_LENGTH, WATCH_CODE_LENGTH

# Part of the stored format: changing it would move every room.
SHARDS = 32

LEASES = "oichokabu:{nodes}:leases"


def shard_of(code: str) -> int:
    return crc32(code.encode()) % SHARDS


def room_key(code: str) -> str:
    """The room's hash, and also the name of its channel."""
    return f"oichokabu:{{{shard_of(code)}}}:room:{code}"


def watch_key(watch_code: str) -> str:
    return f"oichokabu:{{{shard_of(watch_code)}}}:watch:{watch_code}"


def crowd_key(code: str, match: int) -> str:
    return f"oichokabu:{{{shard_of(code)}}}:crowd:{code}:{match}"


def timers_key(shard: int) -> str:
    return f"oichokabu:{{{shard}}}:timers"


@lru_cache(maxsize=4096)
def shard_and_key(code: str) -> tuple[int, str]:
    return shard_of(code), room_key(code)


def new_codes() -> tuple[str, str]:
    """An invitation code and a watch code that fall in the same shard."""
    watch_code = _random_code(WATCH_CODE_LENGTH)
    while shard_of(code := _random_code(CODE_LENGTH)) != shard_of(watch_code):
        pass
    return code, watch_code


def _random_code(length: int) -> str:
    return "".join([ALPHABET[byte % len(ALPHABET)] for byte in secrets.token_bytes(length)])
