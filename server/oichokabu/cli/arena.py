"""`oichokabu arena`."""

import random
import sys
from contextlib import redirect_stdout
from random import Random
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec import json

from oichokabu.cli.options import fail
from oichokabu.cli.rule_sets import RulesOption, describe_rules, parse_rules
from oichokabu.game.rules import MAX_LAPS, MAX_ROUNDS, MAX_SEATS, MIN_SEATS, Rules
from oichokabu.logs import printable

if TYPE_CHECKING:
    from oichokabu.cpu.arena import Mean, Tally


def arena(
    line_up: Annotated[
        list[str],
        typer.Argument(
            metavar="STRATEGY...",
            help="One for each seat: easy, normal, strong, always_max, always_one, "
            "path/to/file.py:function or module:function.",
        ),
    ],
    rules_text: RulesOption = "standard",
    laps: Annotated[int, typer.Option(min=1, max=MAX_LAPS, help="How often each seat deals.")] = 2,
    matches: Annotated[int, typer.Option(min=2, help="How many matches to play.")] = 2000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same cards.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play strategies against each other, and print how often each wins.

    For example: oichokabu arena strong normal normal normal
    """
    if not MIN_SEATS <= len(line_up) <= MAX_SEATS:
        fail(f"Name {MIN_SEATS} to {MAX_SEATS} strategies, one for each seat.", status=2)
    if len(line_up) * laps > MAX_ROUNDS:
        fail(f"A match has at most {MAX_ROUNDS} rounds, so choose fewer --laps.", status=2)
    rules = parse_rules(rules_text)
    tally = _play(line_up, rules, laps, matches, seed)
    if as_json:
        seats = [
            {"strategy": name, "win_share": _interval(wins), "points_per_round": _interval(points)}
            for name, wins, points in zip(
                line_up, tally.win_shares, tally.points_per_round, strict=True
            )
        ]
        run = {"rules": rules, "laps": laps, "matches": matches, "seed": seed, "seats": seats}
        typer.echo(json.encode(run))
        return
    typer.echo(f"Matches: {matches:,}. Laps: {laps}. Rules: {describe_rules(rules)}. Seed: {seed}.")
    _print_table(line_up, tally)
    typer.echo("± gives the 95% confidence interval. A shared win is split evenly.")


def _play(line_up: list[str], rules: Rules, laps: int, matches: int, seed: int) -> "Tally":
    from rich.console import Console
    from rich.progress import track

    from oichokabu.cpu.arena import Tally, play_matches
    from oichokabu.cpu.strategies import StrategyError, load_strategy

    # People's own strategies are likely to use the global generator, so it is seeded too.
    random.seed(f"{seed} bots")
    tally, console = Tally(len(line_up), laps), Console(stderr=True)
    try:
        # What a bot prints must not end up in the JSON.
        with redirect_stdout(sys.stderr):
            seats = [load_strategy(name, Random(f"{seed} {n}")) for n, name in enumerate(line_up)]
            played = play_matches(seats, rules, laps, matches, Random(f"{seed} deck"))
            quiet = not console.is_terminal
            for scores in track(
                played, "Playing", total=matches, console=console, transient=True, disable=quiet
            ):
                tally.add(scores)
    except StrategyError as error:
        fail(str(error))
    return tally


def _interval(mean: "Mean") -> dict[str, Any]:
    return {"mean": mean.value, "low": mean.value - mean.margin, "high": mean.value + mean.margin}


def _print_table(line_up: list[str], tally: "Tally") -> None:
    from rich.console import Console
    from rich.table import Column, Table

    figures = [Column(name, justify="right", no_wrap=True) for name in ("Wins", "Points per round")]
    table = Table("Seat", Column("Strategy", overflow="fold"), *figures, box=None)
    for seat, name in enumerate(line_up):
        wins, points = tally.win_shares[seat], tally.points_per_round[seat]
        table.add_row(
            str(seat),
            printable(name),
            f"{wins.value:.2%} ± {wins.margin:.2%}",
            f"{points.value:+.3f} ± {points.margin:.3f}",
        )
    Console(markup=False, emoji=False, highlight=False).print("", table, "")
