"""Keeps other sites' pages from using a visitor's browser against this server."""

import logging
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from oichokabu.config import Config
from oichokabu.web.limits import Rate, limits_of

log = logging.getLogger(__name__)

_DEFAULT_PORTS = {"http": 80, "https": 443}
_WARNINGS = Rate(1, 1 / 60)


class ForeignOrigin(Exception):
    pass


def origin_is_ours(connection: HTTPConnection) -> bool:
    """A request without an Origin is allowed, because bots send none."""
    origin, host = connection.headers.get("origin"), connection.headers.get("host")
    config: Config = connection.app.state.config
    if origin is None or _is_one_of(origin, host, config.public_url):
        return True
    if limits_of(connection).bucket(_WARNINGS, "origin").take():
        log.warning(
            "Refused a page whose origin is not the host that was asked for. If that origin is "
            "yours, give it as --public-url, or have your proxy pass Host with its port "
            "(nginx: proxy_set_header Host $http_host)",
            extra={"origin": origin[:200], "host": (host or "")[:200]},
        )
    return False


async def refuse_origin(*_: object) -> JSONResponse:
    return JSONResponse(
        {"detail": "Requests from other sites are refused.", "reason": "origin"}, 403
    )


def _is_one_of(origin: str, host: str | None, public_url: str | None) -> bool:
    try:
        scheme = urlsplit(origin).scheme
        ours = [_site(url) for url in (f"{scheme}://{host}", public_url) if url]
        return scheme in _DEFAULT_PORTS and _site(origin) in ours
    except ValueError:
        return False


def _site(url: str) -> tuple[str | None, int | None]:
    parts = urlsplit(url)
    return parts.hostname, parts.port or _DEFAULT_PORTS.get(parts.scheme)
