"""The course of a match. Each step runs on to the next choice, or to the end of the round."""

from typing import TypeAlias

from msgspec.structs import replace

from oichokabu.game.cards import HANDS
from oichokabu.game.deal import Deal
from oichokabu.game.drawing import Drawing
from oichokabu.game.events import BetPlaced, DeckShuffled, GameEvent, RoundStarted
from oichokabu.game.moves import Ask, Bet, Decide, IllegalMove, Move, MoveMade, Mover, check_bet
from oichokabu.game.rules import STARTING_SCORE, Rules
from oichokabu.game.showdown import round_result
from oichokabu.game.state import Match, Round

Step: TypeAlias = tuple[Match, list[GameEvent]]


def start_match(rules: Rules, seats: int, laps: int, dealer: int, deal: Deal) -> Step:
    first = _dealt_round(1, dealer, seats, deal)
    return _opening(Match(rules, seats * laps, (STARTING_SCORE,) * seats, first))


def next_round(match: Match, deal: Deal) -> Step:
    if not match.round.is_over or match.finished:
        raise IllegalMove("No round is due.")
    seats = len(match.scores)
    dealt = _dealt_round(match.round.number + 1, (match.round.dealer + 1) % seats, seats, deal)
    return _opening(replace(match, round=dealt))


def play(match: Match, move: Move, by: Mover) -> Step:
    """Answer the open turn, for the seat that it asks."""
    now, rules, ask = match.round, match.rules, match.round.ask
    if ask is None:
        raise IllegalMove("The round is over.")
    events: list[GameEvent] = []
    if type(move) is Bet and ask.hand is None:
        following = (ask.seat + 1) % len(now.stakes)
        check_bet(move.stakes, match.limits, rules)
        now = replace(
            now,
            stakes=(*now.stakes[: ask.seat], move.stakes, *now.stakes[ask.seat + 1 :]),
            moves=(*now.moves, MoveMade(ask.seat, None, by)),
            ask=Ask(following, "bet", None),
        )
        events.append(BetPlaced(ask.seat, move.stakes, by))
        if following == now.dealer:
            now = Drawing(now, rules, events).after_bets()
    elif type(move) is Decide and ask.hand is not None:
        now = Drawing(now, rules, events).after_choice(ask.hand, ask.seat, move, by)
    else:
        raise IllegalMove(f"This turn asks you to {ask.kind}.")
    if now.ask:
        return Match(rules, match.rounds, match.scores, now), events
    result = round_result(now, match.scores, rules)
    return Match(rules, match.rounds, result.scores, now), [*events, result]


def _dealt_round(number: int, dealer: int, seats: int, deal: Deal) -> Round:
    ask = Ask((dealer + 1) % seats, "bet", None)
    return Round(number, dealer, deal, (None,) * seats, dict.fromkeys(HANDS, 1), (), ask)


def _opening(match: Match) -> Step:
    now = match.round
    started = RoundStarted(now.number, now.dealer, now.field, now.deal.seal, match.limits)
    return match, [DeckShuffled(now.deal.deck), started]
