"""What a running server publishes about itself: its routes, and the socket's frames."""

from functools import cache

from fastapi import FastAPI, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.staticfiles import StaticFiles
from msgspec import json

from oichokabu.wire.schema import socket_schema

_POLICY = "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'"


def install_api_docs(app: FastAPI) -> None:
    app.add_api_route("/ws-schema.json", frames_schema)
    app.add_api_route("/docs", _show_docs, methods=["GET", "HEAD"], include_in_schema=False)
    # By default FastAPI's page loads Swagger UI from another host.
    app.mount("/docs/files", StaticFiles(packages=[("fastapi_offline", "static")]))


async def frames_schema() -> Response:
    """The JSON Schema of a room's WebSocket: `$defs` has `ClientFrame` and `ServerFrame`."""
    return Response(_schema(), media_type="application/json")


@cache
def _schema() -> bytes:
    return json.format(json.encode(socket_schema()), indent=1)


async def _show_docs() -> Response:
    # The addresses are relative, since the site may live under a path.
    page = get_swagger_ui_html(
        openapi_url="openapi.json",
        title="Oicho-Kabu online: HTTP API",
        swagger_js_url="docs/files/swagger-ui-bundle.js",
        swagger_css_url="docs/files/swagger-ui.css",
        swagger_favicon_url="favicon.ico",
        swagger_ui_parameters={"validatorUrl": None},
    )
    page.headers["Content-Security-Policy"] = _POLICY
    return page
