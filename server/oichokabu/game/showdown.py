"""The end of a round: hands are compared and points move."""

from operator import add

from oichokabu.game.cards import FIELD_HANDS, PLACES, Card, Hand
from oichokabu.game.deal import sealed_deal
from oichokabu.game.events import RoundSettled, ShownHand
from oichokabu.game.hands import HandValue, Outcome, basic_draws, compare, value_of_cards
from oichokabu.game.rules import Rules
from oichokabu.game.state import Round


def round_result(played: Round, scores: tuple[int, ...], rules: Rules) -> RoundSettled:
    dealers = _shown(played.cards("dealer"), "dealer", rules)
    first_two = _shown(dealers.cards[:2], "dealer", rules) if played.split_off else None
    hands: dict[Hand, ShownHand] = {}
    outcomes: dict[Hand, Outcome] = {}
    gains: dict[Hand, tuple[int, ...]] = {}
    for place, hand in enumerate(FIELD_HANDS):
        if played.sizes[hand] > 1:
            hands[hand] = _shown(played.cards(hand), hand, rules)
            against = first_two if first_two and hand in played.split_off else dealers
            outcomes[hand] = outcome = _meet(hands[hand], against, rules)
            won = [bet[place] * outcome.pays if bet else 0 for bet in played.stakes]
            won[played.dealer] = -sum(won)
            gains[hand] = tuple(won)
    hands["dealer"] = dealers
    deltas = tuple(map(sum, zip(*gains.values(), strict=True)))
    return RoundSettled(
        round=played.number,
        hands=hands,
        deltas=deltas,
        scores=tuple(map(add, scores, deltas)),
        dealer=played.dealer,
        field=played.field,
        stakes=played.stakes,
        outcomes=outcomes,
        moves=played.moves,
        seal=played.deal.seal,
        secret=played.deal.secret,
        gains=gains,
        split_off=played.split_off,
        split_off_against=first_two,
    )


def play_out_field(result: RoundSettled, rules: Rules) -> dict[Hand, tuple[ShownHand, int]]:
    """For the crowd: each field hand, and what a point on it pays. One that nobody backed is
    played from its places in the deck, by the basic strategy, against the dealer's final cards."""
    if result.secret is None or result.seal is None:
        raise ValueError("This round's deck cannot be rebuilt.")
    deck = sealed_deal(result.secret, result.seal.entropy).deck
    field = {hand: (result.hands[hand], paid.pays) for hand, paid in result.outcomes.items()}
    for hand in FIELD_HANDS:
        if hand not in field:
            draws = basic_draws(value_of_cards(deck[PLACES[hand][2]], hand, rules))
            shown = _shown(deck[PLACES[hand][2 + draws]], hand, rules)
            field[hand] = shown, _meet(shown, result.hands["dealer"], rules).pays
    return dict(sorted(field.items()))


def _shown(cards: tuple[Card, ...], hand: Hand, rules: Rules) -> ShownHand:
    value = value_of_cards(cards, hand, rules)
    return ShownHand(cards, value.points, value.yaku)


def _meet(ours: ShownHand, dealers: ShownHand, rules: Rules) -> Outcome:
    held = HandValue(ours.points, ours.yaku)
    return compare(held, HandValue(dealers.points, dealers.yaku), rules)
