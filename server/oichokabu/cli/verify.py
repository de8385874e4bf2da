"""`oichokabu verify`."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from oichokabu.cli.options import fail
from oichokabu.cli.terminal import say

if TYPE_CHECKING:
    from oichokabu.records.verify import Verified


def verify(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A saved record, or - for standard input.")
    ],
) -> None:
    """Check every card and payment in the record of a match.

    Exits with 0 if all are right, 1 if one is wrong, and 2 if the file is not a readable record.
    """
    from oichokabu.records.cursor import Fault
    from oichokabu.records.reading import MAX_RECORD_BYTES, Unreadable, read_events
    from oichokabu.records.verify import verify as verify_events

    try:
        with sys.stdin.buffer if file == "-" else Path(file).expanduser().open("rb") as saved:
            events = read_events(saved.read(MAX_RECORD_BYTES + 1))
        verified = verify_events(events)
    except OSError as error:
        hint = " Download the record first." if "://" in file else ""
        fail(f"Cannot read {file}: {error.strerror}.{hint}", status=2)
    except Unreadable as error:
        fail(str(error), status=2)
    except Fault as error:
        fail(str(error))
    for line in _report(verified):
        say(line)


def _report(match: "Verified") -> Iterator[str]:
    if match.settled == match.rounds:
        yield f"Verified: every card and payment in all {match.rounds} rounds is right."
    elif match.settled:
        yield (
            f"Verified: the match ended early, after {match.settled} of {match.rounds} rounds. "
            "Every card and payment in those is right."
        )
    else:
        yield "Verified: the match ended before any round was settled, and no points moved."
    if match.void:
        yield f"Round {match.settled + 1} is void. Its deal stays secret, and is unchecked."
    if match.settled:
        yield f"Players added randomness to {match.with_entropy} of {match.settled} deals."
    yield f"Commitment: {match.commitment}"
    for player, score in zip(match.players, match.scores, strict=True):
        yield f"{score:>5}  {player.name}"
