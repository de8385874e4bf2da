"""Makes the machine under the tests seem to be another."""

import platform
import socket
from types import SimpleNamespace

import psutil

from oichokabu.web.site import sandbox

WSL_2 = "5.15.167.4-microsoft-standard-WSL2"


class Machine:
    """A plain Linux laptop on the Wi-Fi, until it is changed."""

    def __init__(self, folder, monkeypatch):
        self.address = "192.168.1.20"
        self._folder, self._monkeypatch = folder, monkeypatch
        monkeypatch.setattr(psutil, "net_if_stats", dict)
        monkeypatch.setattr(psutil, "net_if_addrs", self._interfaces)
        monkeypatch.setattr(sandbox, "CONTAINER_MARKS", [folder / ".dockerenv"])
        monkeypatch.delenv("KUBERNETES_SERVICE_HOST", raising=False)
        self.become()

    def become(self, *, kernel="6.1.0", wsl_mode=None, container=False, address="192.168.1.20"):
        self.address = address
        self._monkeypatch.setattr(platform, "release", lambda: kernel)
        if "microsoft" in kernel:
            self._monkeypatch.setenv("PATH", str(self._folder))
        if wsl_mode:
            (self._folder / "wslinfo").write_text(f"#!/bin/sh\necho {wsl_mode}\n")
            (self._folder / "wslinfo").chmod(0o700)
        if container:
            (self._folder / ".dockerenv").touch()
        sandbox.sandbox.cache_clear()

    def _interfaces(self):
        entry = SimpleNamespace(family=socket.AF_INET, address=self.address)
        return {"eth0": [entry]} if self.address else {}
