"""What a seat can tell about the cards from its view."""

from oichokabu.cpu.odds.counting import unseen
from oichokabu.cpu.odds.habits import draw_chances
from oichokabu.cpu.odds.tables import Floats, Ints, tables_of
from oichokabu.game.cards import FIELD_HANDS, Hand, rank
from oichokabu.game.view import Situation
from oichokabu.wire.settings import Level, Levels

SLIP = 0.02
"""How often a person is taken to have departed from the basic strategy, given the choice."""

# Even a CPU's play is never treated as impossible, since a review may be given the wrong levels.
_CPU_SLIP = 1e-6


def level_at(levels: Levels, seat: int) -> Level | None:
    return levels[seat] if seat < len(levels) else None


def unseen_in(situation: Situation) -> Floats:
    hands = situation.round.hands.values()
    return unseen([rank(card) for cards in hands for card in cards if card is not None])


def rank_index(situation: Situation, hand: Hand, position: int) -> int:
    card = situation.round.hands[hand][position]
    if card is None:
        raise ValueError(f"Card {position + 1} of hand {hand} is hidden from this seat.")
    return rank(card) - 1


def clues(situation: Situation, levels: Levels) -> dict[Hand, Floats]:
    """For each finished hand with a hidden second card: by that card's rank, the chance that the
    hand would have gone as it did."""
    tables = tables_of(situation.rules)
    hands = tables.hands["player"]
    found: dict[Hand, Floats] = {}
    for move in situation.round.moves:
        if move.hand not in FIELD_HANDS or situation.round.hands[move.hand][1] is not None:
            continue
        first = rank_index(situation, move.hand, 0)
        drew = len(situation.round.hands[move.hand]) == 3
        if move.by == "rule":
            found[move.hand] = 1.0 * (hands.must_draw if drew else hands.must_stand)[first]
            continue
        level = level_at(levels, move.seat)
        slip = _CPU_SLIP if level or move.by in ("timeout", "cover") else SLIP
        draws = draw_chances(tables, "player", level or "normal")[first]
        had_choice = ~(hands.must_draw[first] | hands.must_stand[first])
        found[move.hand] = had_choice * (slip + (1 - 2 * slip) * (draws if drew else 1 - draws))
    return found


def rests_on_a_guess(situation: Situation, levels: Levels) -> bool:
    """Whether the odds depend on how some other person plays."""
    now = situation.round
    seats = {move.seat for move in now.moves if move.hand and move.by == "person"}
    if situation.hand is None:
        seats |= {seat for seat in first_backers(situation) if seat is not None}
    return any(level_at(levels, seat) is None for seat in (seats | {now.dealer}) - {situation.seat})


def first_backers(situation: Situation) -> list[int | None]:
    """For A to D, the seat that will decide for the hand, if anyone has backed it yet."""
    now = situation.round
    bets = [
        (move.seat, bet) for move in now.moves if not move.hand and (bet := now.stakes[move.seat])
    ]
    return [next((seat for seat, bet in bets if bet[place]), None) for place in range(4)]


def finals_by_second_card(situation: Situation, hand: Hand) -> Ints:
    """The final for each rank of the second card, of a field hand that has stood or drawn."""
    tables = tables_of(situation.rules).hands["player"]
    first = rank_index(situation, hand, 0)
    if len(situation.round.hands[hand]) == 3:
        return tables.drawn[first, :, rank_index(situation, hand, 2)]
    stood: Ints = tables.stood[first]
    return stood
