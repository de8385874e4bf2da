"""Puts the stand-in for cloudflared on a PATH, and plays the network around it."""

import json
import sys
from pathlib import Path
from types import SimpleNamespace

from tests.support.waiting import wait_until


class StandIn:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        program = folder / "cloudflared"
        source = Path(__file__).with_name("cloudflared.py").read_text("utf-8")
        program.write_text(f"#!{sys.executable}\n{source}", "utf-8")
        program.chmod(0o700)
        (folder / "tunnels").touch()
        self.set_network("tcp udp")

    def set_network(self, allowed):
        (self.folder / "network.new").write_text(allowed)
        (self.folder / "network.new").replace(self.folder / "network")

    @property
    def tunnels(self):
        """Each has the `pid` of its program, its `root`, and the `service` that it makes public."""
        lines = (self.folder / "tunnels").read_text().split("\n")[:-1]
        return [SimpleNamespace(**json.loads(line)) for line in lines]

    def tunnel(self, number):
        """Waits for the first, the second and so on."""
        return wait_until(lambda: self.tunnels[number - 1 :], f"tunnel {number}")[0]
