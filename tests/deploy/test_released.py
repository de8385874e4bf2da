"""The last release, installed from git, against today's server."""

import asyncio
import subprocess
import sys

import pytest

from tests.deploy.test_install import ROOT, run
from tests.support.processes import Server

pytestmark = pytest.mark.slow

RELEASE = "9b98eea"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """Its `oichokabu` command."""
    found = subprocess.run(
        ["git", "rev-parse", "--verify", f"{RELEASE}^{{commit}}"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if found.returncode:
        pytest.skip("this checkout has no history")
    folder = tmp_path_factory.mktemp("released")
    run("uv", "venv", "--python", sys.executable, "environment", cwd=folder)
    source = f"git+{ROOT.as_uri()}@{found.stdout.strip()}"
    run("uv", "pip", "install", "--python", "environment", source, cwd=folder)
    return folder / "environment/bin/oichokabu"


def verdict(command, record):
    return subprocess.run([command, "verify", "-"], input=record, capture_output=True)


async def test_its_bot_plays_and_its_verifier_checks_the_record(released, server, table):
    room, (host,) = await table([server], seats=3, laps=2, crowd=True)
    link = f"{server.url}/r/{room['code']}"
    bot = await asyncio.create_subprocess_exec(
        released, "bot", link, "--level", "strong", "--matches", "1"
    )
    try:
        await host.event("entropy_added", seat=1)
        await host.send("start")
        await host.my_turn()
        await host.send("rename", name="Renamed")
        view = await host.play()
        assert await asyncio.wait_for(bot.wait(), 30) == 0
    finally:
        if bot.returncode is None:
            bot.kill()
    moves = [move for result in view["results"] for move in result["moves"]]
    assert {move["by"] for move in moves if move["seat"] == 1} - {"rule"} == {"person"}
    checked = verdict(released, server.get(f"/api/rooms/{room['code']}/matches/1").content)
    assert checked.returncode == 0, checked.stderr


@pytest.mark.parametrize("settings", [{"rules": {"retreat": True}}, {"seats": 7}])
async def test_its_verifier_asks_for_an_upgrade_where_it_would_misread(
    released, server, table, settings
):
    room, (host,) = await table([server], **settings)
    await host.send("start")
    await host.play()
    checked = verdict(released, server.get(f"/api/rooms/{room['code']}/matches/1").content)
    assert (checked.returncode, b"Upgrade" in checked.stderr) == (2, True)


async def test_its_data_folder_opens_in_mid_round_with_its_records_and_comments(
    released, tmp_path, table, join
):
    class OldServer(Server):
        def command(self):
            return [released, *super().command()[1:]]

    with OldServer(tmp_path) as old:
        room, (host,) = await table([old], seats=3)
        await host.send("chat", text="こんにちは")
        await host.send("start")
        await host.play()
        await host.send("start")
        await host.event("match_started")
        await host.my_turn()
        old.post("/api/feedback/comments", json={"browser": "b" * 16, "text": "Fun"})
        kept = {
            path: old.get(path).json()
            for path in (f"/api/rooms/{room['code']}/matches/1", "/api/feedback/comments")
        }
        before = host.view
    with Server(tmp_path) as new:
        host = await join(new, room["code"], room["token"])
        await host.my_turn()
        assert [host.view[part] for part in ("chat", "standings")] == [
            before["chat"],
            before["standings"],
        ]
        assert host.view["round"]["hands"] == before["round"]["hands"]
        await host.play()
        assert {path: new.get(path).json() for path in kept} == kept
        assert (
            verdict(released, new.get(f"/api/rooms/{room['code']}/matches/2").content).returncode
            == 0
        )
