"""The client's files, served from memory under a hash of them all."""

import gzip
import hashlib
import posixpath
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fastapi import Request, Response

from oichokabu.web.site.negotiation import accepts_gzip
from oichokabu.web.site.stylesheets import JOINED, join_stylesheets

# Not the system's table, which on some machines calls JavaScript plain text.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_STATIC_IMPORT = re.compile(
    r"""^(?:import|export)\s*(?:[\w\s{},*$]+?\bfrom\s*)?["'](\.[^"']+)["']""", re.MULTILINE
)
_FOR_EVER = "max-age=31536000, immutable"


def client_folder() -> Path:
    package = Path(__file__).parents[2]
    packaged = package / "client"
    return packaged if packaged.is_dir() else package.parents[1] / "client"


@dataclass
class _File:
    content: bytes
    media_type: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


class Assets:
    def __init__(self, folder: Path) -> None:
        self._files = {
            path.relative_to(folder).as_posix(): _File(path.read_bytes(), _MEDIA_TYPES[path.suffix])
            for path in sorted(folder.rglob("*"))
            if path.suffix in _MEDIA_TYPES and path.is_file()
        }
        self.template, styles = join_stylesheets(
            (folder / "index.html").read_text(encoding="utf-8"),
            lambda name: self._files[name].content.decode(),
        )
        self._files[JOINED] = _File(styles.encode(), _MEDIA_TYPES[".css"])
        digest = hashlib.sha256()
        for name, file in self._files.items():
            digest.update(f"{name}\0{len(file.content)}\0".encode() + file.content)
        self._edition = digest.hexdigest()[:12]
        self.path = f"static/{self._edition}/"

    async def serve(self, request: Request) -> Response:
        """During an upgrade, a page from one version asks a node of another for files.

        It gets this version's, so that an open table can still load its help or another deck,
        but no cache may keep them under the other version's name.
        """
        current = request.path_params["edition"] == self._edition
        return self.respond(
            request, request.path_params["name"], _FOR_EVER if current else "no-store"
        )

    def respond(self, request: Request, name: str, caching: str) -> Response:
        if not (file := self._files.get(name)):
            return Response("Not found", 404, media_type="text/plain")
        content, headers = file.content, {"Cache-Control": caching, "Vary": "Accept-Encoding"}
        if file.media_type != "image/png" and accepts_gzip(request):
            content, headers["Content-Encoding"] = file.gzipped, "gzip"
        return Response(content, headers=headers, media_type=file.media_type)

    def imports_of(self, entry: str) -> list[str]:
        """Every module that loads before this one can run, nearest first."""
        found = [entry] if entry in self._files else []
        for name in found:
            for target in _STATIC_IMPORT.findall(self._files[name].content.decode()):
                module = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
                if module in self._files and module not in found:
                    found.append(module)
        return found[1:]
