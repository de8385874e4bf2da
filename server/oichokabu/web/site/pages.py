"""The one page of the client, filled in for each address that shows it.

No page looks at its room: a link preview can neither take a seat nor learn whether a code exists.
"""

import gzip
import json
import re
from html import escape

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

from oichokabu.config import Config
from oichokabu.version import RELEASED, VERSION
from oichokabu.web.site.addresses import reach_of, relative_root, share_root, visited_root
from oichokabu.web.site.assets import Assets
from oichokabu.web.site.headers import PAGE_HEADERS, page_policy
from oichokabu.web.site.negotiation import accepts_gzip, preferred_language
from oichokabu.web.site.previews import Kind, preview

_BLANK = re.compile(r"\{\{\s*(\w+)\s*\}\}")
# The way to the root is repeated for every module, so a very deep address would make a huge page.
_LONGEST_WAY_TO_ROOT = len("../") * 16


class Pages:
    def __init__(self, config: Config, assets: Assets) -> None:
        self._config = config
        self._assets = assets
        self._modules = assets.imports_of("main.js")

    async def start(self, request: Request) -> Response:
        return self._page(request, "start", listed=True)

    async def invitation(self, request: Request) -> Response:
        return self._page(request, "invitation")

    async def watch(self, request: Request) -> Response:
        return self._page(request, "watch")

    async def table(self, request: Request) -> Response:
        return self._page(request, "start")

    async def replay(self, request: Request) -> Response:
        return self._page(request, "replay")

    def _page(self, request: Request, kind: Kind, *, listed: bool = False) -> Response:
        values = self._values(request, kind)
        body = _BLANK.sub(lambda blank: values[blank[1]], self._assets.template).encode()
        roots = [visited_root(request, self._config), self._config.public_url]
        headers = {**PAGE_HEADERS, "Content-Security-Policy": page_policy(filter(None, roots))}
        if not listed:
            headers["X-Robots-Tag"] = "noindex, nofollow"
        if accepts_gzip(request):
            body, headers["Content-Encoding"] = gzip.compress(body, mtime=0), "gzip"
        return HTMLResponse(body, headers=headers)

    def _values(self, request: Request, kind: Kind) -> dict[str, str]:
        root = relative_root(request)
        static = root + self._assets.path
        shared = share_root(request, self._config)
        language = preferred_language(request)
        title, description = preview(kind, language)
        settings = {
            "version": VERSION,
            "released": RELEASED,
            "feedback": not self._config.no_feedback,
            "share_root": shared,
            "reach": reach_of(shared),
        }
        texts = {
            "root": root,
            "static": static,
            "lang": language or "en",
            "title": title,
            "description": description,
            "image": f"{shared}{self._assets.path}icons/preview.png",
            "config": json.dumps(settings),
        }
        modules = self._modules if len(root) <= _LONGEST_WAY_TO_ROOT else []
        links = [f'<link rel="modulepreload" href="{escape(static + name)}">' for name in modules]
        return {name: escape(text) for name, text in texts.items()} | {"preload": "\n".join(links)}
