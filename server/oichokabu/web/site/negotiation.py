"""Reads what a browser accepts: languages and compression."""

import re

from fastapi import Request

_ITEM = re.compile(r"\s*([\w*-]+)\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?))?\s*")


def preferred_language(request: Request) -> str | None:
    """`ja` or `en`, or None from a visitor that names neither, as most link previews do."""
    languages = (tag.partition("-")[0] for tag in _accepted(request, "accept-language"))
    return next((language for language in languages if language in ("ja", "en")), None)


def accepts_gzip(request: Request) -> bool:
    return "gzip" in _accepted(request, "accept-encoding")


def _accepted(request: Request, header: str) -> list[str]:
    items = map(_ITEM.fullmatch, request.headers.get(header, "")[:512].lower().split(","))
    weights = {item[1]: float(item[2] or 1) for item in items if item}
    return sorted(filter(weights.get, weights), key=lambda name: -weights[name])
