"""A rule set's strategy chart: exact values when no other card has been seen."""

from itertools import combinations_with_replacement

from msgspec import Struct

from oichokabu.cpu.odds.counting import ONE_CARD, new_hand_ways, unseen
from oichokabu.cpu.odds.exact import bet_prospects, player_prospects, value
from oichokabu.cpu.odds.finals import PAYS, RANKS, hand_tables, showdowns
from oichokabu.game.cards import Side
from oichokabu.game.hands import ThirdCard, Yaku, third_card, value_of
from oichokabu.game.rules import Rules


class TwoCards(Struct, frozen=True):
    """`stand` and `draw` are the holder's average gain per point staked."""

    ranks: tuple[int, int]
    points: int
    yaku: Yaku | None
    third_card: ThirdCard
    stand: float
    draw: float


class Chart(Struct, frozen=True):
    """`field` has the value of one point on each rank, from 1 to 10."""

    rules: Rules
    field: list[float]
    player: list[TwoCards]
    dealer: list[TwoCards]


def chart(rules: Rules) -> Chart:
    field = [value(bet_prospects(rules, unseen([rank]), [rank])[0]) for rank in RANKS]
    return Chart(rules, field, _side(rules, "player"), _side(rules, "dealer"))


def _side(rules: Rules, side: Side) -> list[TwoCards]:
    values = _players_values if side == "player" else _dealers_values
    rows = []
    for ranks in combinations_with_replacement(RANKS, 2):
        held = value_of(ranks, side, rules)
        verdict = third_card(held, rules)
        rows.append(TwoCards(ranks, held.points, held.yaku, verdict, *values(rules, *ranks)))
    return rows


def _players_values(rules: Rules, first: int, second: int) -> tuple[float, float]:
    stand, draw = player_prospects(rules, unseen([first, second]), first - 1, second - 1)
    return value(stand), value(draw)


def _dealers_values(rules: Rules, first: int, second: int) -> tuple[float, float]:
    """Against one hand of which nothing is known."""
    counts, tables = unseen([first, second]), hand_tables(rules, "dealer")
    ways = counts[:, None] * new_hand_ways(counts - ONE_CARD, rules, "player")
    gains = ways @ -(showdowns(rules.ties) @ PAYS) / ways.sum()
    stand = gains[:, tables.stood[first - 1, second - 1]].sum()
    return float(stand), float(gains[range(10), tables.drawn[first - 1, second - 1]].sum())
