"""The `oichokabu` command. Subcommands import slow modules only when run, to keep help quick."""

from typing import Annotated

import typer

from oichokabu.cli.arena import arena
from oichokabu.cli.bot import bot
from oichokabu.cli.feedback import feedback
from oichokabu.cli.odds import odds
from oichokabu.cli.rooms import rooms
from oichokabu.cli.serve import serve
from oichokabu.cli.threads import limit_numpy_threads
from oichokabu.cli.verify import verify
from oichokabu.version import RELEASED, VERSION

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(arena)
app.command()(odds)
app.command()(bot)
app.command()(verify)
app.add_typer(rooms, name="rooms")
app.add_typer(feedback, name="feedback")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"oichokabu {VERSION} ({RELEASED})")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play Oicho-Kabu online with friends, CPUs and spectators."""


def main() -> None:
    limit_numpy_threads()
    app(prog_name="oichokabu")


if __name__ == "__main__":
    main()
