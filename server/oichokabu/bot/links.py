"""Finds the URL of a room's socket from an invitation link, however it was pasted."""

import re
import unicodedata
from urllib.parse import urlsplit

from oichokabu.bot.errors import BotError
from oichokabu.wire.codes import is_watch_code, parse_code

_LINK = re.compile(
    r"(?:(?P<scheme>https?|wss?)://)?(?P<site>[^\s?#<>\"'「(]+)/(?:r|w|ws)/[^/]*/?(?:[?#].*)?$",
    re.IGNORECASE,
)


def socket_url(link: str) -> str:
    plain = unicodedata.normalize("NFKC", link).strip()
    found, code = _LINK.search(plain), parse_code(plain)
    if not found or not code or not _names_a_host(found["site"]):
        raise BotError("Give the whole invitation link, such as http://localhost:8000/r/ABCD2345.")
    if is_watch_code(code):
        raise BotError("That link is for watching only. A bot needs the invitation link.")
    secure = (found["scheme"] or "").lower() in ("https", "wss")
    return f"{'wss' if secure else 'ws'}://{found['site']}/ws/{code}"


def _names_a_host(site: str) -> bool:
    try:
        parts = urlsplit(f"//{site}")
        return bool((parts.hostname or "").encode("idna")) and parts.port != 0 and "//" not in site
    except ValueError:
        return False
