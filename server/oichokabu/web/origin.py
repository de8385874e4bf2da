"""Keeps other sites' pages from using a visitor's browser against this server."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from oichokabu.config import Config

_DEFAULT_PORTS = {"http": 80, "https": 443}


def origin_is_ours(connection: HTTPConnection) -> bool:
    """Bots send no Origin, and are welcome."""
    origin = connection.headers.get("origin")
    if origin is None:
        return True
    config: Config = connection.app.state.config
    try:
        scheme = urlsplit(origin).scheme
        ours = [f"{scheme}://{connection.headers.get('host')}", config.public_url]
        return scheme in _DEFAULT_PORTS and _site(origin) in [_site(url) for url in ours if url]
    except ValueError:
        return False


def _site(url: str) -> tuple[str | None, int | None]:
    parts = urlsplit(url)
    return parts.hostname, parts.port or _DEFAULT_PORTS.get(parts.scheme)
