"""A rule set's strategy chart: exact values when no other card has been seen."""

from itertools import combinations_with_replacement

from msgspec import Struct

from oichokabu.cpu.odds.counting import ONE_CARD, new_hand_ways, unseen
from oichokabu.cpu.odds.exact import bet_prospects, player_prospects, value
from oichokabu.cpu.odds.tables import RANKS, Tables, tables_of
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
    tables = tables_of(rules)
    backed = (bet_prospects(tables, unseen([r]), [(r, "normal")], "normal")[0] for r in RANKS)
    field = [value(tables, prospect) for prospect in backed]
    return Chart(rules, field, _side(rules, "player"), _side(rules, "dealer"))


def _side(rules: Rules, side: Side) -> list[TwoCards]:
    values = _players_values if side == "player" else _dealers_values
    rows = []
    for ranks in combinations_with_replacement(RANKS, 2):
        held = value_of(ranks, side, rules)
        verdict = third_card(ranks, side, rules)
        rows.append(
            TwoCards(ranks, held.points, held.yaku, verdict, *values(tables_of(rules), *ranks))
        )
    return rows


def _players_values(tables: Tables, first: int, second: int) -> tuple[float, float]:
    counts = unseen([first, second])
    stand, draw = player_prospects(tables, counts, (first - 1, second - 1), "normal")
    return value(tables, stand), value(tables, draw)


def _dealers_values(tables: Tables, first: int, second: int) -> tuple[float, float]:
    """Against one hand of which nothing is known."""
    counts, hands = unseen([first, second]), tables.hands["dealer"]
    ways = counts[:, None] * new_hand_ways(counts - ONE_CARD, tables, "player", "normal")
    gains = ways @ -(tables.showdowns @ tables.pays) / ways.sum()
    stand = gains[:, hands.stood[first - 1, second - 1]].sum()
    return float(stand), float(gains[range(10), hands.drawn[first - 1, second - 1]].sum())
