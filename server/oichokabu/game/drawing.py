"""Second and third cards, from the last bet or choice up to the next choice."""

from msgspec.structs import replace

from oichokabu.game.cards import HANDS, Hand, ranks, side_of
from oichokabu.game.events import CardDealt, DealerRevealed, FieldCardDealt, GameEvent, HandStood
from oichokabu.game.hands import third_card, value_of_cards
from oichokabu.game.moves import Ask, Decide, MoveMade, Mover, check_split
from oichokabu.game.rules import Rules
from oichokabu.game.state import Round


class Drawing:
    """Deals on its own copy of the round, and appends what happens to `events`. In each method,
    `seat` is the seat that decides for the hand."""

    __slots__ = ("_backers", "_events", "_moves", "_round", "_rules")

    def __init__(self, now: Round, rules: Rules, events: list[GameEvent]) -> None:
        self._round = replace(now, sizes=now.sizes.copy())
        self._moves = now.moves
        self._backers = now.backers()
        self._rules = rules
        self._events = events

    def after_bets(self) -> Round:
        for hand, backers in self._backers.items():
            if backers:
                self._deal(hand, backers[0], None)
        return self._run_thirds(HANDS)

    def after_choice(self, hand: Hand, seat: int, move: Decide, by: Mover) -> Round:
        if move.settle:
            check_split(move, hand, self._round.stakes, self._rules)
            self._round = replace(self._round, split_off=tuple(sorted(move.settle)))
        self._draw_or_stand(hand, seat, move.draw, by)
        return self._run_thirds(HANDS[HANDS.index(hand) + 1 :])

    def _run_thirds(self, hands: tuple[Hand, ...]) -> Round:
        now, rules = self._round, self._rules
        for hand in hands:
            if hand == "dealer":
                seat = now.dealer
                self._events.append(DealerRevealed(now.cards(hand)[0]))
                self._deal(hand, seat, None)
            elif backers := self._backers[hand]:
                seat = backers[0]
            else:
                continue
            verdict = third_card(ranks(now.cards(hand)), side_of(hand), rules)
            if verdict == "choice":
                return replace(now, moves=self._moves, ask=Ask(seat, "decide", hand))
            self._draw_or_stand(hand, seat, verdict == "must_draw", "rule")
        return replace(now, moves=self._moves, ask=None)

    def _draw_or_stand(self, hand: Hand, seat: int, draw: bool, by: Mover) -> None:
        self._moves += (MoveMade(seat, hand, by),)
        if draw:
            self._deal(hand, seat, by)
        else:
            self._events.append(HandStood(hand, seat, by))

    def _deal(self, hand: Hand, seat: int, by: Mover | None) -> None:
        now = self._round
        now.sizes[hand] += 1
        cards = now.cards(hand)
        value = value_of_cards(cards, hand, self._rules)
        dealt = CardDealt(hand, len(cards), cards[-1], seat, value, by, now.split_off)
        self._events.append(
            dealt if hand == "dealer" else FieldCardDealt(dealt, self._backers[hand])
        )
