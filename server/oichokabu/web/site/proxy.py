"""Undoes what a reverse proxy or a tunnel did to a request, so that routes need not know."""

import ipaddress
import re
from urllib.parse import unquote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.responses import PlainTextResponse, RedirectResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from oichokabu.config import Config

_PREFIX = re.compile(r"(/[\w~%-][\w.~%-]*)+", re.ASCII)
_LONGEST_PREFIX = 200


class BehindProxy:
    """uvicorn takes the visitor's address and scheme from a trusted proxy. This adds the host and
    the site's prefix, and puts `proxy_prefix` and `from_this_machine` in the scope."""

    def __init__(self, app: ASGIApp, config: Config) -> None:
        self._app: ASGIApp = ProxyHeadersMiddleware(app, config.trusted_proxies)  # type: ignore[arg-type, assignment]
        self._trusted = [ipaddress.ip_network(n) for n in config.trusted_proxies.split(",") if n]
        self._public_prefix = urlsplit(config.public_url or "").path.rstrip("/")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app if scope["type"] == "lifespan" else self._unwrap(scope)
        await app(scope, receive, send)

    def _unwrap(self, scope: Scope) -> ASGIApp:
        headers = MutableHeaders(scope=scope)
        host, port = scope["client"] or ("0.0.0.0", 0)
        peer = ipaddress.ip_address(host)
        peer = getattr(peer, "ipv4_mapped", None) or peer  # As a dual-stack socket writes it.
        scope["client"] = (str(peer), port)
        forwarded = any(name.startswith("x-forwarded-") for name in headers)
        scope["from_this_machine"] = peer.is_loopback and not forwarded
        scope["proxy_prefix"] = ""
        if any(peer in network for network in self._trusted):
            if host := _first(headers, "x-forwarded-host"):
                headers["host"] = host
            sent = _first(headers, "x-forwarded-prefix").rstrip("/")
            if len(sent) > _LONGEST_PREFIX:
                return PlainTextResponse(f"X-Forwarded-Prefix is over {_LONGEST_PREFIX} bytes", 400)
            if _PREFIX.fullmatch(sent):
                scope["proxy_prefix"] = sent
        prefix = self._public_prefix or scope["proxy_prefix"]
        if prefix and scope["path"].startswith(unquote(prefix) + "/"):
            scope["path"] = scope["path"].removeprefix(unquote(prefix))
            scope["raw_path"] = b"/" + scope["raw_path"].split(b"/", prefix.count("/") + 1)[-1]
        elif prefix and scope["path"] == unquote(prefix) and scope["type"] == "http":
            return RedirectResponse(f"{prefix}/")
        return self._app


def _first(headers: MutableHeaders, name: str) -> str:
    return headers.get(name, "").partition(",")[0].strip()
