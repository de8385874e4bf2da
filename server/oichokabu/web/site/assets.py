"""The client's bundle, as `npm run build` leaves it."""

import mimetypes
import re
from pathlib import Path
from typing import Literal

import msgspec
from fastapi import Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

Kind = Literal["start", "invitation", "watch", "contest", "replay"]

_ACCEPTED = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?\s*")

# Some machines' own tables call JavaScript plain text, which browsers refuse to run.
mimetypes.add_type("text/javascript", ".js")


class Preview(msgspec.Struct):
    """What chat apps and search engines show for a link."""

    title: str
    description: str


class Language(msgspec.Struct):
    words: str
    previews: dict[Kind, Preview]


class _Site(msgspec.Struct):
    icons: dict[str, str]
    languages: dict[str, Language]


class Bundle:
    """Its files are named by their addresses from the site's root."""

    def __init__(self) -> None:
        package = Path(__file__).parents[2]
        packaged = package / "client"
        self.folder = packaged if packaged.is_dir() else package.parents[1] / "client" / "bundle"
        self.template = (self.folder / "index.html").read_text(encoding="utf-8")
        site = msgspec.json.decode((self.folder / "site.json").read_bytes(), type=_Site)
        self.icons, self.languages = site.icons, site.languages

    def preferred_language(self, request: Request) -> str | None:
        """None from a visitor that names none of ours, as most link previews do."""
        header = request.headers.get("accept-language", "")[:512].lower()
        items = filter(None, map(_ACCEPTED.fullmatch, header.split(",")))
        weights = [(item[1], float(item[2] or 1)) for item in items if item[1] in self.languages]
        language, weight = max(weights, key=lambda pair: pair[1], default=(None, 0))
        return language if weight else None

    def preview(self, kind: Kind, language: str | None) -> Preview:
        """In Japanese and English where the reader's language is unknown."""
        if language:
            return self.languages[language].previews[kind]
        ja, en = self.preview(kind, "ja"), self.preview(kind, "en")
        return Preview(f"{ja.title} / {en.title}", f"{ja.description} {en.description}")


class HashedFiles(StaticFiles):
    """A file's name holds a hash of its content, so a cache may keep it for ever."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "max-age=31536000, immutable"
        return response
