"""`oichokabu serve`. Flags are passed on as text, so `Config` checks them as it does variables."""

from typing import Annotated, Any

import typer

from oichokabu.cli.options import load_config

Text = str | None


def _value(metavar: str, meaning: str) -> Any:
    return typer.Option(metavar=metavar, help=meaning, show_default=False)


def serve(
    context: typer.Context,
    share: Annotated[
        bool, typer.Option("--share", help="Let friends anywhere in, through a Cloudflare tunnel.")
    ] = False,
    open: Annotated[bool, typer.Option("--open", help="Open the game in your browser.")] = False,
    host: Annotated[
        Text,
        _value("ADDRESS", "Where to listen. Default 127.0.0.1; 0.0.0.0 lets in your Wi-Fi."),
    ] = None,
    port: Annotated[
        Text, _value("NUMBER", "The port to listen on. Default 8000; 0 picks a free one.")
    ] = None,
    data_dir: Annotated[
        Text,
        _value("FOLDER", "Where the embedded Redis keeps the rooms. Default: your data folder."),
    ] = None,
    max_memory: Annotated[
        Text, _value("SIZE", "The most that the embedded Redis may hold. Default 512MB.")
    ] = None,
    redis_url: Annotated[Text, _value("URL", "Use this Redis instead of the embedded one.")] = None,
    public_url: Annotated[
        Text, _value("URL", "The address that invitations carry, behind a tunnel or a proxy.")
    ] = None,
    trusted_proxies: Annotated[
        Text,
        _value(
            "LIST", "The proxies whose X-Forwarded-* headers are trusted. Default: this machine."
        ),
    ] = None,
    workers: Annotated[Text, _value("NUMBER", "How many processes to run. Default 1.")] = None,
    room_days: Annotated[
        Text,
        _value(
            "DAYS",
            "How long a room lasts after its last use. Default 30, or 400 once two or more people "
            "have finished a match in it.",
        ),
    ] = None,
    metrics_port: Annotated[
        Text, _value("NUMBER", "Serve Prometheus metrics on this port.")
    ] = None,
    metrics_host: Annotated[
        Text, _value("ADDRESS", "The address to serve metrics on. Default 127.0.0.1.")
    ] = None,
    log_level: Annotated[Text, _value("LEVEL", "debug, info (default), warning or error.")] = None,
    no_feedback: Annotated[
        bool, typer.Option("--no-feedback", help="Switch off ratings, comments and bug reports.")
    ] = False,
    blocked_words: Annotated[
        Text, _value("FILE", "Your own list of words that comments and filtered rooms refuse.")
    ] = None,
    notice: Annotated[
        Text, _value("FILE", "Your own text for the privacy page, such as how to reach you.")
    ] = None,
    no_rate_limits: Annotated[
        bool,
        typer.Option("--no-rate-limits", help="Lift rate and per-address limits, for load tests."),
    ] = False,
) -> None:
    """Start a server.

    Each option is also an environment variable: --data-dir is OICHOKABU_DATA_DIR, and so on.
    """
    config = load_config(**context.params)

    from oichokabu.cli.serving.start import start

    start(config)
