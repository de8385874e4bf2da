"""The harness reads plain JSON, so that it shares no model with the server that it judges."""

import time
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]
Millis: TypeAlias = int


def now() -> Millis:
    """Redis runs on this machine, so this is its clock too."""
    return time.time_ns() // 1_000_000
