"""`/docs`: the OpenAPI document as a plain page. FastAPI's own loads scripts from other hosts."""

import base64
import hashlib
import json
from collections.abc import Iterator
from html import escape
from typing import Any

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

Json = dict[str, Any]

_STYLE = """
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
body { max-width: 52rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere }
h3 { margin: 2rem 0 .5rem; font-family: ui-monospace, monospace }
table { width: 100%; border-collapse: collapse }
th, td { padding: .3rem .6rem .3rem 0; border-top: 1px solid #8886; text-align: left }
th { width: 25%; vertical-align: top }
ul { margin: 0; padding-left: 1rem }
"""
_STYLE_HASH = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; img-src 'self'; frame-ancestors 'none'"
)
_BOUNDS = {"minimum": "from", "maximum": "up to", "maxLength": "length up to", "default": "default"}


async def show_api_docs(request: Request) -> Response:
    page = "\n".join(_page(request.app.openapi()))
    return HTMLResponse(page, headers={"Content-Security-Policy": _POLICY})


def _page(document: Json) -> Iterator[str]:
    title = escape(f"{document['info']['title']} {document['info']['version']}")
    yield '<!doctype html><html lang="en"><meta charset="utf-8">'
    yield '<meta name="viewport" content="width=device-width, initial-scale=1">'
    yield f'<title>{title}: HTTP API</title><link rel="icon" href="favicon.ico">'
    yield f"<style>{_STYLE}</style><main><h1>{title}</h1>"
    yield '<p>For tools, these routes are in <a href="openapi.json">openapi.json</a>, and the'
    yield 'frames of a room\'s WebSocket in <a href="ws-schema.json">ws-schema.json</a>.</p>'
    yield "<h2>Routes</h2>"
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            yield f"<h3>{method.upper()} {escape(path)}</h3>"
            yield from _section(operation, list(_operation_rows(operation)))
    yield "<h2>Shapes</h2>"
    for name, schema in document.get("components", {}).get("schemas", {}).items():
        yield f'<h3 id="{escape(name)}">{escape(name)}</h3>'
        fields = [(field, _type(value)) for field, value in schema.get("properties", {}).items()]
        yield from _section(schema, fields or [("value", _type(schema))])
    yield "</main></html>"


def _section(subject: Json, rows: list[tuple[str, str]]) -> Iterator[str]:
    if text := subject.get("description") or subject.get("summary"):
        yield f"<p>{escape(text)}</p>"
    yield "<table>"
    yield from (f'<tr><th scope="row">{escape(name)}<td>{markup}' for name, markup in rows)
    yield "</table>"


def _operation_rows(operation: Json) -> Iterator[tuple[str, str]]:
    for parameter in operation.get("parameters", []):
        yield f"{parameter['name']} ({parameter['in']})", _type(parameter.get("schema", {}))
    if body := operation.get("requestBody"):
        yield "body", _content(body)
    for status, response in operation.get("responses", {}).items():
        parts = [escape(response.get("description", "")), _content(response)]
        yield status, ": ".join(filter(None, parts))


def _content(message: Json) -> str:
    schemas = [content.get("schema") for content in message.get("content", {}).values()]
    return " or ".join(_type(schema) for schema in schemas if schema)


def _type(schema: Json) -> str:
    bounds = [f"{word} {_literal(schema[key])}" for key, word in _BOUNDS.items() if key in schema]
    return _bare_type(schema) + (f" ({', '.join(bounds)})" if bounds else "")


def _bare_type(schema: Json) -> str:
    match schema:
        case {"$ref": reference}:
            name = escape(reference.rpartition("/")[2])
            return f'<a href="#{name}">{name}</a>'
        case {"anyOf": options} | {"oneOf": options}:
            return " or ".join(map(_type, options))
        case {"enum": values}:
            return " or ".join(map(_literal, values))
        case {"const": value}:
            return _literal(value)
        case {"items": dict(item)}:
            return f"list of {_type(item)}"
        case {"properties": fields}:
            items = [f"<li><b>{escape(name)}</b>: {_type(field)}" for name, field in fields.items()]
            return f"object<ul>{''.join(items)}</ul>"
    return escape(str(schema.get("type", "any")))


def _literal(value: object) -> str:
    whole = int(value) if isinstance(value, float) and value.is_integer() else value
    return f"<code>{escape(json.dumps(whole, ensure_ascii=False))}</code>"
