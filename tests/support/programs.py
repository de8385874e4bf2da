"""Programs that tests need and pip cannot install, and the processes that they leave."""

import os
import shutil

import psutil
import pytest


def require_program(name):
    """The program's path. Without it the test is skipped."""
    path = os.environ.get("UV") if name == "uv" else None
    path = path or shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not path:
        pytest.skip(f"{name} is not installed")
    return path


def _refuse_skip():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return (yield from _refuse_skip())


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return (yield from _refuse_skip())


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def descendants(server):
    return psutil.Process(server.process.pid).children(recursive=True)
