"""What a hand is worth, whether it takes a third card, and what it wins."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from oichokabu.game.cards import Card, Hand, Side, ranks, side_of
from oichokabu.game.rules import Rules

Yaku: TypeAlias = Literal["retreat", "shippin", "kuppin", "arashi", "doshippin"]
"""From the weakest to the strongest."""

ThirdCard: TypeAlias = Literal["choice", "must_draw", "must_stand"]

_STRENGTH = {yaku: strength for strength, yaku in enumerate((None, *get_args(Yaku)))}
# A rule set has 2,200 hands in all, and every table meets the same ones.
_ANSWERS_KEPT = 8192


class HandValue(Struct, frozen=True, gc=False):
    points: int
    yaku: Yaku | None


class Outcome(Struct, frozen=True, gc=False):
    """How a backed hand fared. `pays` is per point staked, and negative when the dealer wins."""

    pays: int
    reason: Literal["points", "yaku", "tie", "retreat"]


@lru_cache(_ANSWERS_KEPT)
def value_of(held: tuple[int, ...], side: Side, rules: Rules) -> HandValue:
    """`held` has the ranks of the hand's cards."""
    return HandValue(sum(held) % 10, _yaku_of(held, side, rules))


def value_of_cards(cards: Sequence[Card], hand: Hand, rules: Rules) -> HandValue:
    return value_of(ranks(cards), side_of(hand), rules)


def _yaku_of(held: Sequence[int], side: Side, rules: Rules) -> Yaku | None:
    match sorted(held):
        case [1, 4] if rules.shippin == side:
            return "shippin"
        case [1, 9] if rules.kuppin and side == "dealer":
            return "kuppin"
        case [4, 6] if rules.retreat:
            return "retreat"
        case [1, 10, 10] if rules.doshippin:
            return "doshippin"
        case [low, _, high] if low == high and rules.arashi:
            return "arashi"
    return None


@lru_cache(_ANSWERS_KEPT)
def third_card(two_ranks: tuple[int, ...], side: Side, rules: Rules) -> ThirdCard:
    value = value_of(two_ranks, side, rules)
    if value.yaku:
        return "choice"
    if value.points <= 3 and rules.must_draw_low:
        return "must_draw"
    may_draw = rules.may_draw_high or (rules.pair_may_draw and two_ranks[0] == two_ranks[1])
    return "must_stand" if value.points >= 7 and not may_draw else "choice"


def basic_draws(two_cards: HandValue) -> bool:
    """The basic strategy: keep a yaku, draw on 5 or less, stand on 6 or more."""
    return not two_cards.yaku and two_cards.points <= 5


@lru_cache(_ANSWERS_KEPT)
def compare(player: HandValue, dealer: HandValue, rules: Rules) -> Outcome:
    if player.yaku == "retreat" or dealer.yaku == "retreat":
        return Outcome(0, "retreat")
    ours = (_STRENGTH[player.yaku], player.points)
    theirs = (_STRENGTH[dealer.yaku], dealer.points)
    if ours == theirs:
        return Outcome(-multiplier(dealer, rules) if rules.ties == "dealer" else 0, "tie")
    pays = multiplier(player, rules) if ours > theirs else -multiplier(dealer, rules)
    return Outcome(pays, "points" if player.yaku == dealer.yaku else "yaku")


def multiplier(winner: HandValue, rules: Rules) -> int:
    match winner.yaku:
        case "shippin" | "kuppin":
            return rules.yaku_pay
        case "arashi":
            return 5 if winner.points == 9 else 3  # 3-3-3 is the only triple that makes nine.
        case "doshippin":
            return 20
    return 1
