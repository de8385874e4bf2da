"""`oichokabu odds`."""

from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import json

from oichokabu.cli.rule_sets import RulesOption, describe_rules, parse_rules

if TYPE_CHECKING:
    from rich.table import Table

    from oichokabu.cpu.odds.chart import TwoCards

_LEGEND = """\
Values are average gains per point staked, when no other card has been seen and
the other side plays the basic strategy. D means draw, S stand, and * a yaku.
Lower case means that the rules leave no choice. Add --values to see what
standing and drawing are worth."""


def odds(
    rules_text: RulesOption = "standard",
    values: Annotated[
        bool, typer.Option("--values", help="Also list each hand's value, standing and drawing.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as JSON.")] = False,
) -> None:
    """Print the exact strategy chart of a rule set."""
    from rich.columns import Columns
    from rich.console import Console

    from oichokabu.cpu.odds.chart import chart

    found = chart(parse_rules(rules_text))
    if as_json:
        typer.echo(json.encode(found))
        return
    console = Console(highlight=False)
    console.print(f"Rules: {describe_rules(found.rules)}\n")
    console.print(_field(found.field), "")
    console.print(Columns([_grid("Player", found.player), _grid("Dealer", found.dealer)], (1, 4)))
    if values:
        console.print("", _values(found.player, found.dealer))
    console.print(f"\n{_LEGEND}")


def _table(title: str, *headings: str) -> "Table":
    from rich.table import Column, Table

    columns = [Column(heading, justify="right") for heading in headings]
    return Table(*columns, title=title, title_justify="left", box=None, padding=(0, 1, 0, 0))


def _field(values: list[float]) -> "Table":
    table = _table("One point on a field card", *map(str, range(1, 11)))
    table.add_row(*(f"[green]{value:+.4f}" if value > 0 else f"{value:+.4f}" for value in values))
    return table


def _grid(side: str, hands: "list[TwoCards]") -> "Table":
    table = _table(f"{side}'s two cards", "", *(f"{rank:>2}" for rank in range(1, 11)))
    cells = {frozenset(hand.ranks): _cell(hand) for hand in hands}
    for first in range(1, 11):
        table.add_row(str(first), *(cells[frozenset((first, second))] for second in range(1, 11)))
    return table


def _cell(hand: "TwoCards") -> str:
    if hand.third_card != "choice":
        return "[dim]d" if hand.third_card == "must_draw" else "[dim]s"
    mark = "*" if hand.yaku else ""
    return f"[bold yellow]{mark}D" if hand.draw > hand.stand else f"[bold cyan]{mark}S"


def _values(player: "list[TwoCards]", dealer: "list[TwoCards]") -> "Table":
    headings = "Cards", "Points", "Player stands", "draws", "Dealer stands", "draws"
    table = _table("Standing and drawing", *headings)
    for ours, theirs in sorted(zip(player, dealer, strict=True), key=lambda pair: pair[0].points):
        figures = (f"{value:+.4f}" for value in (ours.stand, ours.draw, theirs.stand, theirs.draw))
        table.add_row("-".join(map(str, ours.ranks)), str(ours.points), *figures)
    return table
