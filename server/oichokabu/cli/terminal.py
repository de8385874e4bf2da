"""Printing lines that quote people's text."""

import sys

import typer

from oichokabu.logs import printable


def say(line: str) -> None:
    """Prints a line. Control characters, and any that the terminal cannot encode, are escaped."""
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(printable(line).encode(encoding, "backslashreplace").decode(encoding))
