"""Data folders on FAT, on a network share, or in the hands of a sync tool."""

import errno
import os
import shutil
import socket
from pathlib import Path

import pytest
import redis
from msgspec import msgpack

from oichokabu.store.embedded import log_watch, run_or_join_redis, run_redis
from oichokabu.store.embedded.folder import Folder
from tests.support.waiting import wait_until


@pytest.fixture(autouse=True)
def _check_only_at_the_stop(monkeypatch):
    monkeypatch.setattr(log_watch, "CHECK_EVERY_SECONDS", 3600)


@pytest.fixture
def data_dir(tmp_path_factory):
    """Short enough to hold a socket."""
    return tmp_path_factory.mktemp("d")


@pytest.mark.parametrize(
    "refused", [(socket.socket, "bind"), (socket.socket, "connect"), (Path, "chmod")], ids=str
)
def test_a_folder_that_refuses_sockets_starts_and_can_be_joined(data_dir, monkeypatch, refused):
    allowed = getattr(*refused)

    def refuse_in_the_folder(*arguments):
        if any(str(argument).startswith(str(data_dir)) for argument in arguments):
            raise OSError(errno.EPERM, os.strerror(errno.EPERM))
        return allowed(*arguments)

    with monkeypatch.context() as fat:
        fat.setattr(*refused, refuse_in_the_folder)
        with run_redis(data_dir) as url, run_or_join_redis(data_dir) as joined:
            assert joined == url
            assert str(data_dir) not in url
            with redis.from_url(joined) as client:
                client.set("room", "1")
    with run_redis(data_dir) as url, redis.from_url(url) as client:
        assert str(data_dir) in url
        assert client.get("room") == b"1"


def replace_with_a_copy(files, _):
    (writes,) = files.glob("*.incr.aof")
    Path(shutil.copy(writes, files / "download")).replace(writes)


def put_back_an_older_folder(files, older):
    shutil.rmtree(files)
    shutil.copytree(older, files)


CHANGES = {
    "a copy in the log's place": replace_with_a_copy,
    "the log emptied": lambda files, _: next(files.glob("*.incr.aof")).write_bytes(b""),
    "the base deleted": lambda files, _: next(files.glob("*.base.aof")).unlink(),
    "an older manifest": lambda files, older: shutil.copy(next(older.glob("*.manifest")), files),
    "an older folder": put_back_an_older_folder,
    "the folder deleted": lambda files, _: shutil.rmtree(files),
}


def rewrite(client):
    client.bgrewriteaof()
    wait_until(lambda: not client.info("persistence")["aof_rewrite_in_progress"])


@pytest.mark.parametrize("change", CHANGES)
def test_files_changed_just_before_a_stop_lose_nothing(data_dir, caplog, change):
    files = data_dir / "redis/appendonlydir"
    with run_redis(data_dir) as url, redis.from_url(url) as client:
        client.rpush("rooms", "first")
        older = shutil.copytree(files, data_dir / "older")
        rewrite(client)
        client.rpush("rooms", "second")
        CHANGES[change](files, older)
        client.rpush("rooms", "third")
    assert "out of any folder that is synced" in caplog.text
    with run_redis(data_dir) as url, redis.from_url(url) as client:
        assert client.lrange("rooms", 0, -1) == [b"first", b"second", b"third"]


@pytest.mark.parametrize("path", [os.environ["PATH"], ""], ids=["installed", "packaged"])
def test_a_running_server_mends_a_replaced_log_and_leaves_a_sound_one_alone(
    data_dir, monkeypatch, caplog, path
):
    monkeypatch.setenv("PATH", path)
    monkeypatch.setattr(log_watch, "CHECK_EVERY_SECONDS", 0.005)
    for _ in range(2):
        with run_redis(data_dir) as url, redis.from_url(url) as client:
            for move in range(100):
                client.incr("moves")
                if move == 50:
                    client.bgrewriteaof()
            wait_until(lambda: not client.info("persistence")["aof_rewrite_in_progress"])
    assert caplog.messages == []
    with run_redis(data_dir) as url, redis.from_url(url) as client:
        replace_with_a_copy(data_dir / "redis/appendonlydir", None)
        client.incr("moves")
        wait_until(lambda: "The stored games are whole again" in caplog.messages)
        client.incr("moves")
        shutil.copytree(data_dir / "redis/appendonlydir", data_dir / "copy/redis/appendonlydir")
    with run_redis(data_dir / "copy") as url, redis.from_url(url) as client:
        assert client.get("moves") == b"202"


@pytest.mark.parametrize("kept", [0, 0.5, 0.99])
@pytest.mark.parametrize("unchecked_writes", [0, 3])
def test_a_gap_is_noticed_on_either_side_of_what_was_checked(
    data_dir, caplog, kept, unchecked_writes
):
    with run_redis(data_dir) as url, redis.from_url(url) as client:
        rewrite(client)  # Only after a rewrite does Redis write on past a gap.
        (writes,) = data_dir.glob("redis/appendonlydir/*.incr.aof")
        client.incr("moves")
        watch = log_watch.LogWatch(client, Folder(data_dir))
        for _ in range(unchecked_writes):
            client.incr("moves")
        os.truncate(writes, int(kept * writes.stat().st_size))
        client.incr("moves")

        assert watch.check()
        assert caplog.messages[-1] == "The stored games are whole again"
    with run_redis(data_dir) as url, redis.from_url(url) as client:
        assert int(client.get("moves")) == 2 + unchecked_writes


LOOK_ALIKES = {
    "a time that ends in the bytes of a command's start": msgpack.encode(0x1A2CE002A35),
    "zeros and then a whole command": bytes(5000) + b"*2\r\n$3\r\nDEL\r\n$1\r\na\r\n",
}


@pytest.mark.parametrize("value", LOOK_ALIKES)
def test_no_stored_value_is_taken_for_a_gap(data_dir, caplog, value):
    with run_redis(data_dir) as url, redis.from_url(url) as client:
        client.hset("room", mapping={"state": LOOK_ALIKES[value], "seats": ""})
    assert caplog.messages == []


def test_a_log_that_cannot_be_written_again_is_reported(data_dir, caplog):
    files = data_dir / "redis/appendonlydir"
    with run_redis(data_dir):
        shutil.rmtree(files)
        files.write_text("in the way")
    assert caplog.messages[-1] == "The games could not be written, and a stop would lose some"
