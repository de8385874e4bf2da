"""A room with no server around it: the test is its clock, and people are known by their names."""

import json
from functools import partial
from random import Random

import pytest

from oichokabu.cpu.levels import choose
from oichokabu.room.apply import apply, handle_command
from oichokabu.room.archive import Archive
from oichokabu.room.draft import Sender
from oichokabu.room.gate import ONLOOKERS, seen_room
from oichokabu.room.presence import take_attendance
from oichokabu.room.state import new_room
from oichokabu.room.timers import due_timer, fire
from oichokabu.wire.commands import parse_frame
from oichokabu.wire.errors import Refusal
from oichokabu.wire.settings import Settings

CODE, WATCH_CODE = "KABV2345", "WXYZ6789WXYZ"
# With these, any command is well formed.
EVERY_FIELD = {
    **dict.fromkeys(["turn", "round", "match", "seat"], 1),
    **dict.fromkeys(["name", "text", "person", "into", "device"], "a"),
    **dict.fromkeys(["approve", "allowed", "draw", "locked", "filtered"], True),
    **dict.fromkeys(["commitment", "value"], "0" * 64),
    "stakes": [1, 0, 0, 0],
    "turn_seconds": 5,
    "settings": {},
    "reaction": "clap",
}


class Table:
    """The first of `names` is host. All of them are here, and sit in order."""

    def __init__(self, *names, host=None, seed=0, set_table=None, **settings):
        self.rng = Random(seed)
        self.now = 1_000_000
        self.outage_ended = 0
        self.here = set()
        self.events = []
        self.archive = Archive()
        settings = Settings(**{"laps": 1, "pace": "fast", **settings})
        self.room = new_room(CODE, WATCH_CODE, settings, host or names[0], self._secret(), self.now)
        self.room.set_table = set_table
        self.arrive(self.room.host, *names)
        for name in names:
            self.send(name, "sit", name=name)

    @property
    def view(self):
        return seen_room(self.room, self.archive, ONLOOKERS, self.now)

    @property
    def mover(self):
        turn = self.view.turn
        return turn and self.room.seats[turn.seat].person

    def seat(self, name):
        return self.view.seats[self.room.seat_of(name)]

    def act(self, action):
        self.room, events = apply(self.room, action, self.now, self._secret)
        self.archive = self.archive.after(events)
        self.events += events
        return events

    def send(self, who, kind, /, **fields):
        return self.obey(who, parse_frame(json.dumps({"type": kind, **fields})))

    def obey(self, who, command):
        return self.act(
            partial(handle_command, Sender(who, "node"), command, lambda text: "rude" in text)
        )

    def refused(self, who, kind, /, **fields):
        with pytest.raises(Refusal) as caught:
            self.send(who, kind, **fields)
        return caught.value.reason or caught.value.code

    def start(self):
        self.send(self.room.host, "start")
        return self

    def arrive(self, *names):
        self.here |= set(names)
        self.act(partial(take_attendance, node="node", here=self.here))

    def depart(self, *names):
        self.here -= set(names)
        self.arrive()

    def fire_next(self):
        self.now = max(self.now, self.room.deadline)
        name, cpu = due_timer(self.room, self.now), partial(choose, rng=self.rng)
        return self.act(partial(fire, name=name, cpu=cpu, outage_ended=self.outage_ended))

    def wait(self, seconds):
        end = self.now + round(seconds * 1000)
        while self.room.deadline and self.room.deadline <= end:
            self.fire_next()
        self.now = end

    def move(self):
        turn = self.view.turn
        answer = {"stakes": [1, 0, 0, 0]} if turn.ask == "bet" else {"draw": False}
        return self.send(self.mover, turn.ask, turn=turn.turn, **answer)

    def play(self, until=lambda table: table.room.phase == "ended", idle=()):
        """Everyone here but the `idle` moves at once, and timers do the rest."""
        while not until(self):
            if self.mover in self.here and self.mover not in idle:
                self.move()
            else:
                self.fire_next()
        return self

    def _secret(self):
        return self.rng.randbytes(32).hex()


def turn_of(name):
    return lambda table: table.mover == name


def result_up(table):
    return table.room.match.round.is_over
