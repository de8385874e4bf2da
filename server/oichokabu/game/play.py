"""The course of a match. Each step runs on to the next choice, or to the end of the round."""

from typing import TypeAlias

from msgspec.structs import replace

from oichokabu.game.cards import FIELD_HANDS, HANDS, Hand
from oichokabu.game.deal import Deal
from oichokabu.game.events import (
    BetPlaced,
    CardDealt,
    DealerRevealed,
    DeckShuffled,
    FieldCardDealt,
    GameEvent,
    HandStood,
    RoundStarted,
)
from oichokabu.game.hands import third_card, value_of_cards
from oichokabu.game.moves import Ask, Bet, Decide, IllegalMove, Move, MoveMade, Mover, Stakes
from oichokabu.game.rules import MAX_STAKE, STARTING_SCORE, Rules
from oichokabu.game.showdown import settle
from oichokabu.game.state import Match, Round

Step: TypeAlias = tuple[Match, list[GameEvent]]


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
    ask = match.round.ask
    if ask is None:
        raise IllegalMove("The round is over.")
    events: list[GameEvent] = []
    if isinstance(move, Bet) and ask.hand is None:
        played = _bet(match.round, ask.seat, move.stakes, by, match.rules, events)
    elif isinstance(move, Decide) and ask.hand is not None:
        played = _settle_third(match.round, ask.hand, move.draw, by, match.rules, events)
        played = _run_thirds(played, HANDS[HANDS.index(ask.hand) + 1 :], match.rules, events)
    else:
        raise IllegalMove(f"This turn asks you to {ask.kind}.")
    if not played.settled:
        return replace(match, round=played), events
    result = settle(played, match.scores, match.rules)
    return replace(match, round=played, scores=result.scores), [*events, result]


def _dealt_round(number: int, dealer: int, seats: int, deal: Deal) -> Round:
    ask = Ask((dealer + 1) % seats, "bet", None)
    return Round(number, dealer, deal, (None,) * seats, dict.fromkeys(HANDS, 1), (), ask)


def _opening(dealt: Round) -> list[GameEvent]:
    started = RoundStarted(dealt.number, dealt.dealer, dealt.field, dealt.deal.seal)
    return [DeckShuffled(dealt.deal.deck), started]


def _bet(
    now: Round, seat: int, stakes: Stakes, by: Mover, rules: Rules, events: list[GameEvent]
) -> Round:
    if min(stakes) < 0 or max(stakes) > MAX_STAKE or not any(stakes):
        raise IllegalMove(f"Stake 0 to {MAX_STAKE} points on each card, and at least 1 in all.")
    events.append(BetPlaced(seat, stakes, by))
    following = (seat + 1) % len(now.stakes)
    now = replace(
        now,
        stakes=(*now.stakes[:seat], stakes, *now.stakes[seat + 1 :]),
        moves=(*now.moves, MoveMade(seat, None, by)),
        ask=Ask(following, "bet", None),
    )
    if following != now.dealer:
        return now
    backed = [hand for hand in FIELD_HANDS if now.backers(hand)]
    now = replace(now, sizes=now.sizes | dict.fromkeys(backed, 2))
    events += [_last_card(now, hand, None, rules) for hand in backed]
    return _run_thirds(now, HANDS, rules, events)


def _run_thirds(
    now: Round, hands: tuple[Hand, ...], rules: Rules, events: list[GameEvent]
) -> Round:
    for hand in hands:
        if hand == "dealer":
            events.append(DealerRevealed(now.cards(hand)[0]))
            now = replace(now, sizes=now.sizes | {hand: 2})
            events.append(_last_card(now, hand, None, rules))
        elif now.sizes[hand] == 1:
            continue
        verdict = third_card(value_of_cards(now.cards(hand), hand, rules), rules)
        if verdict == "choice":
            return replace(now, ask=Ask(now.decider(hand), "decide", hand))
        now = _settle_third(now, hand, verdict == "must_draw", "rule", rules, events)
    return replace(now, ask=None)


def _settle_third(
    now: Round, hand: Hand, draw: bool, by: Mover, rules: Rules, events: list[GameEvent]
) -> Round:
    seat, sizes = now.decider(hand), now.sizes | {hand: 3} if draw else now.sizes
    now = replace(now, sizes=sizes, moves=(*now.moves, MoveMade(seat, hand, by)))
    events.append(_last_card(now, hand, by, rules) if draw else HandStood(hand, seat, by))
    return now


def _last_card(now: Round, hand: Hand, by: Mover | None, rules: Rules) -> GameEvent:
    cards = now.cards(hand)
    value = value_of_cards(cards, hand, rules)
    if hand == "dealer":
        return CardDealt(hand, len(cards), cards[-1], now.dealer, value, by)
    backers = now.backers(hand)
    return FieldCardDealt(CardDealt(hand, len(cards), cards[-1], backers[0], value, by), backers)
