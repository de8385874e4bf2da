"""Key names. A room's keys, its channel and its timer index share one Cluster hash tag."""

import secrets
from functools import lru_cache

from oichokabu.wire.codes import WATCH_CODE_LENGTH, code_from, invitation_beside
from oichokabu.wire.codes import shard_of as shard_of

LEASES = "oichokabu:{nodes}:leases"
EVERY_ROOM = "oichokabu:{*}:room:*"


def room_key(code: str) -> str:
    """The room's hash, and also the name of its channel."""
    return f"oichokabu:{{{shard_of(code)}}}:room:{code}"


def watch_key(watch_code: str) -> str:
    return f"oichokabu:{{{shard_of(watch_code)}}}:watch:{watch_code}"


def invitation_key(invitation: str) -> str:
    """Leads from a later invitation code to the room, which stays under its first."""
    return f"oichokabu:{{{shard_of(invitation)}}}:invitation:{invitation}"


def crowd_key(code: str, match: int) -> str:
    return f"oichokabu:{{{shard_of(code)}}}:crowd:{code}:{match}"


def contest_key(code: str) -> str:
    return f"oichokabu:{{{shard_of(code)}}}:contest:{code}"


def ranking_key(code: str) -> str:
    return f"oichokabu:{{{shard_of(code)}}}:ranking:{code}"


def timers_key(shard: int) -> str:
    return f"oichokabu:{{{shard}}}:timers"


@lru_cache(maxsize=4096)
def shard_and_keys(code: str) -> tuple[int, tuple[str, ...]]:
    """The keys that every commit writes: the room's, and its index of timers."""
    return (shard := shard_of(code)), (room_key(code), timers_key(shard))


def new_codes(beside: str | None = None) -> tuple[str, str]:
    """An invitation code and a watch code in one shard: that of `beside`, if it is given."""
    while True:
        watch_code = code_from(secrets.token_bytes(WATCH_CODE_LENGTH))
        if beside is None or shard_of(watch_code) == shard_of(beside):
            return invitation_beside(watch_code, secrets.token_hex(16)), watch_code
