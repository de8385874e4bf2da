"""Gathers what a server needs, in the order that fails soonest, and runs it."""

import asyncio
from contextlib import ExitStack

from prometheus_client import REGISTRY

from oichokabu.cli.options import fail
from oichokabu.cli.serving.metrics import serve_metrics
from oichokabu.cli.serving.ports import CannotListen, listen, raise_open_file_limit
from oichokabu.cli.serving.workers import WorkerFailed, WorkerPool
from oichokabu.config import Config
from oichokabu.logs import configure_logging
from oichokabu.store.connection import StoreUnavailable, check_redis
from oichokabu.store.embedded import EmbeddedRedisError, run_redis


def start(config: Config) -> None:
    configure_logging(config.log_level)
    raise_open_file_limit()
    try:
        with ExitStack() as cleanup:
            _run(config, cleanup)
    except (CannotListen, EmbeddedRedisError, StoreUnavailable, WorkerFailed) as error:
        fail(str(error))


def _run(given: Config, cleanup: ExitStack) -> None:
    listener = cleanup.enter_context(listen(given.host, given.port))
    redis_url = given.redis_url or cleanup.enter_context(run_redis(given.data_dir))
    asyncio.run(check_redis(redis_url))
    config = given.model_copy(update={"redis_url": redis_url, "port": listener.getsockname()[1]})

    # The web's imports are slow, so they wait until nothing else can fail.
    def announce() -> None:
        from oichokabu.cli.serving.banner import print_banner

        print_banner(config, embedded=not given.redis_url)

    if config.workers == 1:
        serve_metrics(config, REGISTRY)
        from oichokabu.cli.serving.node import Node

        Node(config, announce).run([listener])
    else:
        pool = WorkerPool(config, listener)
        serve_metrics(config, pool)
        pool.run(announce)
