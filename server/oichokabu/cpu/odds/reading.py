"""What a seat can tell about the cards from its view."""

from oichokabu.cpu.odds.counting import unseen
from oichokabu.cpu.odds.finals import Floats, Ints, hand_tables
from oichokabu.game.cards import FIELD_HANDS, Hand, rank
from oichokabu.game.view import Situation

SLIP = 0.02
"""How often another player is taken to depart from the basic strategy, given the choice."""


def unseen_in(situation: Situation) -> Floats:
    hands = situation.round.hands.values()
    return unseen([rank(card) for cards in hands for card in cards if card is not None])


def rank_index(situation: Situation, hand: Hand, position: int) -> int:
    card = situation.round.hands[hand][position]
    if card is None:
        raise ValueError(f"Card {position + 1} of hand {hand} is hidden from this seat.")
    return rank(card) - 1


def clues(situation: Situation) -> dict[Hand, Floats]:
    """For each finished hand with a hidden second card: by that card's rank, the chance that the
    hand would have gone as it did."""
    tables = hand_tables(situation.rules, "player")
    found: dict[Hand, Floats] = {}
    for move in situation.round.moves:
        if move.hand not in FIELD_HANDS or situation.round.hands[move.hand][1] is not None:
            continue
        first = rank_index(situation, move.hand, 0)
        drew = len(situation.round.hands[move.hand]) == 3
        if move.by == "rule":
            found[move.hand] = 1.0 * (tables.must_draw if drew else tables.must_stand)[first]
        else:
            had_choice = ~(tables.must_draw[first] | tables.must_stand[first])
            as_basic = tables.basic_draws[first] == drew
            found[move.hand] = had_choice * (SLIP + (1 - 2 * SLIP) * as_basic)
    return found


def finals_by_second_card(situation: Situation, hand: Hand) -> Ints:
    """For a field hand that has stood or drawn."""
    tables = hand_tables(situation.rules, "player")
    first = rank_index(situation, hand, 0)
    if len(situation.round.hands[hand]) == 3:
        return tables.drawn[first, :, rank_index(situation, hand, 2)]
    stood: Ints = tables.stood[first]
    return stood
