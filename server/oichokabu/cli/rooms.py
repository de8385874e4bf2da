"""`oichokabu rooms` manages the stored rooms, whether a server is running or not."""

import json
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from oichokabu.cli.options import fail
from oichokabu.cli.stored_data import DataDir, RedisUrl, with_store
from oichokabu.cli.terminal import say

if TYPE_CHECKING:
    from oichokabu.room.state import Room
    from oichokabu.store.admin import Listed
    from oichokabu.store.rooms import RoomStore

T = TypeVar("T")
Code = Annotated[str, typer.Argument(help="Any code of the room, or a link to it.")]

rooms = typer.Typer(rich_markup_mode=None, no_args_is_help=True)


@rooms.callback()
def _rooms(data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """List the stored rooms, unlock one, or erase one."""


@rooms.command("list")
def _list(
    context: typer.Context,
    as_json: Annotated[bool, typer.Option("--json", help="Print them as JSON.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Show the rooms, latest first. Their codes are invitations, so keep them to yourself."""
    from oichokabu.store.admin import list_rooms

    listed = with_store(context, list_rooms)
    if as_json:
        typer.echo(json.dumps(list(map(_as_json, listed)), indent=2))
    else:
        for line in map(_as_line, listed) if listed else ["There are no rooms."]:
            say(line)


@rooms.command()
def unlock(
    context: typer.Context, code: Code, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Unlock a room, so that its people can get their seats back."""
    from oichokabu.store import admin

    async def run(store: "RoomStore") -> "Room":
        _, room = await _find(store, code)
        if room is None:
            fail("That room is damaged, so it can only be deleted.")
        if room.locked:
            await admin.unlock(store, room.code)
        return room

    room = _with_store(context, run)
    say(f"Unlocked {room.invitation}." if room.locked else f"{room.invitation} is not locked.")


@rooms.command()
def delete(
    context: typer.Context,
    code: Code,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Erase a room with its names, chat, totals and records, or a contest with its tables."""
    from oichokabu.contests.store import ContestStore
    from oichokabu.store import admin

    async def describe(store: "RoomStore") -> str:
        if contest := await _contest(store, code):
            return f"{contest} is a contest. Its ranking and all its tables will be erased."
        _, room = await _find(store, code)
        if room is None:
            return "That room is damaged, so its players and matches cannot be shown."
        names = ", ".join(seat.name for seat in room.seats if seat and seat.person)
        return (
            f"{room.invitation} has {_matches(room.matches_finished)}. Seated: {names or 'nobody'}"
        )

    async def erase(store: "RoomStore") -> tuple[str, bool]:
        if erased := await _contest(store, code):
            await ContestStore(store).erase(erased)
        else:
            stored_code, room = await _find(store, code)
            await admin.erase(store, stored_code)
            erased = room.invitation if room else "the damaged room"
        return erased, await admin.rewrite_log(store)

    if not yes:
        say(_with_store(context, describe))
        typer.confirm("Erase it for good?", abort=True)
    erased, is_off_the_disk = _with_store(context, erase)
    say(f"Erased {erased}.")
    if not is_off_the_disk:
        say("Redis's own files may hold it until Redis next rewrites them.")


async def _contest(store: "RoomStore", typed: str) -> str | None:
    """The code that was typed, if it belongs to a contest."""
    from oichokabu.contests.store import ContestStore
    from oichokabu.wire.codes import parse_code

    code = parse_code(typed)
    return code if code and await ContestStore(store).exists(code) else None


async def _find(store: "RoomStore", typed: str) -> "tuple[str, Room | None]":
    """The code that the room is stored under, and the room, or None if that is damaged."""
    from oichokabu.store import admin
    from oichokabu.store.rooms import RoomMissing
    from oichokabu.wire.codes import parse_code

    try:
        if not (any_code := parse_code(typed)):
            raise RoomMissing
        code = await admin.stored_code(store, any_code)
        return code, await admin.read_unless_damaged(store, code)
    except RoomMissing:
        fail(f"There is no room with the code {typed}.")


def _with_store(context: typer.Context, use: Callable[["RoomStore"], Awaitable[T]]) -> T:
    from oichokabu.store.format import RoomUnreadable

    try:
        return with_store(context, use)
    except RoomUnreadable as error:
        fail(f"That room cannot be read ({error}).")


def _as_json(room: "Listed") -> dict[str, object]:
    last_used = datetime.fromtimestamp(room.last_used // 1000, UTC)
    return {
        "code": room.code,
        "players": room.names,
        "matches": room.matches,
        "locked": room.locked,
        "last_used": last_used.isoformat().replace("+00:00", "Z"),
    }


def _as_line(room: "Listed") -> str:
    when = f"{datetime.fromtimestamp(room.last_used / 1000):%Y-%m-%d %H:%M}"
    lock = "locked" if room.locked else ""
    return f"{room.code}  {when}  {_matches(room.matches):>11}  {lock:6}  {', '.join(room.names)}"


def _matches(count: int) -> str:
    return "1 match" if count == 1 else f"{count} matches"
