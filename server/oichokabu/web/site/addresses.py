"""The addresses by which the site is reached, and who can reach each."""

import ipaddress
import re
from typing import NamedTuple
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from oichokabu.config import Config
from oichokabu.web.site.lan import lan_address
from oichokabu.web.site.sandbox import Sandbox, sandbox
from oichokabu.web.site.tunnel_state import read_tunnel_state
from oichokabu.wire.address import Address, Obstacle, Reach

EVERYWHERE = ("0.0.0.0", "::")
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
    return _root("127.0.0.1" if config.host in EVERYWHERE else config.host, config.port)


def network_root(config: Config) -> str | None:
    """Where other machines find the server, if they can. Looked up afresh, as laptops move."""
    host = lan_address() if config.host in EVERYWHERE else config.host
    if host is None or reach_of(root := _root(host, config.port)) == "machine":
        return None
    return root


def sandbox_in_the_way(config: Config) -> Sandbox | None:
    """None for a container that listens on loopback, whose first problem is a missing `--host`."""
    return sandbox() if sandbox() == "wsl" or config.host in EVERYWHERE else None


def visited_root(request: HTTPConnection, config: Config) -> str:
    """The root as this visitor's browser sees it."""
    authority = request.headers.get("host", "").lower()
    scheme = request.scope["scheme"].replace("ws", "http")
    root = f"{scheme}://{authority}{request.scope['proxy_prefix']}/"
    try:
        urlsplit(root)
    except ValueError:
        return local_root(config)
    return root if _AUTHORITY.fullmatch(authority) else local_root(config)


class Visit(NamedTuple):
    """How a visitor came to the server."""

    root: str
    from_this_machine: bool

    @classmethod
    def of(cls, request: HTTPConnection, config: Config) -> "Visit":
        return cls(visited_root(request, config), request.scope["from_this_machine"])


class ServerAddresses(NamedTuple):
    """The server's own addresses at one moment, and what keeps friends from using them."""

    public: str | None
    network: str | None
    tunnel_obstacle: Obstacle | None
    sandbox: Sandbox | None

    @classmethod
    def now(cls, config: Config) -> "ServerAddresses":
        if config.share:
            tunnel = read_tunnel_state(config)
            return cls(tunnel.root, network_root(config), tunnel.obstacle, None)
        if config.public_url:
            return cls(config.public_url, None, None, None)
        return cls(None, network_root(config), None, sandbox_in_the_way(config))

    def address_for(self, visit: Visit) -> Address:
        """The root that an invitation should carry: the one that the most people can reach."""
        # Through a proxy or a container's published port, our own address is of no use to anyone.
        on_localhost = visit.from_this_machine and reach_of(visit.root) == "machine"
        root = self.public or (on_localhost and self.network) or visit.root
        reach = reach_of(root)
        return Address(
            root, reach, self.tunnel_obstacle or (self.sandbox if reach == "machine" else None)
        )


def share_address(request: HTTPConnection, config: Config) -> Address:
    return ServerAddresses.now(config).address_for(Visit.of(request, config))


def for_external_browser(link: str) -> str:
    """Makes the LINE app open the link in the phone's own browser, which remembers the seat."""
    return f"{link}?openExternalBrowser=1"


def relative_root(request: HTTPConnection) -> str:
    """The relative path from the requested page to the site's root. It works under any prefix."""
    depth: int = request.scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"


def _root(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
