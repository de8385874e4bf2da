"""Reading and writing JSON bodies, and describing them in the OpenAPI document."""

import re
from typing import Any, TypeVar

from fastapi import HTTPException, Request, Response
from msgspec import Struct, ValidationError, json
from starlette.requests import ClientDisconnect

from oichokabu.web.origin import origin_is_ours
from oichokabu.wire.commands import MAX_FRAME_BYTES

T = TypeVar("T")

_PATH = re.compile(r"- at `\$\.?([^`]*)`$")
_NAMED_FIELD = re.compile(r"field `(.*?)`", re.DOTALL)


async def read_body(request: Request, shape: type[T]) -> T:
    """No body counts as `{}`. Answers 403 to other sites, 413 or 422."""
    if not origin_is_ours(request):
        raise HTTPException(403, "Requests from other sites are refused.")
    body = await _bounded(request)
    try:
        return json.decode(body.strip() or b"{}", type=shape)
    except ValidationError as error:
        raise invalid(str(error), *_field_of(str(error))) from None
    except (ValueError, RecursionError):
        raise invalid("The body is not valid JSON.") from None


def answer(body: Struct, status: int = 200) -> Response:
    return Response(json.encode(body), status, media_type="application/json")


def invalid(message: str, *field: str) -> HTTPException:
    """A 422 in FastAPI's usual shape."""
    return HTTPException(422, [{"type": "value_error", "loc": ["body", *field], "msg": message}])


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


async def _bounded(request: Request) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_FRAME_BYTES:
                raise HTTPException(413, f"The body is over {MAX_FRAME_BYTES} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The body was cut short.") from None
    return body


def _field_of(message: str) -> list[str]:
    path, named = _PATH.search(message), _NAMED_FIELD.search(message)
    steps = re.findall(r"\w+", path[1]) if path else []
    return [*steps, named[1]] if named else steps
