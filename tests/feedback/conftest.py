import pytest

from tests.support.node import Node
from tests.support.processes import RedisServer


@pytest.fixture(scope="session")
def _own_redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis"), "--appendonly", "no") as running:
        yield running


@pytest.fixture
def redis(_own_redis):
    """Without feedback. There is one set of it per Redis, so the shared Redis will not do."""
    for key in _own_redis.client.keys("oichokabu:{feedback}:*"):
        _own_redis.client.delete(key)
    return _own_redis


@pytest.fixture(scope="session")
def _own_server(_own_redis, clock, secrets):
    with Node(_own_redis.url, clock, secrets) as running:
        yield running


@pytest.fixture
def site(_own_server, redis):
    return _own_server
