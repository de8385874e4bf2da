"""What a bot knows of its room. Whatever a newer server adds to a frame is ignored."""

from typing import Any

from msgspec import ValidationError, convert

from oichokabu.bot.errors import BotError
from oichokabu.game.rules import SWITCHES
from oichokabu.game.view import Situation
from oichokabu.wire.events import PublicEvent
from oichokabu.wire.follow import follow
from oichokabu.wire.frames import Snapshot
from oichokabu.wire.view import SeatView


class KnownRoom:
    def __init__(self, snapshot: dict[str, Any]) -> None:
        try:
            known = convert(_with_known_rules(snapshot), Snapshot)
        except ValidationError as error:
            raise BotError(f"The server is newer than this bot. Upgrade it. ({error})") from None
        self.seq, self.you, self.view = known.seq, known.you, known.view

    def apply(self, events: list[Any]) -> None:
        self.seq += 1
        for event in events:
            try:
                known = convert(_with_known_rules(event), PublicEvent)
            except ValidationError:
                continue
            self.view = follow(self.view, known)

    @property
    def seat(self) -> int | None:
        """Taken from the view, because `you.seat` changes only with the next snapshot."""
        people = [seat and seat.person for seat in self.view.seats]
        return people.index(self.you.person) if self.you.person in people else None

    @property
    def me(self) -> SeatView | None:
        return None if self.seat is None else self.view.seats[self.seat]

    @property
    def reserved(self) -> bool:
        guests = [seat.reserved.person for seat in self.view.seats if seat and seat.reserved]
        return self.you.person in guests

    @property
    def situation(self) -> Situation | None:
        """None unless the bot is to move."""
        view, turn = self.view, self.view.turn
        if not (view.round and turn and turn.seat == self.seat) or view.paused == "host":
            return None
        scores = tuple(seat.score for seat in view.seats if seat)
        return Situation(
            turn.seat, turn.ask, turn.hand, view.rules, view.rounds, scores, view.round
        )

    @property
    def shown_result(self) -> int | None:
        """The number of the round on the table, if it is settled."""
        view = self.view
        if view.round and view.results and view.results[-1].round == view.round.round:
            return view.round.round
        return None


def _with_known_rules(node: Any) -> Any:
    """Drops the switches that a newer server has added, because `Rules` would refuse them."""
    if not isinstance(node, dict):
        return node
    node = {name: _with_known_rules(value) for name, value in node.items()}
    if isinstance(rules := node.get("rules"), dict):
        node["rules"] = {name: rules[name] for name in SWITCHES if name in rules}
    return node
