"""Gathers what a server needs, in the order that fails soonest, and runs it."""

import asyncio
import signal
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from oichokabu.cli.options import fail
from oichokabu.cli.serving.metrics import serve_metrics
from oichokabu.cli.serving.ports import CannotListen, listen, raise_open_file_limit
from oichokabu.cli.serving.progress import Progress
from oichokabu.config import Config
from oichokabu.logs import configure_logging
from oichokabu.store.connection import StoreUnavailable, check_redis
from oichokabu.store.embedded import EmbeddedRedisError, run_redis


def start(config: Config) -> None:
    configure_logging(config.log_level)
    raise_open_file_limit()
    # uvicorn raises the signal again once it has stopped, and we still have to clean up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt), ExitStack() as cleanup:
            _run(config, cleanup)
    except (CannotListen, EmbeddedRedisError, StoreUnavailable) as error:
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
    # The web's imports are slow, so they wait until little else can fail.
    from oichokabu.cli.serving.banner import announce
    from oichokabu.cli.serving.node import run_nodes
    from oichokabu.cli.serving.tunnel import Tunnel, TunnelFailed

    if config.share:
        progress.begin("Opening the tunnel")
        tunnel = Tunnel(config)
        cleanup.callback(tunnel.close)
        try:
            tunnel.open()
        except TunnelFailed as error:
            fail(str(error))
    embedded = not given.redis_url
    threading.Thread(target=announce, args=[config, embedded, progress], daemon=True).start()
    run_nodes(config, listener)
