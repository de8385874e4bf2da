"""The small files around the page: the QR code, the home-screen manifest, the icon, robots.txt."""

import io
from functools import lru_cache

import segno
from fastapi import Request, Response
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse

from oichokabu.config import Config
from oichokabu.web.site.addresses import for_external_browser, share_address
from oichokabu.web.site.assets import Bundle
from oichokabu.wire.codes import is_watch_code, parse_code

_TABLE_COLOUR = "#15223d"
# Rooms are kept out by their X-Robots-Tag header. Forbidding them here would hide that header, so
# that a posted invitation could still be listed by its address, and would stop link previews.
_ROBOTS = "User-agent: *\nDisallow: /api/\nDisallow: /ws/\n"


class Extras:
    def __init__(self, config: Config, bundle: Bundle) -> None:
        self._config = config
        self._bundle = bundle

    async def qr_code(self, request: Request) -> Response:
        code, link = parse_code(request.path_params["code"]), request.scope["path"][1]
        # The QR code of a watch link is shown on streams, so it must never hold an invitation.
        if not code or (link == "w" and not is_watch_code(code)):
            return PlainTextResponse("Not a room's code", 404)
        drawing = draw_qr(f"{share_address(request, self._config).root}{link}/{code}")
        return Response(drawing, headers={"X-Robots-Tag": "noindex"}, media_type="image/svg+xml")

    async def address(self, request: Request) -> Response:
        """A contest's screen polls this, because it has no socket to get `address` frames on."""
        now = share_address(request, self._config)
        return JSONResponse({"share_root": now.root, "reach": now.reach, "obstacle": now.obstacle})

    async def shared_root(self, request: Request) -> Response:
        """Pages of release 1.1 poll this. Later pages get `address` frames instead."""
        return JSONResponse(share_address(request, self._config).root)

    async def manifest(self, request: Request) -> Response:
        language = self._bundle.preferred_language(request) or "en"
        preview = self._bundle.preview("start", language)
        icons = [
            {
                "src": self._bundle.icons[f"icon-{size}.png"],
                "sizes": f"{size}x{size}",
                "type": "image/png",
            }
            for size in (192, 512)
        ]
        manifest = {
            "name": preview.title,
            "short_name": preview.title,
            "description": preview.description,
            "lang": language,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": _TABLE_COLOUR,
            "theme_color": _TABLE_COLOUR,
            "icons": icons,
        }
        return JSONResponse(manifest, media_type="application/manifest+json")

    async def favicon(self, request: Request) -> Response:
        icon = self._bundle.folder / self._bundle.icons["icon-192.png"]
        return FileResponse(icon, headers={"Cache-Control": "public, max-age=86400"})

    async def robots(self, request: Request) -> Response:
        return PlainTextResponse(_ROBOTS)


@lru_cache(maxsize=256)
def draw_qr(url: str) -> bytes:
    drawing = io.BytesIO()
    # Trying all eight masks would hold up every table of this node several times as long.
    code = segno.make_qr(for_external_browser(url), mask=2)
    code.save(drawing, kind="svg", scale=8, light="#fff", omitsize=True)
    return drawing.getvalue()
