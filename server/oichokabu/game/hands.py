"""What a hand is worth, whether it takes a third card, and what it wins."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.cards import DECK_SIZE, Card, Hand, Side, rank
from oichokabu.game.rules import Rules

Yaku: TypeAlias = Literal["arashi", "kuppin", "shippin"]
ThirdCard: TypeAlias = Literal["choice", "must_draw", "must_stand"]

_STRENGTH: dict[Yaku | None, int] = {None: 0, "shippin": 1, "kuppin": 2, "arashi": 3}
_rank_of = [rank(card) for card in range(DECK_SIZE)].__getitem__


class HandValue(Struct, frozen=True, gc=False):
    points: int
    yaku: Yaku | None


class Outcome(Struct, frozen=True, gc=False):
    """How a backed hand fared. `pays` is per point staked, and negative when the dealer wins."""

    pays: int
    reason: Literal["points", "yaku", "tie"]


def value_of(ranks: Sequence[int], side: Side, rules: Rules) -> HandValue:
    return HandValue(sum(ranks) % 10, _yaku_of(ranks, side, rules))


def value_of_cards(cards: Sequence[Card], hand: Hand, rules: Rules) -> HandValue:
    side: Side = "dealer" if hand == "dealer" else "player"
    return value_of(tuple(map(_rank_of, cards)), side, rules)


def _yaku_of(ranks: Sequence[int], side: Side, rules: Rules) -> Yaku | None:
    if len(ranks) == 3:
        return "arashi" if rules.arashi and ranks[0] == ranks[1] == ranks[2] else None
    if 1 not in ranks:
        return None
    if 9 in ranks and rules.kuppin and side == "dealer":
        return "kuppin"
    if 4 in ranks and rules.shippin == side:
        return "shippin"
    return None


def third_card(two_cards: HandValue, rules: Rules) -> ThirdCard:
    if two_cards.yaku:
        return "choice"
    if two_cards.points <= 3 and rules.must_draw_low:
        return "must_draw"
    if two_cards.points >= 7 and not rules.may_draw_high:
        return "must_stand"
    return "choice"


def compare(player: HandValue, dealer: HandValue, rules: Rules) -> Outcome:
    ours = (_STRENGTH[player.yaku], player.points)
    theirs = (_STRENGTH[dealer.yaku], dealer.points)
    if ours == theirs:
        return Outcome(-1 if rules.ties == "dealer" else 0, "tie")
    pays = _multiplier(player) if ours > theirs else -_multiplier(dealer)
    return Outcome(pays, "points" if player.yaku == dealer.yaku else "yaku")


def _multiplier(winner: HandValue) -> int:
    if winner.yaku != "arashi":
        return 1
    # 3-3-3 is the only triple that makes nine.
    return 5 if winner.points == 9 else 3
