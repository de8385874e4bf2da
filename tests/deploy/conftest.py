import shutil
import socket
import ssl
from pathlib import Path

import pytest

from tests.support.node import Node
from tests.support.processes import Process, free_port
from tests.support.programs import require_program

DEPLOY = Path(__file__).parents[2] / "deploy"


class Nginx(Process):
    """The files of deploy/ with our addresses, and their TLS example under /kabu."""

    def __init__(self, folder):
        super().__init__(folder)
        self.program = require_program("nginx")
        self.plain_url = f"http://127.0.0.1:{free_port()}"
        self.url = f"https://127.0.0.1:{self.port}/kabu/"
        self.trust = ssl.create_default_context()

    def configure(self, nodes):
        shutil.copy(DEPLOY / "forward.conf", self.folder)
        addresses = {f"node{n}:8000": f"127.0.0.1:{node.port}" for n, node in enumerate(nodes, 1)}
        plain = {"listen 8080": f"listen {self.plain_url.removeprefix('http://')}"}
        self._adapt("nginx.conf", "nginx.conf", addresses | plain)
        (self.folder / "tls").mkdir()
        tls = {"listen 8443": f"listen 127.0.0.1:{self.port}", "location / ": "location /kabu "}
        self._adapt("tls.conf.example", "tls/site.conf", tls)
        authority = pytest.importorskip("trustme").CA()
        authority.configure_trust(self.trust)
        certificate = authority.issue_cert("127.0.0.1")
        certificate.cert_chain_pems[0].write_to_path(self.folder / "tls/fullchain.pem")
        certificate.private_key_pem.write_to_path(self.folder / "tls/privkey.pem")
        return self

    def command(self):
        return [self.program, "-e", "stderr", "-p", self.folder, "-c", self.folder / "nginx.conf"]

    def is_ready(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def socket_url(self, code):
        return f"wss://127.0.0.1:{self.port}/kabu/ws/{code}"

    def _adapt(self, source, target, changes):
        text = (DEPLOY / source).read_text()
        for old, new in changes.items():
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (self.folder / target).write_text(text)


@pytest.fixture(scope="session")
def proxy(tmp_path_factory, redis_server, clock, secrets):
    """nginx before two `nodes`, as in docker-compose.yml."""
    nginx = Nginx(tmp_path_factory.mktemp("nginx"))
    settings = {"public_url": nginx.url, "no_rate_limits": False}
    nginx.nodes = first, second = [
        Node(redis_server.url, clock, secrets, **settings) for _ in range(2)
    ]
    with first, second, nginx.configure(nginx.nodes):
        yield nginx
