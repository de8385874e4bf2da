"""The npm packages: the peers, and the Node that runs them and the load generator."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from bench.speed.processes import BenchError

HOME = Path(__file__).parent
MODULES = HOME / "node_modules"
NODE = MODULES / ".bin" / "node"


def install() -> None:
    wanted = json.loads((HOME / "package.json").read_text())["dependencies"]
    if NODE.exists() and all(version(name) == pinned for name, pinned in wanted.items()):
        return
    if not shutil.which("npm"):
        raise BenchError("The peers come from npm, which is not on PATH.")
    if subprocess.run(["npm", "ci"], cwd=HOME, stdout=sys.stderr).returncode or not NODE.exists():
        raise BenchError(f"`npm ci` did not install Node and the peers in {HOME}.")


def version(package: str) -> str | None:
    manifest = MODULES / package / "package.json"
    return str(json.loads(manifest.read_text())["version"]) if manifest.exists() else None
