"""The course of a match. Each step runs on to the next choice, or to the end of the round."""

from typing import TypeAlias

from msgspec.structs import replace

from oichokabu.game.cards import HANDS
from oichokabu.game.deal import Deal
from oichokabu.game.drawing import Drawing
from oichokabu.game.events import BetPlaced, DeckShuffled, GameEvent, RoundStarted
from oichokabu.game.moves import Ask, Bet, Decide, IllegalMove, Move, MoveMade, Mover, Stakes
from oichokabu.game.rules import MAX_STAKE, STARTING_SCORE, Rules
from oichokabu.game.showdown import settle
from oichokabu.game.state import Match, Round

Step: TypeAlias = tuple[Match, list[GameEvent]]

_STAKES = frozenset(range(MAX_STAKE + 1))


def start_match(rules: Rules, seats: int, laps: int, dealer: int, deal: Deal) -> Step:
    first = _dealt_round(1, dealer, seats, deal)
    return Match(rules, seats * laps, (STARTING_SCORE,) * seats, first), _opening(first)


def next_round(match: Match, deal: Deal) -> Step:
    if not match.round.settled or match.finished:
        raise IllegalMove("No round is due.")
    seats = len(match.scores)
    dealt = _dealt_round(match.round.number + 1, (match.round.dealer + 1) % seats, seats, deal)
    return replace(match, round=dealt), _opening(dealt)


def play(match: Match, move: Move, by: Mover) -> Step:
    """Answer the open turn, for the seat that it asks."""
    now, rules, ask = match.round, match.rules, match.round.ask
    if ask is None:
        raise IllegalMove("The round is over.")
    events: list[GameEvent] = []
    if type(move) is Bet and ask.hand is None:
        following = (ask.seat + 1) % len(now.stakes)
        now = _after_bet(now, ask.seat, move.stakes, by, following)
        events.append(BetPlaced(ask.seat, move.stakes, by))
        if following == now.dealer:
            now = Drawing(now, rules, events).after_bets()
    elif type(move) is Decide and ask.hand is not None:
        now = Drawing(now, rules, events).after_choice(ask.hand, move.draw, by)
    else:
        raise IllegalMove(f"This turn asks you to {ask.kind}.")
    if now.ask:
        return Match(rules, match.rounds, match.scores, now), events
    result = settle(now, match.scores, rules)
    return Match(rules, match.rounds, result.scores, now), [*events, result]


def _dealt_round(number: int, dealer: int, seats: int, deal: Deal) -> Round:
    ask = Ask((dealer + 1) % seats, "bet", None)
    return Round(number, dealer, deal, (None,) * seats, dict.fromkeys(HANDS, 1), (), ask)


def _opening(dealt: Round) -> list[GameEvent]:
    started = RoundStarted(dealt.number, dealt.dealer, dealt.field, dealt.deal.seal)
    return [DeckShuffled(dealt.deal.deck), started]


def _after_bet(now: Round, seat: int, stakes: Stakes, by: Mover, following: int) -> Round:
    if not _STAKES.issuperset(stakes) or not any(stakes):
        raise IllegalMove(f"Stake 0 to {MAX_STAKE} points on each card, and at least 1 in all.")
    return replace(
        now,
        stakes=(*now.stakes[:seat], stakes, *now.stakes[seat + 1 :]),
        moves=(*now.moves, MoveMade(seat, None, by)),
        ask=Ask(following, "bet", None),
    )
