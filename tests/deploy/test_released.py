"""Each release, installed from git: its programs work with us, and what it stored opens whole."""

import asyncio
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.deploy.installing import ROOT, InstalledServer, install, run
from tests.support.processes import Server

pytestmark = pytest.mark.slow

COMMITS = {"1.0.0": "9b98eea", "1.1.0": "2f04dbd"}
# The most unusual table that each release knows.
SETTINGS = {
    "1.0.0": {"seats": 6, "rules": "kansai"},
    "1.1.0": {"seats": 10, "rules": "video_game"},
}
OUR_PROGRAM = Path(sys.executable).with_name("oichokabu")


@pytest.fixture(scope="session", params=COMMITS)
def release(request, tmp_path_factory):
    """Installed with the versions in its own lock file, which newer libraries cannot break."""
    found = subprocess.run(
        ["git", "rev-parse", "--verify", f"{COMMITS[request.param]}^{{commit}}"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if found.returncode:
        pytest.skip("this checkout has no history")
    commit, folder = found.stdout.strip(), tmp_path_factory.mktemp("release")
    for name in ("pyproject.toml", "uv.lock"):
        (folder / name).write_text(run("git", "show", f"{commit}:{name}"))
    run("uv", "export", "--frozen", "--no-emit-project", "-o", "locked.txt", cwd=folder)
    source = f"git+{ROOT.as_uri()}@{commit}"
    program = install(folder, sys.executable, "--constraints", "locked.txt", source)
    assert request.param in run(program, "--version")
    return SimpleNamespace(
        version=request.param, commit=commit, program=program, settings=SETTINGS[request.param]
    )


@contextmanager
def running(*command):
    with subprocess.Popen(command) as process:
        try:
            yield process
        finally:
            process.kill()


def record_of(server, room, match=1):
    return server.get(f"/api/rooms/{room['code']}/matches/{match}").content


def verdict(program, record):
    return subprocess.run([program, "verify", "-"], input=record, capture_output=True)


def assert_verifies(program, record):
    checked = verdict(program, record)
    assert checked.returncode == 0, checked.stderr


async def assert_seat_1_plays_a_match(host):
    await host.event("entropy_added", seat=1)
    await host.send("start")
    await host.my_turn()
    await host.send("rename", name="Renamed")
    moves = [move for result in (await host.play())["results"] for move in result["moves"]]
    assert {move["by"] for move in moves if move["seat"] == 1} - {"rule"} == {"person"}


async def test_its_bot_plays_and_its_verifier_checks_the_record(release, server, table):
    room, (host,) = await table([server], **release.settings, crowd=True)
    link = f"{server.url}/r/{room['code']}"
    with running(release.program, "bot", link, "--level", "strong", "--matches", "1") as bot:
        await assert_seat_1_plays_a_match(host)
        assert await asyncio.to_thread(bot.wait) == 0
    assert_verifies(release.program, record_of(server, room))


async def test_the_bot_in_its_manual_plays_with_our_package(release, server, table):
    manual = run("git", "show", f"{release.commit}:docs/bots.md")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    # These examples back several cards, which `video_game` forbade in their own releases too.
    room, (host,) = await table([server], **release.settings | {"rules": "kansai"})
    with running(sys.executable, "-c", example, f"{server.url}/r/{room['code']}"):
        await assert_seat_1_plays_a_match(host)


@pytest.mark.parametrize("settings", [{"rules": {"retreat": True}}, {"seats": 7}])
async def test_its_verifier_asks_for_an_upgrade_only_where_it_would_misread(
    release, server, table, settings
):
    room, (host,) = await table([server], **settings)
    await host.send("start")
    await host.play()
    checked = verdict(release.program, record_of(server, room))
    expected = (2, True) if release.version == "1.0.0" else (0, False)
    assert (checked.returncode, b"Upgrade" in checked.stderr) == expected


async def test_its_data_folder_opens_in_mid_round_with_its_records_and_feedback(
    release, tmp_path, table, join
):
    def stored(server, program):
        paths = f"/api/rooms/{room['code']}/matches/1", "/api/feedback", "/api/feedback/comments"
        reports = run(program, "feedback", "export", "reports", "--data-dir", server.data_dir)
        return [server.get(path).raise_for_status().json() for path in paths], reports

    with InstalledServer(release.program, tmp_path) as old:
        room, (host,) = await table([old], **release.settings, turn_seconds=None)
        await host.send("chat", text="こんにちは")
        await host.send("start")
        await host.play()
        await host.send("start")
        await host.event("match_started")
        await host.my_turn()
        said = {"text": "楽しい"}
        for route, body in {"comments": said, "reports": said, "ratings": {"stars": 4}}.items():
            old.post(
                f"/api/feedback/{route}", json={"browser": "b" * 16, **body}
            ).raise_for_status()
        kept, before = stored(old, release.program), host.view
        assert_verifies(OUR_PROGRAM, record_of(old, room))

    with Server(tmp_path) as new:
        host = await join(new, room["code"], room["token"])
        await host.my_turn()
        for part in ("chat", "standings", "results", "settings"):
            assert host.view[part] == before[part]
        assert host.view["round"]["hands"] == before["round"]["hands"]
        await host.play()
        assert stored(new, OUR_PROGRAM) == kept
        assert_verifies(release.program, record_of(new, room, 2))
