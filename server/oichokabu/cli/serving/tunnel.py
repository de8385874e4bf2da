"""`--share`: keeps a Cloudflare quick tunnel open to this server."""

import logging
import platform
import re
import shutil
import subprocess
import sys
import threading

from oichokabu.cli.serving.banner import print_new_tunnel
from oichokabu.config import Config
from oichokabu.tether import release, start_tethered
from oichokabu.web.site.addresses import local_root, tunnel_file

log = logging.getLogger(__name__)

SECONDS_TO_CONNECT = 30
_LONGEST_PAUSE = 60
# The address stands alone in a box. Errors quote the service's own, api.trycloudflare.com.
_ADDRESS = re.compile(r"(?<!\S)https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=[\s|]*$)")
_CONNECTED = "Registered tunnel connection"
_ERROR = re.compile(r"\b(?:ERR|FTL)\b|^failed")
_PROCESSORS = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm", "i686": "386"}


class TunnelFailed(Exception):
    pass


class Tunnel:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._process: subprocess.Popen[bytes] | None = None
        self._closing = threading.Event()

    def open(self) -> None:
        self._connect()
        threading.Thread(target=self._keep_open, daemon=True).start()

    def close(self) -> None:
        self._closing.set()
        if self._process:
            release(self._process)

    def _connect(self) -> None:
        if not (program := shutil.which("cloudflared")):
            raise TunnelFailed(f"--share needs cloudflared. Install it with: {install_command()}")
        url = local_root(self._config).rstrip("/")
        command = [program, "tunnel", "--no-autoupdate", "--url", url]
        process = self._process = start_tethered(command, stderr=subprocess.PIPE)
        patience = threading.Timer(SECONDS_TO_CONNECT, release, [process])
        patience.daemon = True
        patience.start()
        address, connected, last, error = "", False, "", ""
        for raw in process.stderr or ():
            last = raw.decode(errors="replace").strip() or last
            if _ERROR.search(last):
                error = last
            elif found := _ADDRESS.search(last):
                address = found[0]
            connected = connected or _CONNECTED in last
            if address and connected:
                patience.cancel()
                tunnel_file(self._config).write_text(f"{address}/")
                return
        patience.cancel()
        gave_up = process.stdin and process.stdin.closed
        release(process)
        fault = f"made no tunnel in {SECONDS_TO_CONNECT} s" if gave_up else "stopped"
        raise TunnelFailed(f"cloudflared {fault}. It said: {error or last or 'nothing'}")

    def _keep_open(self) -> None:
        while self._process:
            for _ in self._process.stderr or ():
                pass  # Its lines quote paths, which hold invitations.
            release(self._process)
            if self._closing.is_set():
                return
            tunnel_file(self._config).write_text("")
            log.warning("The tunnel closed, so opening another")
            if self._reconnect():
                print_new_tunnel(self._config)

    def _reconnect(self) -> bool:
        pause = 0.5
        while not self._closing.wait(pause):
            try:
                self._connect()
            except (TunnelFailed, OSError) as error:
                log.error("No tunnel yet", extra={"error": error})
                pause = min(2 * pause, _LONGEST_PAUSE)
            else:
                return True
        return False


def install_command() -> str:
    if sys.platform == "darwin":
        return "brew install cloudflared"
    if sys.platform == "win32":
        return "winget install --id Cloudflare.cloudflared"
    name = f"cloudflared-linux-{_PROCESSORS.get(platform.machine(), platform.machine())}"
    url = f"https://github.com/cloudflare/cloudflared/releases/latest/download/{name}"
    return f"curl -fLO {url} && sudo install {name} /usr/local/bin/cloudflared"
