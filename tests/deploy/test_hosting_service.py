"""The manual's command for a service that supplies a port and a Redis URL."""

import os
import re
import sys
from pathlib import Path

import pytest

from oichokabu.config import Config
from tests.support.processes import Server

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")


class Hosted(Server):
    def command(self):
        return ["sh", "-c", "exec env " + re.search(r"```sh\n(.*\$PORT.*)\n```", MANUAL)[1]]

    def environment(self):
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        return {"PATH": path, "PORT": str(self.port), "REDIS_URL": self.redis_url}


@pytest.mark.slow
def test_the_command_serves_on_that_port_from_that_redis(tmp_path, redis_server):
    with Hosted(tmp_path, redis_url=redis_server.url) as server:
        code = server.create_room()["code"]
    assert redis_server.client.keys(f"*:room:{code}")


def test_variables_that_were_set_for_another_program_move_nothing(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1:1")
    monkeypatch.setenv("PORT", "1")
    assert (Config().redis_url, Config().port) == (None, 8000)
