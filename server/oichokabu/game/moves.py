"""What a turn asks, the moves that answer it, and which of them are allowed."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from oichokabu.game.cards import FIELD_HANDS, Hand
from oichokabu.game.rules import Rules

Stakes: TypeAlias = tuple[int, int, int, int]
AskKind: TypeAlias = Literal["bet", "decide"]

Mover: TypeAlias = Literal["person", "cpu", "timeout", "cover", "rule"]
"""Who moved for a seat: its person, its CPU, a CPU standing in after a time-out or for a covered
person, or the rules, where they leave no choice."""


class Ask(Struct, frozen=True, gc=False):
    seat: int
    kind: AskKind
    hand: Hand | None


class Bet(Struct, frozen=True, gc=False):
    stakes: Stakes


class Decide(Struct, frozen=True, gc=False):
    """A dealer who draws may first `settle` some hands, where the rules split the showdown."""

    draw: bool
    settle: tuple[Hand, ...] = ()


Move: TypeAlias = Bet | Decide


class MoveMade(Struct, frozen=True, gc=False):
    """A bet (`hand` is null), or the decision on a hand's third card."""

    seat: int
    hand: Hand | None
    by: Mover


class IllegalMove(ValueError):
    """The move does not answer the open turn, or breaks a limit."""


class Limits(Struct, frozen=True, gc=False):
    """For one bet: the most on one card, the most cards to back, and the most in all."""

    card: int
    cards: int
    total: int


def bet_limits(rules: Rules, placed: Sequence[Stakes | None]) -> Limits:
    """`placed` is by seat: null for the dealer, and for those who have yet to bet."""
    cards = 1 if rules.one_card else len(FIELD_HANDS)
    total: int = rules.max_stake * cards
    if not rules.table_limit:
        return Limits(rules.max_stake, cards, total)
    # Nobody sits a round out, so a point is kept for each of the others who have yet to bet.
    others = placed.count(None) - 2
    total = min(total, rules.table_limit - sum(sum(bet) for bet in placed if bet) - others)
    return Limits(min(rules.max_stake, total), cards, total)


def check_bet(stakes: Stakes, limits: Limits, rules: Rules) -> None:
    if min(stakes) < 0 or not 0 < max(stakes) <= rules.max_stake:
        raise IllegalMove(
            f"Stake 0 to {rules.max_stake} on each card (`max_stake`), and at least 1 in all."
        )
    if len(stakes) - stakes.count(0) > limits.cards:
        raise IllegalMove("Back exactly one card (`one_card`).")
    if sum(stakes) > limits.total:
        raise IllegalMove(f"Stake at most {limits.total} in all (`table_limit`).")


def check_split(move: Decide, hand: Hand, placed: Sequence[Stakes | None], rules: Rules) -> None:
    if not (rules.split_showdown and hand == "dealer" and move.draw):
        raise IllegalMove("`settle` is for a dealer who draws, under `split_showdown`.")
    if not set(move.settle) < set(backed_hands(placed)) or len(set(move.settle)) < len(move.settle):
        raise IllegalMove("`settle` names backed hands, each once, and leaves at least one.")


def backed_hands(placed: Sequence[Stakes | None]) -> tuple[Hand, ...]:
    bets = [bet for bet in placed if bet]
    return tuple(hand for place, hand in enumerate(FIELD_HANDS) if any(bet[place] for bet in bets))
