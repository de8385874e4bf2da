"""What each seat may know, worked out from the rules and the stored events, not by the gate."""

from dataclasses import dataclass, field, replace

from bench.chaos.ledger import Commit
from bench.chaos.values import Json

_FIELD = "ABCD"


@dataclass(frozen=True)
class Round:
    """The cards on the table, face up or not. `cards` is empty outside a match."""

    cards: dict[str, tuple[int | None, ...]] = field(default_factory=dict)
    stakes: dict[int, list[int]] = field(default_factory=dict)
    is_over: bool = False

    def after(self, event: Json) -> "Round":
        match event["type"]:
            case "round_started":
                cards = {hand: (card,) for hand, card in zip(_FIELD, event["field"], strict=True)}
                return Round({**cards, "dealer": (None,)})
            case "bet_placed":
                return replace(self, stakes={**self.stakes, event["seat"]: event["stakes"]})
            case "card_dealt":
                hand = (*self.cards.get(event["hand"], ()), event["card"])
                return replace(self, cards={**self.cards, event["hand"]: hand})
            case "dealer_revealed":
                return replace(self, cards={**self.cards, "dealer": (event["card"],)})
            case "round_settled":
                return replace(self, is_over=True)
            case "match_ended":
                return Round()
        return self

    def hides(self, hand: str, seat: int | None) -> bool:
        """Whether the hand's second card is face down to this seat."""
        if self.is_over or hand == "dealer":
            return False
        return seat not in self.stakes or not self.stakes[seat][_FIELD.index(hand)]

    def hands_for(self, seat: int | None) -> dict[str, list[int | None]]:
        return {
            hand: [
                None if place == 1 and self.hides(hand, seat) else card
                for place, card in enumerate(cards)
            ]
            for hand, cards in self.cards.items()
        }


@dataclass
class Moment:
    """A commit, with the table as it stood at each of its events and after the last."""

    commit: Commit
    steps: list[tuple[Json, Round]]
    round: Round
    results: list[Json]

    def seat_of(self, person: str) -> int | None:
        people = [seat and seat.get("person") for seat in self.commit.room["seats"]]
        return people.index(person) if person in people else None

    def held_bet(self, seat: int | None) -> list[int] | None:
        held: list[int] | None = None
        if seat is not None and (taken := self.commit.room["seats"][seat]):
            held = taken.get("held_bet")
        return held

    def events_for(self, seat: int | None, *, chats: bool) -> list[Json]:
        seen = []
        for event, table in self.steps:
            if event["type"] == "card_dealt" and table.hides(event["hand"], seat):
                card = None if event["position"] == 2 else event["card"]
                seen.append({**event, "card": card, "value": None})
            elif chats or event["type"] != "chat":
                seen.append(event)
        return seen

    @property
    def secrets(self) -> list[str]:
        """The seeds from which a card not yet shown could be worked out."""
        room, seeds = self.commit.room, []
        if self.round.cards and not self.round.is_over:
            seeds.append(room["match"]["round"]["deal"]["secret"])
        # In a match the root is the last round's seed, which is revealed once that is settled.
        if not (self.round.is_over and len(self.results) == room["rounds"]):
            seeds.append(room["root_secret"])
        return seeds


def replay(commits: list[Commit]) -> list[Moment]:
    moments, table, results = [], Round(), list[Json]()
    for commit in commits:
        steps = []
        for stored in commit.events:
            event = stored.get("dealt", stored)
            if event["type"] == "match_started":
                results = []
            elif event["type"] == "round_settled":
                results = [*results, event]
            if event["type"] not in ("deck_shuffled", "held_bet_changed"):
                steps.append((event, table := table.after(event)))
        moments.append(Moment(commit, steps, table, results))
    return moments
