"""Starts a server. The steps that are likeliest to fail come first, so that errors come quickly."""

import asyncio
import logging
import signal
import threading
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from oichokabu.cli.options import fail
from oichokabu.cli.serving.cloudflared import TunnelFailed
from oichokabu.cli.serving.metrics import serve_metrics
from oichokabu.cli.serving.ports import CannotListen, http_get, listen, raise_open_file_limit
from oichokabu.cli.serving.progress import Progress
from oichokabu.config import Config
from oichokabu.logs import configure_logging
from oichokabu.store.connection import StoreUnavailable, check_redis
from oichokabu.store.embedded import EmbeddedRedisError, run_redis

log = logging.getLogger(__name__)


def start(config: Config) -> None:
    configure_logging(config.log_level)
    raise_open_file_limit()
    # uvicorn raises the signal again once it has stopped, and we still have to clean up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), ExitStack() as cleanup:
            _run(config, cleanup)
    except (CannotListen, EmbeddedRedisError, StoreUnavailable, TunnelFailed) as error:
        fail(str(error))


def _run(given: Config, cleanup: ExitStack) -> None:
    progress = Progress()
    cleanup.callback(progress.end)
    listener = cleanup.enter_context(listen(given.host, given.port))
    progress.begin("Connecting to Redis" if given.redis_url else "Reading the stored games")
    url = given.redis_url or cleanup.enter_context(run_redis(given.data_dir, given.max_memory))
    asyncio.run(check_redis(url))
    config = given.model_copy(update={"redis_url": url, "port": listener.getsockname()[1]})
    if config.share or config.workers > 1:
        config.run_folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="oichokabu-")))
    serve_metrics(config)

    progress.begin("Loading the server")
    # These imports are slow, so they come after the steps that may fail.
    from oichokabu.cli.serving.banner import print_banner
    from oichokabu.cli.serving.node import run_nodes
    from oichokabu.cli.serving.tunnel import Tunnel
    from oichokabu.web.site.addresses import local_root

    tunnel = Tunnel(config, time.monotonic) if config.share else None
    if tunnel:
        cleanup.callback(tunnel.close)

    def announce() -> None:
        # uvicorn's workers do not report when they are ready, so we poll.
        while http_get(urlsplit(local_root(config)).netloc, "/healthz") is None:
            time.sleep(0.05)
        progress.end()
        print_banner(config, embedded=not given.redis_url)
        if tunnel:
            tunnel.open()
        if config.open and not webbrowser.open(local_root(config)):
            log.warning("Found no browser to open")

    threading.Thread(target=announce, daemon=True).start()
    run_nodes(config, listener)
