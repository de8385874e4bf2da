"""The end of a round: hands are compared and points move."""

from operator import add

from oichokabu.game.cards import FIELD_HANDS, Hand
from oichokabu.game.events import RoundSettled, ShownHand
from oichokabu.game.hands import Outcome, compare, value_of_cards
from oichokabu.game.rules import Rules
from oichokabu.game.state import Round


def settle(played: Round, scores: tuple[int, ...], rules: Rules) -> RoundSettled:
    hands: dict[Hand, ShownHand] = {}
    outcomes: dict[Hand, Outcome] = {}
    deltas = [0] * len(scores)
    dealers_cards = played.cards("dealer")
    dealers = value_of_cards(dealers_cards, "dealer", rules)
    for place, hand in enumerate(FIELD_HANDS):
        if played.sizes[hand] > 1:
            cards = played.cards(hand)
            value = value_of_cards(cards, hand, rules)
            hands[hand] = ShownHand(cards, value.points, value.yaku)
            outcomes[hand] = outcome = compare(value, dealers, rules)
            for seat, bet in enumerate(played.stakes):
                if bet:
                    deltas[seat] += bet[place] * outcome.pays
    hands["dealer"] = ShownHand(dealers_cards, dealers.points, dealers.yaku)
    deltas[played.dealer] = -sum(deltas)
    return RoundSettled(
        round=played.number,
        hands=hands,
        deltas=tuple(deltas),
        scores=tuple(map(add, scores, deltas)),
        dealer=played.dealer,
        field=played.field,
        stakes=played.stakes,
        outcomes=outcomes,
        moves=played.moves,
        seal=played.deal.seal,
        secret=played.deal.secret,
    )
