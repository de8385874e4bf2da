"""Runs the app in uvicorn: in this process, or in workers that uvicorn keeps alive."""

import gc
import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import uvicorn
from fastapi import APIRouter, FastAPI

from oichokabu.cli.serving.metrics import report_metrics
from oichokabu.cli.serving.ports import BACKLOG
from oichokabu.clock import Clock
from oichokabu.config import Config
from oichokabu.hub.tokens import random_secret
from oichokabu.logs import configure_logging
from oichokabu.web.app import create_app
from oichokabu.web.http import MAX_HEAD_BYTES

log = logging.getLogger(__name__)

_SECONDS_TO_DRAIN = 2
_SECONDS_TO_STOP = 1.5
# At Python's own 700, a busy node spends an eighth of its time collecting. At 20,000, each
# collection stops a thousand tables for 60 ms.
_NEW_OBJECTS_BEFORE_COLLECTING = 5000
_WORKER_CONFIG = "OICHOKABU_WORKER_CONFIG"

UVICORN_OPTIONS: dict[str, Any] = {
    "lifespan": "on",
    "http": "oichokabu.web.http:HttpProtocol",
    "h11_max_incomplete_event_size": MAX_HEAD_BYTES,
    "ws": "oichokabu.web.transport:SocketProtocol",
    "backlog": BACKLOG,
    # Longer than proxies keep an idle connection (cloudflared: 90 s), so none reuses a closed one.
    "timeout_keep_alive": 100,
    "timeout_graceful_shutdown": _SECONDS_TO_DRAIN,
    "timeout_worker_healthcheck": 15,
    "proxy_headers": False,  # web/site/proxy.py applies them.
    "server_header": False,
    "access_log": False,  # Paths hold invitation codes.
    "log_config": None,
}


def run_nodes(config: Config, listener: socket.socket) -> None:
    if config.workers == 1:
        uvicorn.Server(uvicorn.Config(_app(config), **UVICORN_OPTIONS)).run([listener])
    else:
        listener.close()
        os.environ[_WORKER_CONFIG] = config.model_dump_json()
        place: dict[str, Any] = {
            "host": config.host,
            "port": config.port,
            "workers": config.workers,
        }
        uvicorn.run(f"{__name__}:worker_app", factory=True, **(place | UVICORN_OPTIONS))
        _exit_within(_SECONDS_TO_STOP)


def worker_app() -> FastAPI:
    config = Config.model_validate_json(os.environ[_WORKER_CONFIG])
    configure_logging(config.log_level)
    threading.Thread(target=_serve_parent, args=[config], daemon=True).start()
    return _app(config)


def _serve_parent(config: Config) -> None:
    """Reports metrics while the parent lives, and then stops this worker. Otherwise uvicorn's
    workers would outlive a parent that is killed."""
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive():
        report_metrics(config)
        parent.join(1)
    os.kill(os.getpid(), signal.SIGTERM)


def _app(config: Config) -> FastAPI:
    app = create_app(config, Clock(), random_secret)
    app.include_router(APIRouter(lifespan=_running))
    return app


@asynccontextmanager
async def _running(_: FastAPI) -> AsyncIterator[None]:
    # What is loaded by now lives as long as the process, so no collection need go through it.
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_BEFORE_COLLECTING)
    yield
    _exit_within(_SECONDS_TO_STOP)


def _exit_within(seconds: float) -> None:
    """Cutting a stop short loses nothing: every move is stored, and Redis stops by itself."""

    def exit_now() -> None:
        log.warning("Stopping took too long, so exiting now")
        os._exit(0)

    timer = threading.Timer(seconds, exit_now)
    timer.daemon = True
    timer.start()
