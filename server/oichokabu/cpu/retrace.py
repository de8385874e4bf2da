"""Plays a settled round again, to recover what each seat saw when it moved."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from oichokabu.game.cards import DECK_SIZE, FIELD_HANDS, HANDS, Card
from oichokabu.game.deal import Deal
from oichokabu.game.events import RoundSettled
from oichokabu.game.gate import situation
from oichokabu.game.moves import Ask, Bet, Decide, IllegalMove, Move, Mover
from oichokabu.game.play import play, start_match
from oichokabu.game.rules import MAX_SEATS, MIN_SEATS, Rules
from oichokabu.game.view import Situation

_BEYOND_ANY_SCORE = 200_000


class InconsistentRound(ValueError):
    """No match under these rules could have settled this round."""


class Turn(NamedTuple):
    situation: Situation
    move: Move
    by: Mover


def retrace(rules: Rules, rounds: int, result: RoundSettled) -> list[Turn]:
    _check_table(rounds, result)
    seats = len(result.scores)
    match, events = start_match(rules, seats, rounds // seats, result.dealer, Deal(_deck(result)))
    before = tuple(score - delta for score, delta in zip(result.scores, result.deltas, strict=True))
    match = replace(match, scores=before, round=replace(match.round, number=result.round))
    movers: Iterator[Mover] = (move.by for move in result.moves if move.by != "rule")
    turns = []
    while ask := match.round.ask:
        turns.append(Turn(situation(match), _answer(ask, result), next(movers, "person")))
        try:
            match, events = play(match, turns[-1].move, turns[-1].by)
        except IllegalMove as error:
            raise InconsistentRound(str(error)) from None
    # Release 1.0 sent no `gains`.
    if replace(events[-1], gains={}) != replace(result, seal=None, secret=None, gains={}):
        raise InconsistentRound("These cards and moves do not lead to this result.")
    return turns


def _check_table(rounds: int, result: RoundSettled) -> None:
    seats = len(result.scores)
    if not MIN_SEATS <= seats <= MAX_SEATS or {len(result.deltas), len(result.stakes)} != {seats}:
        raise InconsistentRound(
            f"Give scores, deltas and stakes for {MIN_SEATS} to {MAX_SEATS} seats."
        )
    if rounds % seats or not 1 <= result.round <= rounds:
        raise InconsistentRound(f"{seats} seats play no round {result.round} of {rounds}.")
    if not 0 <= result.dealer < seats:
        raise InconsistentRound("The dealer has no seat.")
    if max(map(abs, (*result.scores, *result.deltas))) >= _BEYOND_ANY_SCORE:
        raise InconsistentRound("No match reaches such scores.")


def _deck(result: RoundSettled) -> tuple[Card, ...]:
    """The shown cards in their places, and any others in the places that were never dealt."""
    if len(result.field) != len(FIELD_HANDS):
        raise InconsistentRound("The field has four cards.")
    shown = dict(enumerate(result.field))
    for hand, held in result.hands.items():
        for position, card in enumerate(held.cards):
            shown[HANDS.index(hand) + position * len(HANDS)] = card
    spare = sorted(set(range(DECK_SIZE)) - set(shown.values()))
    if len(spare) + len(shown) != DECK_SIZE:
        raise InconsistentRound(f"Cards are distinct numbers from 0 to {DECK_SIZE - 1}.")
    return tuple(shown[place] if place in shown else spare.pop() for place in range(3 * len(HANDS)))


def _answer(ask: Ask, result: RoundSettled) -> Move:
    if ask.hand is None:
        return Bet(result.stakes[ask.seat] or (0, 0, 0, 0))
    drew = ask.hand in result.hands and len(result.hands[ask.hand].cards) == 3
    return Decide(drew, result.split_off if ask.hand == "dealer" else ())
