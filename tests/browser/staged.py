"""A round with a stacked deck, which no real server would deal.

The page and the rules are the real ones; only the room's socket is answered here.
"""

import json
import re

from msgspec import to_builtins

from oichokabu.game.events import RoundSettled
from oichokabu.game.gate import seen_event
from oichokabu.game.moves import Bet, Decide
from oichokabu.game.play import next_round, play, start_match
from oichokabu.wire.events import ResultHeld, TurnStarted
from oichokabu.wire.follow import follow
from oichokabu.wire.frames import Pong, Snapshot, Timing, Update, You
from oichokabu.wire.settings import Settings
from oichokabu.wire.view import SeatView, View

CODE = "ABCD2345"
STEP_MS = 1000
NAMES = ["Aiko", "Ben", "Chie", "Dev", "Emi", "Femi", "Gen", "Hana", "Ito", "Jun"]


class StagedRound:
    """The viewer has seat 0. Their moves are played as they come; others' by `bet` and `decide`."""

    def __init__(self, page, server, deal, names=NAMES[:3], dealer=-1, **settings):
        settings = Settings(seats=len(names), **{"pace": "instant", **settings})
        self.page, self.received, self.seq, self.turn = page, [], 0, 0
        self.answering = True
        self.socket = None
        self.view = _view_before_the_deal(settings, names)
        seats = len(names)
        self._advance(start_match(settings.switches, seats, settings.laps, dealer % seats, deal))
        page.route_web_socket(re.compile("/ws/"), self._accept)
        page.goto(f"{server.url}/r/{CODE}")
        page.locator(".field").wait_for()

    def bet(self, *stakes):
        self._advance(play(self.match, Bet(stakes), "person"))

    def decide(self, draw, settle=()):
        self._advance(play(self.match, Decide(draw, tuple(settle)), "person"))

    def deal(self, deal):
        self._advance(next_round(self.match, deal))

    def moves_received(self):
        moves = (frame for frame in self.received if frame["type"] in ("bet", "decide"))
        return [{key: value for key, value in move.items() if key != "id"} for move in moves]

    def publish(self, *events):
        self.seq += 1
        for event in events:
            self.view = follow(self.view, event)
        timed = self.view.settings.pace != "instant"
        self.send(Update(self.seq, list(events), _timing(events) if timed else None))

    def send_snapshot(self):
        self.send(Snapshot(self.seq, You("token", 0, True, "p0", "invited"), self.view, 0))

    def send(self, frame):
        if self.socket:
            self.socket.send(json.dumps(to_builtins(frame)))

    def _advance(self, step):
        self.match, events = step
        seen = [shown for event in events if (shown := seen_event(event, 0))]
        self.turn += 1
        if ask := self.match.round.ask:
            limit = self.view.settings.turn_seconds
            limits = self.match.limits if ask.kind == "bet" else None
            self.publish(*seen, TurnStarted(self.turn, ask.seat, ask.kind, ask.hand, limit, limits))
        else:
            self.publish(*seen, ResultHeld(None))

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(lambda text: self._answer(json.loads(text)))

    def _answer(self, frame):
        self.received.append(frame)
        if frame["type"] == "hello":
            self.send_snapshot()
        elif frame["type"] == "ping":
            self.send(Pong())
        elif frame["type"] == "bet" and self.answering:
            self.bet(*frame["stakes"])
        elif frame["type"] == "decide" and self.answering:
            self.decide(frame["draw"], frame.get("settle", ()))


def _timing(events):
    results = [event for event in events if isinstance(event, RoundSettled)]
    hands = {hand: STEP_MS for result in results for hand in result.hands}
    return Timing([STEP_MS] * len(events), hands)


def _view_before_the_deal(settings, names):
    seats = tuple(
        SeatView(name, "cpu", 30, "normal", None)
        if name.startswith("CPU")
        else SeatView(name, "human", 30, None, f"p{index}")
        for index, name in enumerate(names)
    )
    absent = ("round", "turn", "paused", "result_seconds_left", "ending")
    return View(
        phase="playing",
        settings=settings,
        rules=settings.switches,
        seats=seats,
        watch_code="WATCH2345678",
        host="p0",
        match=1,
        rounds=settings.laps * len(names),
        commitment="0" * 64,
        locked=False,
        **dict.fromkeys(absent),
        **dict.fromkeys(("results", "standings", "claims", "chat"), ()),
    )
