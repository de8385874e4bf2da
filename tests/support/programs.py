"""Programs that tests need and pip cannot install, and the processes that they leave."""

import os
import shutil

import psutil
import pytest


def require_program(name):
    """The program's path. Without it the test is skipped, except in CI, where it fails."""
    path = os.environ.get("UV") if name == "uv" else None
    path = path or shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def descendants(server):
    return psutil.Process(server.process.pid).children(recursive=True)
