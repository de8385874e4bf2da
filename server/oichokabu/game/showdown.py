"""The end of a round: hands are compared and points move."""

from oichokabu.game.cards import FIELD_HANDS, HANDS, Hand
from oichokabu.game.events import RoundSettled, ShownHand
from oichokabu.game.hands import Outcome, compare, value_of_cards
from oichokabu.game.rules import Rules
from oichokabu.game.state import Round


def settle(played: Round, scores: tuple[int, ...], rules: Rules) -> RoundSettled:
    cards = {hand: played.cards(hand) for hand in HANDS if played.sizes[hand] > 1}
    values = {hand: value_of_cards(held, hand, rules) for hand, held in cards.items()}
    outcomes: dict[Hand, Outcome] = {
        hand: compare(values[hand], values["dealer"], rules) for hand in cards if hand != "dealer"
    }
    deltas = [0] * len(scores)
    for hand, outcome in outcomes.items():
        place = FIELD_HANDS.index(hand)
        for seat, bet in enumerate(played.stakes):
            deltas[seat] += bet[place] * outcome.pays if bet else 0
    deltas[played.dealer] = -sum(deltas)
    return RoundSettled(
        round=played.number,
        hands={hand: ShownHand(cards[hand], v.points, v.yaku) for hand, v in values.items()},
        deltas=tuple(deltas),
        scores=tuple([score + delta for score, delta in zip(scores, deltas, strict=True)]),
        dealer=played.dealer,
        field=played.field,
        stakes=played.stakes,
        outcomes=outcomes,
        moves=played.moves,
        seal=played.deal.seal,
        secret=played.deal.secret,
    )
