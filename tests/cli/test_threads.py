"""As it loads, OpenBLAS starts a thread for each further core that it may use."""

import subprocess
import sys
from pathlib import Path

from tests.support.processes import plain_environment

COUNT_THREADS = "import psutil, sys; print(psutil.Process().num_threads(), file=sys.stderr)"


def threads_in(*command):
    ended = subprocess.run(command, env=plain_environment(), capture_output=True, check=True)
    return int(ended.stderr)


def test_a_command_computes_on_one_thread(tmp_path):
    (bot := tmp_path / "bot.py").write_text(
        f"from oichokabu.cpu.levels import strong\n{COUNT_THREADS}"
    )
    program = Path(sys.executable).with_name("oichokabu")
    assert threads_in(program, "arena", f"{bot}:strong", "normal", "--matches", "2") == 1


def test_a_program_that_imports_the_bot_keeps_its_threads():
    alone, with_bot = (
        threads_in(sys.executable, "-c", f"import {modules}; {COUNT_THREADS}")
        for modules in ("numpy", "oichokabu.bot, numpy")
    )
    assert with_bot == alone
