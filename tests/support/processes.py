"""Real servers and real Redis processes, on loopback. A traceback in any log fails the test."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from oichokabu.cli.threads import THREAD_LIMITS, limit_numpy_threads
from oichokabu.store.embedded.binary import find_binary
from tests.support.waiting import wait_until

# pytest loads this module first, so tests compute as the commands do.
limit_numpy_threads()
# With this set, every process that a test starts would compile all its libraries again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Each log that a process has written, and how many of its bytes have been checked.
_logs = {}


def _assert_no_new_traceback():
    found = []
    for path, checked in _logs.items():
        with path.open("rb") as log:
            log.seek(checked)
            news = log.read()
        # A line that is still being written waits for the next check.
        _logs[path] += news.rfind(b"\n") + 1
        if b"Traceback" in news.rpartition(b"\n")[0]:
            found.append(f"{path} has a traceback:\n{news.decode(errors='replace')}")
    if found:
        pytest.fail("\n".join(found), pytrace=False)


@pytest.fixture(autouse=True)
def _no_traceback_in_a_test():
    yield
    _assert_no_new_traceback()


@pytest.fixture(autouse=True, scope="session")
def _no_traceback_when_shared_servers_stop():
    yield
    _assert_no_new_traceback()


def plain_environment():
    """This process's variables, without those that would set up our commands."""
    ours = ("OICHOKABU_", *THREAD_LIMITS)
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Process:
    """Can be started again after it has stopped, on the same port and folder."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def log(self):
        return (self.folder / "output.log").read_text("utf-8")

    def start(self):
        environment = plain_environment() | self.environment()
        with (self.folder / "output.log").open("ab") as output:
            _logs.setdefault(self.folder / "output.log", 0)
            self.process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, env=environment
            )
        try:
            wait_until(self._started, f"{self.command()} to start", seconds=60)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        if self.process.poll() is None:
            self.thaw()
            self.process.terminate()
            try:
                self.process.wait(15)
            except subprocess.TimeoutExpired:
                self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def environment(self):
        return {}

    def _started(self):
        assert self.process.poll() is None, self.log
        return self.is_ready()


class RedisServer(Process):
    def __init__(self, folder, *options):
        super().__init__(folder)
        self.options = options
        self.url = f"redis://127.0.0.1:{self.port}"
        self.client = redis.Redis(port=self.port, protocol=2, retry=Retry(NoBackoff(), 1))

    def command(self):
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", ""]
        place = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(self.folder)]
        return [str(find_binary()), *place, *durable, *self.options]

    def is_ready(self):
        try:
            return self.client.ping()
        except redis.RedisError:
            return False


class Address:
    """How a test reaches a server on its `port`."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def get(self, path, **options):
        return _HTTP.get(self.url + path, **options)

    def post(self, path, **options):
        return _HTTP.post(self.url + path, **options)

    def delete(self, path, **options):
        return _HTTP.delete(self.url + path, **options)

    def create_room(self, **settings):
        """`{"code", "watch_code", "token"}`"""
        response = self.post("/api/rooms", json=settings)
        assert response.status_code == 201, response.text
        return response.json()

    def socket_url(self, code):
        return f"ws://127.0.0.1:{self.port}/ws/{code}"


class Server(Process, Address):
    """`oichokabu serve`. Without a `redis_url` it runs its own Redis in `data_dir`."""

    def __init__(self, folder, *options, redis_url=None, rate_limits=False, env=None):
        super().__init__(folder)
        self.data_dir = self.folder / "data"
        self.redis_url = redis_url
        self.options = [*options] if rate_limits else [*options, "--no-rate-limits"]
        self.env = env or {}

    def command(self):
        store = ["--redis-url", self.redis_url] if self.redis_url else []
        place = ["--port", str(self.port), "--data-dir", str(self.data_dir)]
        return [
            str(Path(sys.executable).with_name("oichokabu")),
            "serve",
            *place,
            *store,
            *self.options,
        ]

    def environment(self):
        return self.env

    def is_ready(self):
        try:
            return self.get("/readyz").status_code == 200
        except httpx.TransportError:
            return False


_HTTP = httpx.Client(timeout=20, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))
