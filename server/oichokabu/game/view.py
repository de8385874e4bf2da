"""What one viewer knows of a match. Only `game.gate` makes these from the state."""

from msgspec import Struct

from oichokabu.game.cards import Card, Hand
from oichokabu.game.deal import Seal
from oichokabu.game.hands import HandValue
from oichokabu.game.moves import AskKind, Limits, MoveMade, Stakes, bet_limits
from oichokabu.game.rules import Rules


class RoundView(Struct, frozen=True):
    """`values` has the hands of two or more cards that the viewer sees whole, and `deciders` the
    seat that chooses for each hand with a second card. `limits` are those of the first seat to bet,
    and `settled` has the hands that met the dealer's first two cards."""

    round: int
    dealer: int
    stakes: tuple[Stakes | None, ...]
    hands: dict[Hand, tuple[Card | None, ...]]
    values: dict[Hand, HandValue]
    deciders: dict[Hand, int]
    moves: tuple[MoveMade, ...]
    seal: Seal | None
    limits: Limits | None = None
    # Elsewhere in Python this is `split_off`. Bots read it here, so it keeps the name on the wire.
    settled: tuple[Hand, ...] = ()


class Situation(Struct, frozen=True):
    """All that a seat may know when it is asked to move. `hand` is null for a bet."""

    seat: int
    ask: AskKind
    hand: Hand | None
    rules: Rules
    rounds: int
    scores: tuple[int, ...]
    round: RoundView

    @property
    def limits(self) -> Limits:
        """What a bet may stake now."""
        return bet_limits(self.rules, self.round.stakes)
