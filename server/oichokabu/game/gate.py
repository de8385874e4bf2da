"""Decides which cards a viewer sees. Whatever is not listed here stays hidden.

`seat` is the viewer's seat, and None for a spectator.
"""

from typing import cast

from oichokabu.game.cards import HANDS, Card, Hand
from oichokabu.game.events import CardDealt, FieldCardDealt, OpenEvent, kinds_in
from oichokabu.game.hands import HandValue, value_of_cards
from oichokabu.game.moves import bet_limits
from oichokabu.game.state import Match
from oichokabu.game.view import RoundView, Situation

OPEN_KINDS = kinds_in(OpenEvent)


def seen_event(event: object, seat: int | None) -> OpenEvent | None:
    if type(event) is FieldCardDealt:
        dealt = event.dealt
        if seat in event.backers:
            return dealt
        card = dealt.card if dealt.position == 3 else None
        return CardDealt(dealt.hand, dealt.position, card, dealt.seat, None, dealt.by)
    return cast(OpenEvent, event) if type(event) in OPEN_KINDS else None


def seen_round(match: Match, seat: int | None) -> RoundView:
    now, backers = match.round, match.round.backers()
    hands: dict[Hand, tuple[Card | None, ...]] = {}
    values: dict[Hand, HandValue] = {}
    deciders: dict[Hand, int] = {}
    for hand in HANDS:
        cards = now.cards(hand)
        if len(cards) == 1:
            hands[hand] = (None,) if hand == "dealer" else cards
            continue
        deciders[hand] = now.dealer if hand == "dealer" else backers[hand][0]
        if now.is_over or hand == "dealer" or seat in backers[hand]:
            hands[hand] = cards
            values[hand] = value_of_cards(cards, hand, match.rules)
        else:
            hands[hand] = (cards[0], None, *cards[2:])
    return RoundView(
        round=now.number,
        dealer=now.dealer,
        stakes=now.stakes,
        hands=hands,
        values=values,
        deciders=deciders,
        moves=now.moves,
        seal=now.deal.seal,
        limits=bet_limits(match.rules, (None,) * len(now.stakes)),
        settled=now.split_off,
    )


def situation(match: Match) -> Situation:
    """The view of the seat whose turn it is."""
    ask = match.round.ask
    if ask is None:
        raise ValueError("No turn is open.")
    seen = seen_round(match, ask.seat)
    return Situation(ask.seat, ask.kind, ask.hand, match.rules, match.rounds, match.scores, seen)
