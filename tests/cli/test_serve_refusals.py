import json
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from oichokabu.cli.main import app
from oichokabu.config import Config
from oichokabu.store.embedded import run_redis
from oichokabu.version import RELEASED, VERSION

# The command, which here does not wait for a data folder's last server to stop.
PROGRAM = """
from oichokabu.cli.main import main
from oichokabu.store.embedded import running
running.LOCK_WAIT_SECONDS = 0
main()
"""


def refusal(data_dir, *options):
    """The one line with which the real command gives up."""
    command = ["serve", "--port", "0", "--data-dir", data_dir, *map(str, options)]
    ended = subprocess.run(
        [sys.executable, "-c", PROGRAM, *command],
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    *progress, line = ended.stderr.splitlines()
    # On a slow machine, the start first says what it is doing.
    assert all(json.loads(step)["level"] == "info" for step in progress)
    return line


def test_the_version_comes_with_its_date():
    assert CliRunner().invoke(app, ["--version"]).output == f"oichokabu {VERSION} ({RELEASED})\n"


def test_every_setting_has_a_flag():
    usage = CliRunner().invoke(app, ["serve", "--help"]).output
    missing = [name for name in Config.model_fields if f"--{name.replace('_', '-')} " not in usage]
    assert missing == ["run_folder"]


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--port", "eighty"),
        ("--port", "70000"),
        ("--host", "localhost:8000"),
        ("--host", ""),
        ("--workers", "0"),
        ("--max-memory", "lots"),
        ("--max-memory", "512"),
        ("--room-days", "nan"),
        ("--public-url", "example.com"),
        ("--public-url", "https://example.com:port"),
        ("--public-url", "https://example.com/table"),
        ("--trusted-proxies", "*"),
        ("--log-level", "loud\n\x1b[2J"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_its_flag(flag, value):
    result = CliRunner().invoke(app, ["serve", flag, value])
    (line,) = result.output.splitlines()
    assert result.exit_code == 2
    assert line.startswith(f"Error: Bad value for {flag}: ")


def test_a_bad_variable_is_named_as_a_variable():
    result = CliRunner().invoke(app, ["serve"], env={"OICHOKABU_ROOM_DAYS": "-1"})
    assert "OICHOKABU_ROOM_DAYS: it should be greater than 0" in result.output


@pytest.mark.parametrize("flag", ["--port", "--metrics-port"])
def test_a_taken_port_gets_one_line(tmp_path, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal(tmp_path, flag, port)
    assert line == f"Error: Port {port} is already in use. Choose another with {flag}."


def test_a_locked_data_folder_gets_one_line(tmp_path):
    with run_redis(tmp_path):
        assert "another server is using it" in refusal(tmp_path)


def test_a_data_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use the data folder" in refusal(tmp_path / "file")


def test_an_unreachable_redis_gets_one_line_without_its_password(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        line = refusal(tmp_path, "--redis-url", f"redis://:hunter2@{address}")
    assert address in line
    assert "hunter2" not in line
