"""`oichokabu feedback` reads what players have sent, whether a server is running or not."""

import sys
import unicodedata
from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias, TypeVar

import typer

from oichokabu.cli.options import fail
from oichokabu.cli.stored_data import DataDir, RedisUrl, with_store
from oichokabu.cli.terminal import say

if TYPE_CHECKING:
    from oichokabu.feedback.entries import Comment, Rating, Report
    from oichokabu.feedback.store import FeedbackStore

T = TypeVar("T")
Entry: TypeAlias = "Comment | Rating | Report"


class Kind(StrEnum):
    reports = "reports"
    ratings = "ratings"
    comments = "comments"


class Format(StrEnum):
    csv = "csv"
    json = "json"


Which = Annotated[Kind, typer.Argument(case_sensitive=False)]

feedback = typer.Typer(rich_markup_mode=None)


@feedback.callback(invoke_without_command=True)
def _summary(context: typer.Context, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Read and export players' feedback, and delete comments.

    On its own, it shows the counters.
    """
    if context.invoked_subcommand:
        return

    async def read(store: "FeedbackStore") -> list[str]:
        summary = await store.summary()
        spread = ", ".join(f"{stars}: {count}" for stars, count in enumerate(summary.stars, 1))
        average = f", {summary.average:.1f} stars on average ({spread})" if summary.ratings else ""
        return [
            f"Views     {summary.views}",
            f"Ratings   {summary.ratings}{average}",
            f"Comments  {summary.comments}",
            f"Reports   {len(await store.reports())}",
        ]

    _show([*_with_store(context, read), "", "Read them with: oichokabu feedback list reports"])


@feedback.command("list")
def _list(
    context: typer.Context,
    kind: Which = Kind.reports,
    limit: Annotated[int, typer.Option(min=0, help="How many to show; 0 shows all.")] = 50,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Show bug reports, ratings or comments, newest first."""
    entries = _entries(context, kind)
    lines = [line for entry in entries[: limit or None] for line in _describe(entry)]
    if 0 < limit < len(entries):
        lines.append(f"{len(entries) - limit} more. Show all with --limit 0.")
    _show(lines or [f"No {kind} yet."])


@feedback.command()
def export(
    context: typer.Context,
    kind: Which = Kind.reports,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Default: print it.")
    ] = None,
    format: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="Default: csv, or json for *.json.")
    ] = None,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Write out all bug reports, ratings or comments."""
    from oichokabu.feedback.entries import Comment, Rating, Report
    from oichokabu.feedback.export import as_csv, as_json

    named = output.suffix.lower()[1:] if output else ""
    if not format and named not in ("", "txt", *Format):
        fail(f"Cannot write .{named} files. Use .csv, which spreadsheets open, or .json.", status=2)
    entries = _entries(context, kind)
    if (format or named) == Format.json:
        content = as_json(entries)
    else:
        shapes: dict[Kind, type[Entry]] = {Kind.reports: Report, Kind.ratings: Rating}
        content = as_csv(entries, shapes.get(kind, Comment))
    if output is None:
        sys.stdout.buffer.write(content)
        return
    try:
        output.write_bytes(content)
    except OSError as error:
        fail(f"Cannot write {output}: {error.strerror}.")
    _show([f"Wrote the {kind} ({len(entries)}) to {output}."])


@feedback.command()
def delete(
    context: typer.Context,
    numbers: Annotated[
        list[str], typer.Argument(metavar="NUMBER...", help="The numbers that `list` shows.")
    ],
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Delete comments, replies or bug reports. Deleting a comment also deletes its replies."""
    ids = list(dict.fromkeys(map(_entry_id, numbers)))

    async def remove(store: "FeedbackStore") -> dict[int, int]:
        return {entry_id: await store.delete(entry_id) for entry_id in ids}

    removed = _with_store(context, remove)
    for entry_id, count in removed.items():
        if count:
            replies = {1: "", 2: " and its reply"}.get(count, f" and its {count - 1} replies")
            _show([f"Deleted #{entry_id}{replies}."])
    if missing := [f"#{entry_id}" for entry_id, count in removed.items() if not count]:
        fail(f"There is no comment or report {', '.join(missing)}.")


@feedback.command()
def words() -> None:
    """Print the default word list. Edit it and give it to `serve --blocked-words`."""
    from oichokabu.feedback.words import default_list

    sys.stdout.buffer.write(default_list().encode())


def _entry_id(typed: str) -> int:
    digits = unicodedata.normalize("NFKC", typed).strip(" #,")
    if not digits.isdecimal() or len(digits) > 15:
        fail(f"Expected the number of a comment or report, such as 12, not {typed}.", status=2)
    return int(digits)


def _entries(context: typer.Context, kind: Kind) -> Sequence[Entry]:
    async def read(store: "FeedbackStore") -> Sequence[Entry]:
        if kind == Kind.reports:
            return await store.reports()
        return await store.ratings() if kind == Kind.ratings else await store.comments()

    return _with_store(context, read)


def _with_store(context: typer.Context, use: Callable[["FeedbackStore"], Awaitable[T]]) -> T:
    from oichokabu.feedback.store import FeedbackStore, FeedbackUnreadable

    try:
        return with_store(context, lambda rooms: use(FeedbackStore(rooms.pipeline)))
    except FeedbackUnreadable as error:
        fail(str(error))


def _describe(entry: Entry) -> list[str]:
    from oichokabu.feedback.entries import Rating, Report

    when = f"{datetime.fromtimestamp(entry.at / 1000):%Y-%m-%d %H:%M}"
    if isinstance(entry, Rating):
        return [f"{when}  {entry.stars}/5"]
    if isinstance(entry, Report):
        about = f"version {entry.version}  {entry.browser_kind}"
    else:
        about = (f"reply to #{entry.reply_to}  " if entry.reply_to else "") + entry.name
    # Without the bar, a player could write a line that looks like the heading of another entry.
    text = [f"  | {line}" for line in entry.text.split("\n")]
    return [f"#{entry.id}  {when}  {about}".rstrip(), *text, ""]


def _show(lines: list[str]) -> None:
    for line in lines:
        say(line)
