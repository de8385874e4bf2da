"""Environments that are installed from an index, as a user's would be."""

import subprocess
from pathlib import Path

from tests.support.processes import Server
from tests.support.programs import require_program

ROOT = Path(__file__).parents[2]


def run(program, *arguments, cwd=ROOT):
    command = [require_program(program), *arguments]
    ended = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


def install(folder, python, *requirements):
    """Makes an environment in `folder`, and returns its `oichokabu` command."""
    run("uv", "venv", "--python", python, "environment", cwd=folder)
    run("uv", "pip", "install", "--python", "environment", *requirements, cwd=folder)
    return folder / "environment/bin/oichokabu"


class InstalledServer(Server):
    def __init__(self, program, folder, **options):
        super().__init__(folder, **options)
        self.program = program

    def command(self):
        return [self.program, *super().command()[1:]]
