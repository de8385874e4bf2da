"""What one viewer knows of a match. Only `game.gate` makes these from the state."""

from msgspec import Struct

from oichokabu.game.cards import Card, Hand
from oichokabu.game.deal import Seal
from oichokabu.game.hands import HandValue
from oichokabu.game.moves import AskKind, MoveMade, Stakes
from oichokabu.game.rules import Rules


class RoundView(Struct, frozen=True):
    """`values` has the hands of two or more cards that the viewer sees whole, and `deciders` the
    seat that chooses for each hand with a second card."""

    round: int
    dealer: int
    stakes: tuple[Stakes | None, ...]
    hands: dict[Hand, tuple[Card | None, ...]]
    values: dict[Hand, HandValue]
    deciders: dict[Hand, int]
    moves: tuple[MoveMade, ...]
    seal: Seal | None


class Situation(Struct, frozen=True):
    """All that a seat may know when it is asked to move. `hand` is null for a bet."""

    seat: int
    ask: AskKind
    hand: Hand | None
    rules: Rules
    rounds: int
    scores: tuple[int, ...]
    round: RoundView
