"""Undoes what a reverse proxy or a tunnel did to a request, so that routes need not know."""

import ipaddress
import re
from urllib.parse import unquote, urlsplit

from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from oichokabu.config import Config

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

_FORWARDED = b"x-forwarded-"
_PREFIX = re.compile(r"(/[\w~%-][\w.~%-]*)+", re.ASCII)


class BehindProxy:
    """Sets the visitor's address, scheme and Host from a trusted proxy's `X-Forwarded-*` headers,
    drops those headers if anyone else sent them, and takes the site's prefix off the path.

    Adds `proxy_prefix` and `from_this_machine` to the scope.
    """

    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app = app
        self._trusted = [ipaddress.ip_network(n) for n in config.trusted_proxies.split(",") if n]
        self._public_prefix = urlsplit(config.public_url or "").path.rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan":
            self._find_visitor(scope)
            prefix = self._public_prefix or scope["proxy_prefix"]
            if prefix and scope["path"].startswith(unquote(prefix) + "/"):
                scope["path"] = scope["path"].removeprefix(unquote(prefix))
                scope["raw_path"] = b"/" + scope["raw_path"].split(b"/", prefix.count("/") + 1)[-1]
            elif prefix and scope["path"] == unquote(prefix) and scope["type"] == "http":
                app = RedirectResponse(f"{prefix}/")
        await app(scope, receive, send)

    def _find_visitor(self, scope: Scope) -> None:
        peer = _parse_address(scope["client"][0]) if scope.get("client") else None
        forwarded = _forwarded_headers(scope)
        scope["proxy_prefix"] = ""
        scope["from_this_machine"] = bool(peer and peer.is_loopback and not forwarded)
        if peer:
            scope["client"] = (str(peer), scope["client"][1])
        if peer and forwarded and self._trusts(peer):
            self._believe(scope, forwarded)
        elif forwarded:
            scope["headers"] = [h for h in scope["headers"] if not h[0].startswith(_FORWARDED)]

    def _believe(self, scope: Scope, forwarded: dict[bytes, list[str]]) -> None:
        # Each proxy adds its peer at the end. Left of the first stranger, anything can be made up.
        for hop in reversed(forwarded.get(b"for", [])):
            if not (address := _parse_address(hop)):
                break
            scope["client"] = (str(address), 0)
            if not self._trusts(address):
                break
        first = {name: values[0] for name, values in forwarded.items()}
        if first.get(b"proto", "").lower() in ("https", "wss"):
            scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        if host := first.get(b"host"):
            others = [header for header in scope["headers"] if header[0] != b"host"]
            scope["headers"] = [(b"host", host.encode("latin-1")), *others]
        if _PREFIX.fullmatch(prefix := first.get(b"prefix", "").rstrip("/")):
            scope["proxy_prefix"] = prefix

    def _trusts(self, address: Address) -> bool:
        return any(address in network for network in self._trusted)


def _forwarded_headers(scope: Scope) -> dict[bytes, list[str]]:
    found: dict[bytes, list[str]] = {}
    for name, value in scope["headers"]:
        if name.startswith(_FORWARDED):
            items = [item.strip() for item in value.decode("latin-1").split(",")]
            found.setdefault(name.removeprefix(_FORWARDED), []).extend(items)
    return found


def _parse_address(text: str) -> Address | None:
    """Some proxies add a port, and a dual-stack socket writes IPv4 addresses as IPv6 ones."""
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
