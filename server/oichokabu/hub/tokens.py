"""Tokens, and the public ids that stand for them."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

from oichokabu.wire.events import PersonId

_CHECK_LENGTH = 8


def new_token(code: str) -> str:
    """The check at the end tells a room its own tokens, so spectators need not be stored."""
    secret = secrets.token_urlsafe(18)
    return secret + _hash(f"{code}:{secret}", _CHECK_LENGTH)


def belongs_to(code: str, token: str) -> bool:
    secret, check = token[:-_CHECK_LENGTH], token[-_CHECK_LENGTH:]
    return check == _hash(f"{code}:{secret}", _CHECK_LENGTH)


def person_of(token: str) -> PersonId:
    return _hash(token, 20)


def _hash(text: str, length: int) -> str:
    return urlsafe_b64encode(sha256(text.encode()).digest())[:length].decode()
