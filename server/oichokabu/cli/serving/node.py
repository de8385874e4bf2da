"""One serving process: uvicorn, set up for many small sockets and a prompt stop."""

import gc
import socket
from collections.abc import Callable
from types import FrameType

import uvicorn

from oichokabu.cli.serving.deadline import SECONDS_FOR_A_NODE, SECONDS_TO_DRAIN, exit_within
from oichokabu.cli.serving.ports import BACKLOG
from oichokabu.config import Config
from oichokabu.web.app import create_app
from oichokabu.web.transport import SocketProtocol


class Node(uvicorn.Server):
    def __init__(self, config: Config, on_ready: Callable[[], None]) -> None:
        settings = uvicorn.Config(
            create_app(config),
            lifespan="on",
            ws=SocketProtocol,
            backlog=BACKLOG,
            # Longer than proxies keep an idle connection, so that they never reuse a closed one.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=SECONDS_TO_DRAIN,
            proxy_headers=False,  # See web/site/proxy.py.
            server_header=False,
            access_log=False,  # Paths hold invitation codes.
            log_config=None,
        )
        super().__init__(settings)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        # A collection stops every table, and even a young one goes through all that their moves
        # have replaced. So the modules are left out, and play alone never reaches the threshold.
        gc.freeze()
        gc.set_threshold(50_000, 1, 1)
        self._on_ready()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.stop()

    def stop(self) -> None:
        """Closes every socket with the code that sends its client to another node."""
        if not self.should_exit:
            self.should_exit = True
            exit_within(SECONDS_FOR_A_NODE)
