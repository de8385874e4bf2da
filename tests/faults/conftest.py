"""A Redis and nodes of the test's own, which it may kill."""

from contextlib import ExitStack

import pytest

from tests.support.processes import RedisServer


@pytest.fixture
def launch():
    """`launch(process, ...)` starts processes, and ends them after the test."""
    with ExitStack() as stack:

        def launched(*processes):
            for process in processes:
                stack.callback(process.start().kill)
            return processes

        yield launched


@pytest.fixture
def store(launch, tmp_path):
    (started,) = launch(RedisServer(tmp_path / "redis"))
    return started


@pytest.fixture
def nodes(store, start_node):
    return [start_node(store.url) for _ in range(2)]
