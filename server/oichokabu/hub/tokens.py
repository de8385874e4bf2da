"""Secrets, tokens, and the public ids that stand for them."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

from oichokabu.wire.events import PersonId

_CHECK_LENGTH = 8


def random_secret() -> str:
    """The root secret of a match, from which all its cards follow."""
    return secrets.token_hex(32)


def new_token(code: str) -> str:
    """A token ends in a checksum with the room's code. A room recognises its own tokens by that, so
    it need not store its spectators."""
    return _with_check(code, secrets.token_urlsafe(18))


def crowd_token(watch_code: str, offered: str | None, token: str) -> str:
    """Returns `offered` if it is this room's, or else a token derived from the person's own.

    The checksum must not involve the invitation code, or a watcher could work that code out.
    """
    scope = f"crowd:{watch_code}"
    if offered and belongs_to(scope, offered):
        return offered
    return _with_check(scope, _hash(f"crowd:{token}", 24))


def belongs_to(code: str, token: str) -> bool:
    return token == _with_check(code, token[:-_CHECK_LENGTH])


def person_of(token: str) -> PersonId:
    return _hash(token, 20)


def _with_check(scope: str, secret: str) -> str:
    return secret + _hash(f"{scope}:{secret}", _CHECK_LENGTH)


def _hash(text: str, length: int) -> str:
    return urlsafe_b64encode(sha256(text.encode()).digest())[:length].decode()
