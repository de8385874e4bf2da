"""The page's `follow` against the cases that hold the server's: random company at random tables."""

import json
from contextlib import suppress
from functools import reduce
from typing import get_args

import msgspec

from oichokabu.room.gate import Audience, seen_events, seen_room
from oichokabu.wire.errors import Refusal
from oichokabu.wire.events import PublicEvent
from oichokabu.wire.follow import follow
from tests.client.node import evaluate
from tests.room.test_properties import random_step
from tests.support.rules import RULE_SETS
from tests.support.table import Table

FOLLOW = """async (cases) => {
    const { follow } = await import("../../client/net/follow.js");
    return cases.map(([view, events]) => events.reduce(follow, view));
}"""


class NotedTable(Table):
    def __init__(self, cases, *people, **settings):
        self.cases = cases
        super().__init__(*people, **settings)

    def act(self, action):
        before = self.room, self.archive
        events = super().act(action)
        audience = Audience(self.rng.randrange(2), chats=True)
        self.cases.append((seen_room(*before, audience, self.now), seen_events(events, audience)))
        return events


def test_the_page_follows_every_kind_of_event_as_the_server_does():
    cases = []
    for index, rules in enumerate(RULE_SETS[:12]):
        table = NotedTable(
            cases, "a", "b", seed=index, rules=rules, seats=2 + index % 3, crowd=index % 2 == 0
        )
        table.send("a", "set_filter", filtered=True)
        table.send("a", "react", reaction="clap")
        table.fire_next()
        table.depart("b")
        table.arrive("c")
        table.send("c", "claim", seat=1)
        table.arrive("b")
        table.start().send("a", "end")
        table.depart("a", "b")
        table.send("c", "claim", seat=1)
        table.wait(20)
        table.arrive("a", "b")
        table.send("b", "claim", seat=1)
        table.send("a", "reset_standings")
        table.send("a", "remove", person="e")
        table.start()
        for _ in range(150):
            with suppress(Refusal):
                random_step(table)
    assert {type(event) for _, events in cases for event in events} == set(get_args(PublicEvent))
    followed = evaluate(FOLLOW, cases)
    for (view, events), found in zip(cases, followed, strict=True):
        expected = reduce(follow, events, view)
        assert found == json.loads(msgspec.json.encode(expected)), events


def test_events_applied_by_the_page_give_the_servers_next_snapshot():
    table, audience = Table("a", "b", pace="instant", seats=3), Audience(0, chats=True)
    cases, snapshots = [], []

    def seen():
        return seen_room(table.room, table.archive, audience, table.now)

    def note(_=None):
        cases.append((first, seen_events(table.events[start:], audience)))
        snapshots.append(seen())
        return table.room.phase == "ended"

    first, start = seen(), len(table.events)
    for who, kind, fields in [
        ("b", "chat", {"text": "hello"}),
        ("a", "remove", {"person": "b"}),
        ("a", "configure", {"settings": {"seats": 4, "rules": "kansai"}}),
        ("a", "lock", {"locked": True}),
        *(("a", kind, {}) for kind in ("start", "pause", "resume")),
    ]:
        table.send(who, kind, **fields)
        note()
    table.play(until=note)
    assert evaluate(FOLLOW, cases) == json.loads(msgspec.json.encode(snapshots))
