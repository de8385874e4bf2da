"""Tells whether the server runs in a network of its own, whose addresses no phone can reach."""

import os
import platform
import subprocess
from functools import cache
from pathlib import Path
from typing import Literal

Sandbox = Literal["container", "wsl"]

CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))


@cache
def sandbox() -> Sandbox | None:
    # Containers come first, because those of Docker on Windows run on WSL's kernel.
    if any(mark.exists() for mark in CONTAINER_MARKS) or "KUBERNETES_SERVICE_HOST" in os.environ:
        return "container"
    # This matches only WSL 2. WSL 1 shares the network of Windows, so phones can reach it.
    if "microsoft-standard" in platform.release() and _wsl_mode() not in ("mirrored", "bridged"):
        return "wsl"
    return None


def _wsl_mode() -> str:
    try:
        return subprocess.check_output(
            ["wslinfo", "--networking-mode"], text=True, timeout=5
        ).strip()
    except (OSError, subprocess.SubprocessError):
        return "nat"  # The only mode of a WSL that is too old to say.
