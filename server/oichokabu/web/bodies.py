"""Checks the size and the origin of request bodies, and encodes answers with msgspec."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from msgspec import Struct, json
from pydantic_core import from_json
from starlette.requests import ClientDisconnect
from starlette.types import Message

from oichokabu.web.origin import ForeignOrigin, origin_is_ours

_MAX_JSON_BYTES = 4096


class JsonRoute(APIRoute):
    """Reads a small body as JSON whatever its `Content-Type`, so that `curl -d` works, and reads an
    empty body as `{}`. That is safe because other sites' requests are refused by their origin."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_json(request: Request) -> Response:
            body = (await read_body(request, _MAX_JSON_BYTES)).strip() or b"{}"
            try:
                # FastAPI's parser would answer 400 to some of these, and let lone surrogates in.
                from_json(body, allow_inf_nan=False)
            except ValueError:
                raise invalid("The body is not valid JSON.") from None

            async def receive() -> Message:
                return {"type": "http.request", "body": body}

            headers = [(b"content-type", b"application/json"), *request.scope["headers"]]
            return await handle(Request({**request.scope, "headers": headers}, receive))

        return handle_json if self.body_field else handle


async def read_body(request: Request, max_bytes: int) -> bytes:
    if not origin_is_ours(request):
        raise ForeignOrigin
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > max_bytes:
                raise HTTPException(413, f"The body is over {max_bytes} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The body was cut short.") from None
    return bytes(body)


def invalid(message: str, *field: str, kind: str = "value_error") -> HTTPException:
    """A 422 in FastAPI's usual shape."""
    return HTTPException(422, [{"type": kind, "loc": ["body", *field], "msg": message}])


async def explain_invalid(_: Request, error: RequestValidationError) -> JSONResponse:
    details = [
        {"type": "value_error", "loc": list(map(str, each["loc"])), "msg": each["msg"]}
        for each in error.errors()
    ]
    return JSONResponse({"detail": details}, 422)


def answer(body: Struct, status: int = 200) -> Response:
    return Response(json.encode(body), status, media_type="application/json")


def json_content(shape: object) -> dict[str, Any]:
    """An OpenAPI `content` entry. Definitions are inlined, since it cannot carry its own."""
    schema = json.schema(shape)
    definitions = schema.pop("$defs", {})

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return [inlined(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return inlined(definitions[node["$ref"].rpartition("/")[2]])
        return {key: inlined(value) for key, value in node.items() if key != "discriminator"}

    return {"content": {"application/json": {"schema": inlined(schema)}}}
