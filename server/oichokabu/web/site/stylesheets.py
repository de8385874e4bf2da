"""Joins the page's stylesheets into one, which saves a request and its headers for each."""

import posixpath
import re
from collections.abc import Callable

JOINED = "page-styles.css"

_LINK = re.compile(r'<link rel="stylesheet" href="\{\{static\}\}([^"]+)">\s*')
_RELATIVE_URL = re.compile(r"""(url\(["']?)(?!\w+:)(?=[\w.])""")


def join_stylesheets(template: str, read: Callable[[str], str]) -> tuple[str, str]:
    """The template with one link in place of its last, and the text to serve as `JOINED`."""
    names = _LINK.findall(template)
    if not names:
        return template, ""
    before, _, after = template.rpartition(f"{{{{static}}}}{names[-1]}")
    joined = "\n".join(_seen_from_root(read(name), name) for name in names)
    return f"{_LINK.sub('', before)}{{{{static}}}}{JOINED}{after}", joined


def _seen_from_root(styles: str, name: str) -> str:
    folder = posixpath.join(posixpath.dirname(name), "")
    return _RELATIVE_URL.sub(lambda opening: opening[1] + folder, styles)
