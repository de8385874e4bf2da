"""Finds this machine's address on the local network, from its list of interfaces.

Following the default route instead would name a VPN's address, which no phone on the Wi-Fi reaches.
"""

import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import psutil

from oichokabu.web.site.sandbox import sandbox

# Containers, virtual machines and VPNs, as Linux, macOS and Windows name their interfaces.
_VIRTUAL = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "vbox", "veth", "virbr", "vmnet"),
    *("ppp", "tailscale", "tap", "tun", "utun", "virtualbox", "vmware", "wg", "zt"),
)


def lan_address() -> str | None:
    if sandbox():
        return None
    try:
        states, interfaces = psutil.net_if_stats(), psutil.net_if_addrs()
    except OSError:
        return None
    return likeliest_address(
        (name, entry.address)
        for name, entries in interfaces.items()
        for entry in entries
        if entry.family == socket.AF_INET and (name not in states or states[name].isup)
    )


def likeliest_address(interfaces: Iterable[tuple[str, str]]) -> str | None:
    """Of pairs of an interface's name and IPv4 address, the address that friends should try."""
    ranked = [
        (name.lower().startswith(_VIRTUAL), not text.startswith("192.168."), name, text)
        for name, text in interfaces
        if not ((address := IPv4Address(text)).is_loopback or address.is_link_local)
    ]
    return min(ranked)[-1] if ranked else None
