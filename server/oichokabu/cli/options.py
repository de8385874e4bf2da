"""What subcommands share: reading the configuration, and failing with one clear line."""

from typing import TYPE_CHECKING, Any, NoReturn

import typer

from oichokabu.logs import printable

if TYPE_CHECKING:
    from oichokabu.config import Config


def fail(message: str, status: int = 1) -> NoReturn:
    typer.echo(f"Error: {printable(message)}", err=True)
    raise typer.Exit(status)


def load_config(**flags: Any) -> "Config":
    """A flag overrides its `OICHOKABU_*` variable, which overrides the default."""
    from pydantic import ValidationError

    from oichokabu.config import Config

    given = {name: value for name, value in flags.items() if value not in (None, False)}
    try:
        return Config(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"OICHOKABU_{name.upper()}"
        reason = fault["msg"].removeprefix("Value error, ").replace("Input should", "it should")
        fail(f"Bad value for {source}: {reason.partition(', unable to')[0]}.", status=2)
