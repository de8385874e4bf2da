"""One run of Cloudflare's `cloudflared`, which is one quick tunnel with one address."""

import json
import os
import platform
import shutil
import socket
import subprocess
import sys
import threading
from collections import deque
from pathlib import Path

from oichokabu.cli.serving.ports import http_get
from oichokabu.tether import release, start_tethered

_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm", "i686": "386"}


class TunnelFailed(Exception):
    pass


class Cloudflared:
    def __init__(self, program: str, origin: str, folder: Path) -> None:
        # Rules in the user's own config.yml would override --url, and publish some other service.
        no_rules = folder / "cloudflared.yml"
        no_rules.write_text("{}\n")
        self._metrics = f"127.0.0.1:{_free_port()}"
        options = {
            "--config": str(no_rules),
            "--metrics": self._metrics,
            "--protocol": "http2",  # Otherwise it insists on UDP, which many networks block.
            "--grace-period": "0s",
            "--loglevel": "error",
            "--url": origin,
        }
        words = [word for option in options.items() for word in option]
        self._process = start_tethered(
            [program, "tunnel", "--no-autoupdate", *words],
            env={name: text for name, text in os.environ.items() if not name.startswith("TUNNEL_")},
            stderr=subprocess.PIPE,
        )
        self._last_errors: deque[str] = deque(maxlen=3)
        self._reader = threading.Thread(target=self._read_errors, daemon=True)
        self._reader.start()

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def connected_root(self) -> str | None:
        """The tunnel's address, while it has a connection to Cloudflare."""
        if http_get(self._metrics, "/ready") and (
            answer := http_get(self._metrics, "/quicktunnel")
        ):
            return f"https://{json.loads(answer)['hostname']}/"
        return None

    def stop(self) -> str:
        """Returns its last errors. Once visitors have come, these may contain invitation codes."""
        release(self._process)
        self._reader.join(1)
        return " ".join(self._last_errors)

    def _read_errors(self) -> None:
        assert self._process.stderr
        with self._process.stderr as lines:
            self._last_errors.extend(line.decode(errors="replace").strip() for line in lines)


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise TunnelFailed(f"--share needs cloudflared. Install it with: {_install_command()}")


def _install_command() -> str:
    if sys.platform == "darwin":
        return "brew install cloudflared"
    if sys.platform == "win32":
        return "winget install --id Cloudflare.cloudflared"
    name = f"cloudflared-linux-{_PROCESSORS.get(platform.machine(), platform.machine())}"
    url = f"https://github.com/cloudflare/cloudflared/releases/latest/download/{name}"
    return f"curl -fLO {url} && sudo install {name} /usr/local/bin/cloudflared"


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as holder:
        return int(holder.getsockname()[1])
