"""What a visitor does: sit, start, move, chat, and now and then let the clock run out."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from bench.chaos.values import Json

_DAWDLES = 0.12
_BETS_AHEAD = 0.5
_CHATS = 0.08
_ENDS_A_TURN = {"bet_placed", "card_dealt", "hand_stood", "match_ended"}


class Player:
    """It repeats a move until it sees the turn close, as a person on a bad line would.

    Without a `name` it watches, and picks if there is a crowd. A host starts whenever `company`
    people are seated.
    """

    def __init__(self, name: str | None, rng: Random, closing: asyncio.Event) -> None:
        self.name = name
        self.invited = name is not None
        self.token: str | None = None
        self.company: int | None = None
        self.seat: int | None = None
        self.phase: str | None = None
        self.match = 0
        self.answers: dict[int, Json] = {}
        self.held: defaultdict[tuple[int, int], list[list[int]]] = defaultdict(list)
        self.picks: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
        """Like `held`, all that was sent, by match and round."""
        self.crowd_token: str | None = None
        self._round = 0
        self._may_bet = self._crowd = False
        self._rng = rng
        self._closing = closing
        self._turn: Json | None = None
        self._dawdling = self._covered = self._at_result = False
        self._people: set[int] = set()
        self._said = 0

    def pause(self) -> float:
        return self._rng.uniform(0.3, 1.7) / (4 if self._closing.is_set() else 1)

    def see(self, frame: Json) -> None:
        if frame["type"] == "snapshot":
            self._start_over(frame["you"], frame["view"])
        for event in frame.get("events", ()):
            self._follow(event)

    def commands(self) -> Iterator[Json]:
        if self.phase is None:
            return
        if self.name and self.seat is None:
            yield {"type": "sit", "name": self.name}
        elif self.phase != "playing":
            if self.company == len(self._people) and not (self.match and self._closing.is_set()):
                yield {"type": "start"}
        elif self.seat is not None:
            yield from self._play()
        elif self._crowd and len(picks := self.picks[self.match, self._round]) < 2:
            picks.append(self._rng.choice("ABCD"))
            yield {"type": "pick", **self._this_round, "hand": picks[-1]}
        if self.seat is not None and self._rng.random() < _CHATS:
            # No turn number guards a chat line, so only the commit keeps it from being doubled.
            self._said += 1
            yield {"type": "chat", "text": f"{self.name} says {self._said}"}

    def sent(self, move: Json, turn: int, match: int, round: int) -> bool:
        answer = self.answers.get(turn, {})
        if "stakes" in move:
            return move["stakes"] in [answer.get("stakes"), *self.held[match, round]]
        return bool(answer.get("draw") == (move["type"] == "card_dealt"))

    @property
    def _this_round(self) -> Json:
        return {"match": self.match, "round": self._round}

    def _play(self) -> Iterator[Json]:
        if self._covered:
            yield {"type": "take_back"}
        elif self._turn and self._turn["seat"] == self.seat:
            timed = self._turn["seconds_left"] is not None
            if not (self._dawdling and timed and not self._closing.is_set()):
                yield self.answers.setdefault(self._turn["turn"], self._answer(self._turn))
        elif self._may_bet:
            if self._rng.random() < _BETS_AHEAD:
                self.held[self.match, self._round].append(stakes := self._stakes())
                yield {"type": "bet_ahead", **self._this_round, "stakes": stakes}
        elif self._at_result:
            yield {"type": "next"}

    def _answer(self, turn: Json) -> Json:
        if turn["ask"] == "decide":
            return {"type": "decide", "turn": turn["turn"], "draw": self._rng.random() < 0.5}
        return {"type": "bet", "turn": turn["turn"], "stakes": self._stakes()}

    def _stakes(self) -> list[int]:
        return self._rng.sample([self._rng.randint(1, 3), self._rng.randint(0, 3), 0, 0], 4)

    def _start_over(self, you: Json, view: Json) -> None:
        self.token, self.seat = you["token"], you["seat"]
        self.phase, self.match, self._turn = view["phase"], view["match"], view["turn"]
        self._people = {n for n, seat in enumerate(view["seats"]) if seat and seat["person"]}
        self._covered = self.seat is not None and bool(view["seats"][self.seat]["covered"])
        self._at_result = view["turn"] is None
        self.crowd_token, self._crowd = you["crowd_token"], view["settings"]["crowd"]
        if dealt := view["round"]:
            self._round = dealt["round"]
            self._may_bet = (
                self.seat not in (None, dealt["dealer"]) and not dealt["stakes"][self.seat]
            )

    def _follow(self, event: Json) -> None:
        kind = event["type"]
        if kind in _ENDS_A_TURN:
            self._turn, self._at_result = None, True
        if kind == "bet_placed" and event["seat"] == self.seat:
            self._may_bet = False
        elif kind == "round_started":
            self._round, self._may_bet = event["round"], event["dealer"] != self.seat
        elif kind == "turn_started":
            self._turn, self._at_result = event, False
            self._dawdling = self._rng.random() < _DAWDLES
        elif kind == "seat_taken" and event["person"]:
            self._people.add(event["seat"])
        elif kind == "seat_changed" and event["seat"] == self.seat:
            self._covered = bool(event["covered"])
        elif kind == "match_started":
            self.phase, self.match = "playing", event["match"]
        elif kind == "match_ended":
            self.phase = "ended"
