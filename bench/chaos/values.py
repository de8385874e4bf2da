"""The harness reads plain JSON, so that it shares no model with the server that it judges."""

import time
from typing import Any, Literal, NamedTuple, TypeAlias

Json: TypeAlias = dict[str, Any]
Millis: TypeAlias = int
Kind: TypeAlias = Literal["lost", "doubled", "secret", "miscounted", "stuck", "logged"]


class Violation(NamedTuple):
    kind: Kind
    detail: str


def now() -> Millis:
    """Redis runs on this machine, so this is its clock too."""
    return time.time_ns() // 1_000_000
