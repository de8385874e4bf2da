"""The one page of the client, filled in for each address that shows it.

No page looks at its room: a link preview can neither take a seat nor learn whether a code exists.
"""

import json
import re
from html import escape

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from oichokabu.config import Config
from oichokabu.version import RELEASED, VERSION
from oichokabu.web.site.addresses import relative_root, share_address, visited_root
from oichokabu.web.site.assets import Bundle, Kind
from oichokabu.web.site.headers import PAGE_HEADERS, page_policy
from oichokabu.wire.codes import is_watch_code, parse_code

_BLANK = re.compile(r"\{\{\s*(\w+)\s*\}\}")


class Pages:
    def __init__(self, config: Config, bundle: Bundle) -> None:
        self._config = config
        self._bundle = bundle

    async def start(self, request: Request) -> Response:
        return self._page(request, "start", listed=True)

    async def invitation(self, request: Request) -> Response:
        return self._page(request, "invitation")

    async def watch(self, request: Request) -> Response:
        code = parse_code(request.path_params["code"]) or ""
        clean = "clean" in request.query_params and is_watch_code(code)
        return self._page(request, "watch", custom_css=clean)

    async def contest(self, request: Request) -> Response:
        return self._page(request, "contest")

    async def table(self, request: Request) -> Response:
        return self._page(request, "start")

    async def privacy(self, request: Request) -> Response:
        return self._page(request, "start")

    async def replay(self, request: Request) -> Response:
        return self._page(request, "replay")

    def _page(
        self, request: Request, kind: Kind, *, listed: bool = False, custom_css: bool = False
    ) -> Response:
        values = self._values(request, kind)
        body = _BLANK.sub(lambda blank: values[blank[1]], self._bundle.template).encode()
        roots = [visited_root(request, self._config), self._config.public_url]
        policy = page_policy(filter(None, roots), custom_css=custom_css)
        headers = {**PAGE_HEADERS, "Content-Security-Policy": policy}
        if not listed:
            headers["X-Robots-Tag"] = "noindex, nofollow"
        return HTMLResponse(body, headers=headers)

    def _values(self, request: Request, kind: Kind) -> dict[str, str]:
        root = relative_root(request)
        address = share_address(request, self._config)
        language = self._bundle.preferred_language(request)
        preview = self._bundle.preview(kind, language)
        settings = {
            "version": VERSION,
            "released": RELEASED,
            "feedback": not self._config.no_feedback,
            "share_root": address.root,
            "reach": address.reach,
            "obstacle": address.obstacle,
        }
        texts = {
            "root": root,
            "lang": language or "en",
            "title": preview.title,
            "description": preview.description,
            "image": address.root + self._bundle.icons["preview.png"],
            # A guess that saves a round trip. The page loads another language if one was chosen.
            "words": self._bundle.languages[language or "en"].words,
            "config": json.dumps(settings),
        }
        return {name: escape(text) for name, text in texts.items()}
