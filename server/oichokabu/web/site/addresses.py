"""The addresses by which the site is reached, and who can reach each."""

import ipaddress
import re
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from fastapi import Request

from oichokabu.config import Config
from oichokabu.web.site.lan import lan_address

Reach = Literal["machine", "network", "public"]

_EVERYWHERE = ("0.0.0.0", "::")
_PRIVATE_NAMES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain", ".test")
_AUTHORITY = re.compile(r"([\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:\d{1,5})?", re.ASCII)


def reach_of(root: str) -> Reach:
    host = (urlsplit(root).hostname or "").rstrip(".")
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        if f".{host}".endswith(".localhost"):
            return "machine"
        return "network" if "." not in host or host.endswith(_PRIVATE_NAMES) else "public"
    if address.is_loopback or address.is_unspecified:
        return "machine"
    return "public" if address.is_global else "network"


def local_root(config: Config) -> str:
    """Where a browser on the server's own machine finds it."""
    return _root("127.0.0.1" if config.host in _EVERYWHERE else config.host, config.port)


def network_root(config: Config) -> str | None:
    """Where other machines find the server, if they can. Looked up afresh, as laptops move."""
    host = lan_address() if config.host in _EVERYWHERE else config.host
    if host is None or reach_of(root := _root(host, config.port)) == "machine":
        return None
    return root


def tunnel_file(config: Config) -> Path:
    """Holds the address of `--share`, which can change while workers run."""
    assert config.run_folder
    return config.run_folder / "tunnel"


def public_root(config: Config) -> str | None:
    return tunnel_file(config).read_text() if config.share else config.public_url


def visited_root(request: Request, config: Config) -> str:
    """The root as this visitor's browser sees it."""
    authority = request.headers.get("host", "").lower()
    root = f"{request.scope['scheme']}://{authority}{request.scope['proxy_prefix']}/"
    try:
        urlsplit(root)
    except ValueError:
        return local_root(config)
    return root if _AUTHORITY.fullmatch(authority) else local_root(config)


def share_root(request: Request, config: Config) -> str:
    """The root that an invitation should carry, so that it works for as many as can be."""
    if public := public_root(config):
        return public
    root = visited_root(request, config)
    # Through a proxy or a container's published port, our own address is of no use to anyone.
    if reach_of(root) == "machine" and request.scope["from_this_machine"]:
        return network_root(config) or root
    return root


def relative_root(request: Request) -> str:
    """The way from the requested page to the root, whatever prefix stands before both."""
    depth: int = request.scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"


def _root(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
