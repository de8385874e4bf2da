"""docs/bots.md, run as a reader would."""

import asyncio
import re
import signal
from pathlib import Path

import oichokabu.bot

MANUAL = (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8")
(EXAMPLE,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


def test_it_names_every_public_name():
    assert [name for name in oichokabu.bot.__all__ if f"| `{name}" not in MANUAL] == []


async def test_its_example_and_its_commands_play_a_match(server, table, launch, tmp_path):
    (tmp_path / "lucky.py").write_text(EXAMPLE)
    room, (host,) = await table([server], seats=4)
    link = f"{server.url}/r/{room['code']}"
    script, named, strong, arena = [
        await launch(*command.split(), cwd=tmp_path)
        for command in (
            f"python lucky.py {link}",
            f"oichokabu bot {link} --strategy lucky.py:lucky --matches 1",
            f"oichokabu bot {link} --level strong --name Strong",
            "oichokabu arena lucky.py:lucky normal normal --matches 20",
        )
    ]
    await host.until(lambda view: all(view["seats"]))
    await host.send("start")
    view = await host.play()
    assert {seat["name"] for seat in view["ending"]["players"]} == {"P0", "Lucky", "Bot", "Strong"}
    assert {move["by"] for r in view["results"] for move in r["moves"]} <= {"person", "rule"}

    script.send_signal(signal.SIGINT)
    strong.terminate()
    await host.until(lambda view: not any(view["seats"][1:]))
    assert await asyncio.gather(named.wait(), strong.wait(), arena.wait()) == [0, 0, 0]
    assert b"Seated as Bot" in await named.stdout.read()


async def test_the_command_fails_with_one_line(server, launch):
    for arguments in (["--level", "genius"], []):
        bot = await launch("oichokabu", "bot", f"{server.url}/r/00000000", *arguments)
        output, _ = await bot.communicate()
        assert (bot.returncode, output.count(b"\n"), output[:6]) == (1, 1, b"Error:")
