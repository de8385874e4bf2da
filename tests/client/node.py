"""Runs the client's modules in Node, with no browser."""

import json
import subprocess
from pathlib import Path

import msgspec

from tests.support.programs import require_program

FOLDER = Path(__file__).parent


def node(*arguments, given=b""):
    command = [require_program("node"), *arguments]
    done = subprocess.run(command, cwd=FOLDER, input=given, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def evaluate(function, argument=None):
    """Calls a JavaScript function, which may be async. Imports start from this folder."""
    script = f"""import {{ json }} from "node:stream/consumers";
        console.log(JSON.stringify(await ({function})(await json(process.stdin))));"""
    return json.loads(
        node("--input-type=module", "--eval", script, given=msgspec.json.encode(argument))
    )
