"""Printing lines that quote people's text."""

import sys

import typer

from oichokabu.logs import printable


def say(line: str) -> None:
    """What would steer the terminal, or is missing from its encoding, is spelled out."""
    encoding = sys.stdout.encoding or "utf-8"
    typer.echo(printable(line).encode(encoding, "backslashreplace").decode(encoding))
