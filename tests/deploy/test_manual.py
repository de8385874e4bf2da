"""docs/hosting.md, held to the code."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from oichokabu.config import Config
from oichokabu.hub import metrics
from oichokabu.store.embedded import run_redis
from oichokabu.web import limits
from tests.support.node import Node

MANUAL = (Path(__file__).parents[2] / "docs/hosting.md").read_text("utf-8")
RATES = {name: rate for name, rate in vars(limits).items() if isinstance(rate, limits.Rate)}


def test_it_lists_every_option_and_metric():
    options = [f"| `--{name.replace('_', '-')}`" for name in Config.model_fields]
    options.remove("| `--run-folder`")
    meters = [meter for name, meter in vars(metrics).items() if name.isupper()]
    names = [f"| `{family.name}" for meter in meters for family in meter.collect()]
    assert [row for row in options + names if row not in MANUAL] == []


@pytest.mark.parametrize("name", RATES)
def test_it_states_each_rate_limit(name):
    title = name.replace("_", " ").capitalize().replace("Spectators", "Spectators'")
    figures = f"| {RATES[name].burst:,} | {round(RATES[name].per_second * 60):,} a minute |"
    assert re.search(rf"\| {title}[^|]*{re.escape(figures)}", MANUAL), f"{title} {figures}"


async def test_its_backup_of_a_running_server_restores_a_room_mid_round(
    tmp_path, table, join, clock, secrets
):
    backup, restore = re.findall(r"```sh\n([^`]*\$BACKUP[^`]*)```", MANUAL)
    data_dir = tmp_path / "data"

    def run(commands):
        folders = {"DATA": str(data_dir), "BACKUP": str(tmp_path / "my backup")}
        subprocess.run(["sh", "-ec", commands], env=os.environ | folders, check=True)

    with run_redis(data_dir) as url, Node(url, clock, secrets) as server:
        room, (host,) = await table([server])
        await host.send("start")
        await host.my_turn()
        backed_up = host.view["round"]
        run(backup)
        await host.play()
    run(restore)
    with run_redis(data_dir) as url, Node(url, clock, secrets) as server:
        host = await join(server, room["code"], room["token"])
        await host.my_turn()
        assert host.view["round"] == backed_up
        await host.play()
