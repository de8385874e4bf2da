"""Room codes, as the server writes them and as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from zlib import crc32

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 8
WATCH_CODE_LENGTH = 12
# This number is part of the stored format: changing it would move every room.
SHARDS = 32

_LOOK_ALIKES = str.maketrans("OIL", "011")
_LINK = re.compile(r"/(?:R|W|C|WS)/([^/?#]*)/?(?:[?#].*)?$", re.DOTALL)
_LATIN_OR_DIGIT = re.compile("[0-9A-Z]")


def parse_code(text: str) -> str | None:
    """The invitation or watch code in what someone typed or pasted, a whole link included."""
    plain = unicodedata.normalize("NFKC", text).upper()
    link = _LINK.search(plain)
    typed = link[1] if link else plain.partition("?")[0]
    code = "".join(_LATIN_OR_DIGIT.findall(typed)).translate(_LOOK_ALIKES)
    well_formed = len(code) in (CODE_LENGTH, WATCH_CODE_LENGTH) and "U" not in code
    return code if well_formed else None


def is_watch_code(code: str) -> bool:
    return len(code) == WATCH_CODE_LENGTH


def shard_of(code: str) -> int:
    """All codes of one room have the same shard, which keeps its keys together in a Cluster."""
    return crc32(code.encode()) % SHARDS


def code_from(random_bytes: bytes) -> str:
    return "".join([ALPHABET[byte % len(ALPHABET)] for byte in random_bytes])


def invitation_beside(other_code: str, secret: str) -> str:
    """An invitation code in the shard of another code, as hard to guess as the secret is."""
    return next(
        c for c in _codes_from(f"{other_code}:{secret}") if shard_of(c) == shard_of(other_code)
    )


def _codes_from(seed: str) -> Iterator[str]:
    for attempt in count():
        yield code_from(sha256(f"{seed}:{attempt}".encode()).digest()[:CODE_LENGTH])
