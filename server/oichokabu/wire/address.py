"""Where friends find the server."""

from typing import Literal, TypeAlias

from oichokabu.wire.frames import Frame

Reach: TypeAlias = Literal["machine", "network", "public"]
Obstacle: TypeAlias = Literal["tunnel_opening", "tunnel_down", "container", "wsl"]


class Address(Frame, frozen=True, tag="address"):
    """The `root` that links should start with, who can `reach` it, and what keeps others out."""

    root: str
    reach: Reach
    obstacle: Obstacle | None
