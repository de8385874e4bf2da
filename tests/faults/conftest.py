"""Processes of their own, which these tests may kill."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.support.processes import RedisServer, Server


def start_together(processes):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda process: process.start(), processes))


def end(process):
    if process.process:
        process.kill()


@pytest.fixture(scope="session")
def victims(tmp_path_factory):
    folder = tmp_path_factory.mktemp("victims")
    with ExitStack() as stack:
        store = stack.enter_context(RedisServer(folder / "redis"))
        nodes = [Server(folder / name, redis_url=store.url) for name in "ab"]
        for node in nodes:
            stack.callback(end, node)
        yield store, nodes


@pytest.fixture
def store(victims):
    store, _ = victims
    if store.process.poll() is not None:
        store.start()
    yield store
    store.thaw()


@pytest.fixture
def nodes(victims, store):
    """Two running nodes on `store`, whatever the last test did to them."""
    _, nodes = victims
    start_together([node for node in nodes if not node.process or node.process.poll() is not None])
    yield nodes
    for node in nodes:
        node.thaw()


@pytest.fixture
def launch():
    """`launch(process, ...)` starts processes at once, and ends them after the test."""
    with ExitStack() as stack:

        def launched(*processes):
            for process in processes:
                stack.callback(end, process)
            start_together(processes)
            return processes

        yield launched


@pytest.fixture
def two_nodes(launch, tmp_path):
    """`two_nodes(redis_url)`"""
    nodes = []

    def started(url):
        nodes.extend(launch(*(Server(tmp_path / name, redis_url=url) for name in "ab")))
        return nodes

    yield started
