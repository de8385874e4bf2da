"""What can be checked of the compose file and the image without Docker."""

import json
import re
import subprocess
import sys
from pathlib import Path

import yaml
from redis import from_url

from oichokabu.config import Config
from oichokabu.store.embedded import run_redis
from tests.support.processes import RedisServer
from tests.support.waiting import wait_until

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
DOCKERFILE = (ROOT / "Dockerfile").read_text()


def test_the_proxy_forwards_to_every_node_and_every_node_trusts_it(monkeypatch):
    nodes = [name for name, service in SERVICES.items() if "build" in service]
    assert re.findall(r"server (\w+):8000", (ROOT / "deploy/nginx.conf").read_text()) == nodes
    for node in nodes:
        for name, value in SERVICES[node]["environment"].items():
            assert name.removeprefix("OICHOKABU_").lower() in Config.model_fields
            monkeypatch.setenv(name, re.sub(r"\$\{\w+:-(.*)\}", r"\1", value))
        proxy = SERVICES["proxy"]["networks"]["default"]["ipv4_address"]
        assert Config().trusted_proxies == f"{proxy}/32"


def test_only_the_proxy_is_published_and_nothing_runs_as_root():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["proxy"]
    (image_user,) = re.findall(r"^USER (\S+)", DOCKERFILE, re.MULTILINE)
    users = {
        service.get("user") if "image" in service else image_user for service in SERVICES.values()
    }
    assert not users & {None, "root", "0"}


def test_its_redis_syncs_every_write_within_a_limit_and_the_embedded_one_opens_its_data(tmp_path):
    _program, *options = [
        re.sub(r"\$\{\w+:-(.*)\}", r"\1", w) for w in SERVICES["redis"]["command"]
    ]
    with RedisServer(tmp_path / "redis", "--appendfsync", "no", *options) as redis:
        settings = redis.client.config_get()
        redis.client.set("move", 1)
        redis.client.bgrewriteaof()
        wait_until(lambda: not redis.client.info("persistence")["aof_rewrite_in_progress"])
    assert (settings["appendonly"], settings["appendfsync"]) == ("yes", "always")
    assert int(settings["maxmemory"]) == 512 * 2**20
    # A snapshot is tied to its Redis's version.
    assert list(tmp_path.rglob("*.rdb")) == []
    with run_redis(tmp_path) as url, from_url(url) as client:
        assert client.get("move") == b"1"


def test_the_images_health_check_passes_on_a_ready_node_and_can_fail(server):
    _python, *check = json.loads(re.search(r"HEALTHCHECK.*\n\s*CMD (.*)", DOCKERFILE)[1])

    def status(path):
        here = [word.replace("8000", str(server.port)).replace("/readyz", path) for word in check]
        return subprocess.run([sys.executable, *here]).returncode

    assert (status("/readyz"), status("/missing")) == (0, 1)
