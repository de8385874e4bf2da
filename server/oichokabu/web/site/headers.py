"""The security headers, which keep addresses private and other sites' code out of our pages."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_OWN_STYLES = ["style-src 'self'", "img-src 'self' data:"]
# OBS adds its Custom CSS as a <style> element, in which streamers also load fonts and pictures.
_CUSTOM_STYLES = [
    "style-src 'self' 'unsafe-inline' https:",
    "img-src 'self' data: https:",
    "font-src data: https:",
]
_DEFAULTS = [
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"referrer-policy", b"no-referrer"),  # An address can hold an invitation.
]
PAGE_HEADERS = {
    "X-Frame-Options": "DENY",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Vary": "Accept-Language",
}


class SafeHeaders:
    """Gives each HTTP response the default headers that it has not set itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_defaults(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = list(message.get("headers", []))
                given = dict(headers)
                message["headers"] = headers + [h for h in _DEFAULTS if h[0] not in given]
            await send(message)

        await self._app(scope, receive, send_with_defaults if scope["type"] == "http" else send)


def page_policy(roots: Iterable[str], *, custom_css: bool) -> str:
    """The Content-Security-Policy of a page that is visited under one of these roots."""
    sockets = dict.fromkeys(origin for root in roots for origin in _socket_origins(root))
    return "; ".join(
        [
            "default-src 'none'",
            "script-src 'self'",
            *(_CUSTOM_STYLES if custom_css else _OWN_STYLES),
            "manifest-src 'self'",
            # Before version 16, Safari does not count a page's own WebSockets as 'self'.
            " ".join(["connect-src 'self'", *sockets]),
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
        ]
    )


def _socket_origins(root: str) -> list[str]:
    url = urlsplit(root)
    if url.netloc.startswith("["):
        return []  # A policy has no way to name an IPv6 address.
    # What looks like plain HTTP may be TLS, ended by a proxy that does not say so.
    schemes = ["wss"] if url.scheme == "https" else ["ws", "wss"]
    return [f"{scheme}://{url.netloc}" for scheme in schemes]
