"""Adds the site's routes and middleware to the app."""

from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route

from oichokabu.config import Config
from oichokabu.web.site.assets import Bundle, HashedFiles
from oichokabu.web.site.extras import Extras
from oichokabu.web.site.headers import SafeHeaders
from oichokabu.web.site.pages import Pages
from oichokabu.web.site.privacy import Privacy
from oichokabu.web.site.proxy import BehindProxy


class _Anything(PathConvertor):
    """Unlike `path`, this also takes a line break that was pasted into a link."""

    regex = "(?s:.*)"


register_url_convertor("anything", _Anything())


def install_site(app: FastAPI, config: Config) -> None:
    """Call this last: its middleware must see each request first."""
    bundle = Bundle()
    pages = Pages(config, bundle)
    extras = Extras(config, bundle)
    routes: dict[str, Callable[[Request], Awaitable[Response]]] = {
        "/": pages.start,
        "/r/{code}/qr.svg": extras.qr_code,
        "/w/{code}/qr.svg": extras.qr_code,
        "/c/{code}/qr.svg": extras.qr_code,
        "/c/{code:anything}": pages.contest,
        "/r/{code:anything}": pages.invitation,
        "/w/{code:anything}": pages.watch,
        "/table": pages.table,
        "/replay": pages.replay,
        "/privacy": pages.privacy,
        "/privacy.json": Privacy(config).facts,
        "/address.json": extras.address,
        "/share-root": extras.shared_root,
        "/manifest.webmanifest": extras.manifest,
        "/favicon.ico": extras.favicon,
        "/robots.txt": extras.robots,
    }
    gzip = [Middleware(GZipMiddleware, compresslevel=6)]
    files = HashedFiles(directory=bundle.folder / "static")
    app.router.routes.append(Mount("/static", files, middleware=gzip))
    for path, endpoint in routes.items():
        app.router.routes.append(Route(path, endpoint, include_in_schema=False, middleware=gzip))
    for name in ("table", "replay", "privacy", "docs"):
        app.router.add_route(f"/{name}/", _redirect(f"../{name}"), include_in_schema=False)
    # Starlette's own redirects are absolute, and would lose a proxy's prefix.
    app.router.redirect_slashes = False
    app.add_middleware(SafeHeaders)
    app.add_middleware(BehindProxy, config=config)


def _redirect(location: str) -> Callable[[Request], Awaitable[Response]]:
    async def redirect(request: Request) -> Response:
        query = request.scope["query_string"].decode("latin-1")
        return Response(None, 307, {"Location": f"{location}?{query}" if query else location})

    return redirect
