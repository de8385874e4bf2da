"""`oichokabu bot`."""

import logging
import signal
from contextlib import suppress
from random import Random
from typing import Annotated

import typer

from oichokabu.cli.options import fail
from oichokabu.cli.terminal import say


class _PrintHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            say(record.getMessage())


def bot(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The room's invitation link.")],
    strategy: Annotated[
        str,
        typer.Option(
            "--level",
            "--strategy",
            help="easy, normal, strong, path/to/file.py:function or module:function.",
        ),
    ] = "normal",
    name: Annotated[str, typer.Option(help="The name shown at the table.")] = "Bot",
    matches: Annotated[
        int | None, typer.Option(min=1, help="Leave after this many matches. Default: never.")
    ] = None,
) -> None:
    """Seat a bot at a table, until Ctrl-C.

    For example: oichokabu bot http://localhost:8000/r/ABCD2345 --level strong
    """
    from oichokabu.bot.errors import BotError
    from oichokabu.bot.running import keep_playing
    from oichokabu.bot.session import log
    from oichokabu.cpu.strategies import StrategyError, load_strategy

    log.addHandler(_PrintHandler())
    log.setLevel(logging.INFO)
    log.propagate = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            keep_playing(link, load_strategy(strategy, Random()), name, matches)
    except (BotError, StrategyError) as error:
        fail(str(error))
