"""The client's sources, for tests of one module and for noticing a stale bundle."""

import hashlib
import json
from html import escape
from pathlib import Path

CLIENT = Path(__file__).parents[2] / "client"
LANGUAGES = sorted(path.stem for path in CLIENT.glob("words/*.js"))


def bundle_is_current():
    """Repeats the digest of tools/client/bundle.js."""
    files = [path for path in CLIENT.rglob("[!.]*") if path.is_file()]
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(CLIENT).as_posix() for path in files):
        if not name.startswith("bundle/"):
            digest.update(name.encode() + (CLIENT / name).read_bytes())
    return digest.hexdigest() == json.loads((CLIENT / "bundle/site.json").read_bytes())["sources"]


def with_sources(page, server):
    """Shows an empty, styled page, where `import("/client/net/follow.js")` gives that module."""
    names = (path.relative_to(CLIENT).with_suffix("").as_posix() for path in CLIENT.rglob("*.js"))
    manifest = {
        "parts": {name: [f"client/{name}.js"] for name in names},
        "styles": "client/lazy.css",
        "languages": {code: code for code in LANGUAGES},
    }
    html = f"""<!doctype html><html data-root="/" data-manifest="{escape(json.dumps(manifest))}">
        <meta name="viewport" content="width=device-width"><title>Sources</title>
        <link rel="stylesheet" href="/client/styles.css">
        <link rel="stylesheet" href="/client/lazy.css">"""
    folder = f"{server.url}/client/"

    def answer(route):
        if name := route.request.url.removeprefix(folder):
            route.fulfill(path=CLIENT / name)
        else:
            route.fulfill(body=html, content_type="text/html")

    page.route(f"{folder}**", answer)
    page.goto(folder)
    page.evaluate("import('/client/base/i18n.js').then((i18n) => i18n.loadWords())")
    return page
