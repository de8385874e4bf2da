"""How the tunnel of `--share` is doing. It is kept in a file, which every worker can read."""

from pathlib import Path
from typing import Literal

from msgspec import Struct, json

from oichokabu.config import Config

LINK_DELAY_SECONDS = 20
"""A new name does not resolve at first, and a router that is asked too early remembers it as
missing for half an hour. So we wait this long before showing the name, and never look it up."""


class TunnelState(Struct, frozen=True):
    root: str | None
    obstacle: Literal["tunnel_opening", "tunnel_down"] | None


OPENING = TunnelState(None, "tunnel_opening")


def read_tunnel_state(config: Config) -> TunnelState:
    try:
        return json.decode(_file(config).read_bytes(), type=TunnelState)
    except FileNotFoundError:
        return OPENING


def write_tunnel_state(config: Config, state: TunnelState) -> None:
    draft = _file(config).with_suffix(".new")
    draft.write_bytes(json.encode(state))
    draft.replace(_file(config))


def _file(config: Config) -> Path:
    assert config.run_folder
    return config.run_folder / "tunnel.json"
