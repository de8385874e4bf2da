import json
import os
import signal
import sys

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families
from redis import from_url

from oichokabu.cli.serving.ports import CannotListen, listen
from oichokabu.store.embedded import run_or_join_redis
from tests.support.processes import Server, free_port
from tests.support.programs import descendants, has_ended
from tests.support.waiting import PATIENCE, eventually, wait_until

SECONDS_UNTIL_DOCKER_KILLS = 10
# As a login shell starts it: few open files allowed, in a process group that Ctrl-C reaches whole.
SHELL = """
import os, resource, sys
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
os.setsid()
os.execv(sys.argv[1], sys.argv[1:])
"""


class TerminalServer(Server):
    def command(self):
        return [sys.executable, "-c", SHELL, *super().command()]

    def is_ready(self):
        return super().is_ready() and "Ctrl-C" in self.log

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    def records(self):
        return [json.loads(line) for line in self.log.splitlines() if line.startswith("{")]


def samples(port, name):
    text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text
    families = text_string_to_metric_families(text)
    return [sample for family in families for sample in family.samples if sample.name == name]


def listening(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return {tuple(c.laddr) for c in connections if c.status == psutil.CONN_LISTEN}


def workers_of(server):
    return [p for p in descendants(server) if not has_ended(p) and "spawn_main" in str(p.cmdline())]


async def test_a_match_outlives_ctrl_c_and_a_kill_and_its_log_keeps_no_secret(
    tmp_path, table, join
):
    with TerminalServer(tmp_path, env={"OICHOKABU_LOG_LEVEL": "debug"}) as server:
        assert listening(server) == {("127.0.0.1", server.port)}
        if sys.platform == "linux":
            assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] > 256
        room, (host,) = await table([server])
        await host.send("start")
        turn = await host.my_turn()
        server.get(f"/r/{room['code']}")

        family = descendants(server)
        server.press_ctrl_c()
        assert await host.closed() == 1012
        assert server.process.wait(PATIENCE) == 0
        assert all(map(has_ended, family))

        family = descendants(server.start())
        server.kill()
        wait_until(lambda: all(map(has_ended, family)), "the embedded Redis to stop")

        host = await join(server.start(), room["code"], room["token"])
        assert await host.my_turn() == turn
        await host.play()
    assert {record["level"] for record in server.records()} - {"debug"} == {"info"}
    assert [secret for secret in room.values() if secret in server.log] == []


@pytest.mark.slow
async def test_sigterm_ends_it_in_time_even_while_redis_hangs(tmp_path, table):
    with TerminalServer(tmp_path) as server:
        _, (host,) = await table([server])

        _tether, redis = family = descendants(server)
        redis.suspend()
        server.process.terminate()
        assert server.process.wait(SECONDS_UNTIL_DOCKER_KILLS) == 0
        assert await host.closed() == 1012
        wait_until(lambda: all(map(has_ended, family)), "the embedded Redis to stop")


@pytest.mark.slow
async def test_workers_share_one_redis_report_together_and_are_replaced(tmp_path, table):
    def reporting():
        return {sample.labels["worker"] for sample in samples(port, "oichokabu_redis_up")}

    port = free_port()
    with TerminalServer(tmp_path, "--workers", "2", "--metrics-port", str(port)) as server:
        assert sum(p.name().endswith("-server") for p in descendants(server)) == 1
        victim, survivor = workers_of(server)
        victim.kill()
        wait_until(lambda: len({*workers_of(server)} - {victim, survivor}) == 1, "a new worker")
        alive = {str(worker.pid) for worker in workers_of(server)}
        wait_until(lambda: reporting() == alive, "both workers' metrics")

        _, people = await table([server] * 4)
        await eventually(lambda: sum(s.value for s in samples(port, "oichokabu_sockets")) == 4)

        family = descendants(server)
        server.process.terminate()
        assert [await person.closed() for person in people] == [1012] * 4
        assert server.process.wait(PATIENCE) == 0
        wait_until(lambda: all(map(has_ended, family)), "every process to end")


@pytest.mark.slow
def test_workers_share_their_port_with_no_other_server_and_end_with_a_killed_parent(tmp_path):
    with TerminalServer(tmp_path, "--workers", "2") as server:
        family = descendants(server)
        limits = [worker.environ()["OPENBLAS_NUM_THREADS"] for worker in workers_of(server)]
        assert limits == ["1", "1"]
        with pytest.raises(CannotListen, match="already in use"):
            listen("127.0.0.1", server.port)
        server.kill()
        wait_until(lambda: all(map(has_ended, family)), "every process to end")


@pytest.mark.slow
async def test_its_flags_limit_redis_open_a_browser_and_serve_metrics(tmp_path, table):
    browser, port = tmp_path / "browser", free_port()
    browser.write_text('#!/bin/sh\necho "Browser at $1"\n')
    browser.chmod(0o700)
    flags = "--max-memory", " ６４ MB", "--open", "--metrics-port", str(port)
    with Server(tmp_path, *flags, env={"BROWSER": str(browser)}) as server:
        with run_or_join_redis(server.data_dir) as url, from_url(url) as client:
            assert client.info("memory")["maxmemory"] == 64_000_000

        wait_until(lambda: f"Browser at {server.url}/" in server.log)

        _, (host,) = await table([server])
        assert listening(server) == {("127.0.0.1", server.port), ("127.0.0.1", port)}
        assert [sample.value for sample in samples(port, "oichokabu_sockets")] == [1]
        assert server.get("/metrics").status_code == 404

        server.process.terminate()
        assert (await host.closed(), server.process.wait(PATIENCE)) == (1012, 0)
