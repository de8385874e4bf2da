"""One serving process: uvicorn, set up for many small sockets and a prompt stop."""

import logging
import os
import socket
import threading
from collections.abc import Callable
from types import FrameType

import uvicorn

from oichokabu.cli.serving.ports import BACKLOG
from oichokabu.config import Config
from oichokabu.web.app import create_app
from oichokabu.web.transport import SocketProtocol

log = logging.getLogger(__name__)

_SECONDS_TO_DRAIN = 2
SECONDS_TO_STOP = 3.5


class Node(uvicorn.Server):
    def __init__(self, config: Config, on_ready: Callable[[], None]) -> None:
        settings = uvicorn.Config(
            create_app(config),
            lifespan="on",
            ws=SocketProtocol,
            ws_max_size=4096,
            ws_per_message_deflate=False,  # It doubles both CPU and memory.
            ws_ping_interval=20,
            ws_ping_timeout=20,
            backlog=BACKLOG,
            # Longer than proxies keep an idle connection, so that they never reuse a closed one.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=_SECONDS_TO_DRAIN,
            proxy_headers=False,  # See web/site/proxy.py.
            server_header=False,
            access_log=False,  # Paths hold invitation codes.
            log_config=None,
        )
        super().__init__(settings)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.stop()

    def stop(self) -> None:
        """Sends clients elsewhere. Every move is stored already, so a slow stop is cut short."""
        if not self.should_exit:
            self.should_exit = True
            deadline = threading.Timer(SECONDS_TO_STOP, _exit_now)
            deadline.daemon = True
            deadline.start()


def _exit_now() -> None:
    log.warning("Stopping took too long, so exiting now")
    os._exit(0)
