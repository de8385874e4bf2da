"""docs/bots.md, run as a reader would."""

import asyncio
import re
import signal
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

import oichokabu.bot
from oichokabu.cpu.arena import play_matches
from oichokabu.game.rules import NAMED_RULES
from tests.support.waiting import eventually

MANUAL = (Path(__file__).parents[2] / "docs/bots.md").read_text("utf-8")
(EXAMPLE,) = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


async def seated(host, bots):
    """Waits for a full table. If a bot exits first, fails with what it printed."""
    full = asyncio.create_task(host.until(lambda view: all(view["seats"])))
    await eventually(lambda: full.done() or any(bot.returncode is not None for bot in bots))
    for bot in bots:
        assert bot.returncode is None, (await bot.stdout.read()).decode()
    await full


def test_it_names_every_public_name():
    assert [name for name in oichokabu.bot.__all__ if f"| `{name}" not in MANUAL] == []


@pytest.mark.parametrize("table_limit", [None, 10])
@pytest.mark.parametrize("rules", NAMED_RULES)
def test_its_example_makes_only_legal_moves_under_any_rules(rules, table_limit):
    example = {"__name__": "lucky"}
    exec(EXAMPLE, example)
    switches = replace(NAMED_RULES[rules], table_limit=table_limit)
    matches = play_matches([example["lucky"]] * 10, switches, 1, 3, Random(0))
    assert [sum(scores) for scores in matches] == [300] * 3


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
    await seated(host, [script, named, strong])
    await host.send("start")
    view = await host.play()
    assert {seat["name"] for seat in view["ending"]["players"]} == {"P0", "Lucky", "Bot", "Strong"}
    assert {move["by"] for r in view["results"] for move in r["moves"]} <= {"person", "rule"}

    script.send_signal(signal.SIGINT)
    strong.terminate()
    await host.until(lambda view: not any(view["seats"][1:]))
    assert await asyncio.gather(named.wait(), strong.wait(), arena.wait()) == [0, 0, 0]
    assert b"Seated as Bot" in await named.stdout.read()


async def test_a_bot_in_a_thread_plays_on_after_the_main_thread_has_ended(server, table, launch):
    room, (host,) = await table([server], seats=2)
    link = f"{server.url.replace('127.0.0.1', 'localhost')}/r/{room['code']}"
    script = f"""if True:
        import threading
        from oichokabu.bot import play
        def later():
            threading.main_thread().join()
            play({link!r}, print)
        threading.Thread(target=later).start()
    """
    await seated(host, [await launch("python", "-c", script)])


async def test_the_command_fails_with_one_line(server, launch):
    for arguments in (["--level", "genius"], []):
        bot = await launch("oichokabu", "bot", f"{server.url}/r/00000000", *arguments)
        output, _ = await bot.communicate()
        assert (bot.returncode, output.count(b"\n"), output[:6]) == (1, 1, b"Error:")
