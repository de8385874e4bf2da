"""Random company does random things, under every rule set, and each change is checked."""

from contextlib import suppress

import msgspec
import pytest

from oichokabu.game.cards import HANDS
from oichokabu.game.gate import situation
from oichokabu.room.gate import ONLOOKERS, Audience, seen_events, seen_room
from oichokabu.room.state import Room
from oichokabu.store.commits import DAY_MS, first_revision, next_revision
from oichokabu.wire.errors import Refusal
from oichokabu.wire.follow import follow
from tests.cpu.positions import erratic
from tests.support.rules import RULE_SETS
from tests.support.table import Table

PEOPLE = "abcde"
CARD_FIELDS = {"card", "cards", "field", "deck", *HANDS} - {"dealer"}


class CheckedTable(Table):
    def act(self, action):
        before, archive, stored = self.room, self.archive, msgspec.json.encode(self.room)
        try:
            events = super().act(action)
        finally:
            assert msgspec.json.encode(before) == stored, "the old room was changed"
        assert msgspec.json.decode(msgspec.json.encode(self.room), type=Room) == self.room
        parent = first_revision(before, self.now, DAY_MS)
        commit = next_revision(parent, archive, self.room, events, self.now, DAY_MS)
        assert commit.archive == self.archive
        seat = self.rng.randrange(len(self.room.seats))
        for audience in (ONLOOKERS, Audience(seat, chats=True)):
            view = seen_room(before, archive, audience, self.now)
            seen = seen_events(events, audience)
            for event in seen:
                view = follow(view, event)
            assert view == seen_room(self.room, self.archive, audience, self.now)
            self.check_secrecy(audience.seat, view, seen)
        self.check_not_stuck()
        if before.match and not self.room.match and not self.room.absent:
            assert sum(row.points for row in self.room.counted) == 0
        return events

    def check_secrecy(self, seat, view, events):
        text = msgspec.json.encode([view, events]).decode()
        if not self.room.match or self.room.match.round.is_over:
            return
        now = self.room.match.round
        assert now.deal.secret not in text
        assert self.room.root_secret not in text
        allowed = set(now.deal.deck[:4])
        for place, hand in enumerate(HANDS):
            cards = now.deal.deck[place::5][: now.sizes[hand]]
            bet = now.stakes[seat] if seat is not None else None
            sees_all = len(cards) > 1 if hand == "dealer" else bool(bet and bet[place])
            allowed |= set(cards if sees_all else cards[2:])
            assert sees_all or hand not in view.round.values
        starts = [i for i, event in enumerate(events) if type(event).__name__ == "RoundStarted"]
        this_round = msgspec.to_builtins(events[max(starts, default=0) :])
        shown = {card for cards in view.round.hands.values() for card in cards}
        assert (shown | set(cards_in(this_round))) - {None} <= allowed

    def check_not_stuck(self):
        room = self.room
        if not room.match or room.paused or {"cpu", "turn", "result", "crowd"} & room.timers.keys():
            return
        ask = room.match.round.ask
        if ask:
            assert not room.seats[ask.seat].held_bet
            assert room.seats[ask.seat].attended or f"cover:{ask.seat}" in room.timers
        else:
            assert any(seat.attended and not seat.ready for seat in room.seats)


def cards_in(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        if key == "limits":
            continue
        if key in CARD_FIELDS:
            yield from value if isinstance(value, list | tuple) else [value]
        elif isinstance(value, dict | list | tuple):
            yield from cards_in(value)


def random_command(table):
    rng, room = table.rng, table.room
    anyone, seat = rng.choice(PEOPLE), rng.randrange(6)
    number = room.match.round.number if room.match else 1
    settings = {"seats": rng.randint(2, 6), "cpu_level": rng.choice(["easy", "normal"])}
    seasonal = [
        ("new_invitation", {}),
        ("unseat", {"person": anyone}),
        ("merge_standings", {"person": anyone, "into": rng.choice(PEOPLE)}),
        ("discard_match", {"match": room.match_number}),
        ("reset_standings", {}),
    ]
    return rng.choice(
        [
            (anyone, rng.choice(["sit", "take_over"]), {"name": rng.choice("xy")}),
            (anyone, rng.choice(["leave", "take_back", "next", "next"]), {}),
            (anyone, rng.choice(["wait", "rename"]), {"name": rng.choice("xyz")}),
            (anyone, "share_device", {"device": rng.choice(["tablet", None])}),
            *[(anyone, "bet_ahead", {"round": number, "stakes": [0, 0, seat % 4, 0]})] * 3,
            (room.host, "pass_host", {"person": anyone}),
            (anyone, "claim", {"seat": seat}),
            (room.host, *rng.choice(seasonal)),
            (anyone, "chat", {"text": "hi"}),
            (anyone, "entropy", {"commitment": room.commitment, "value": f"{seat}" * 32}),
            (room.host, "answer_claim", {"person": anyone, "approve": seat > 0}),
            (room.host, rng.choice(["start", "start", "resume", "resume", "pause"]), {}),
            (room.host, "configure", {"settings": settings}),
            (room.host, "set_time_limit", {"turn_seconds": rng.choice([2, 30, None])}),
            (room.host, "lock", {"locked": seat == 0}),
            (
                room.host,
                *rng.choice([("start", {})] * 6 + [("end", {}), ("remove", {"person": "e"})]),
            ),
        ]
    )


def random_step(table):
    rng, turn = table.rng, table.view.turn
    roll = rng.random()
    if roll < 0.4 and table.mover in table.here:
        move = erratic(situation(table.room.match), rng)
        table.send(table.mover, turn.ask, turn=turn.turn, **msgspec.to_builtins(move))
    elif roll < 0.55 and table.room.deadline:
        table.fire_next()
    elif roll < 0.65:
        rng.choice([table.arrive, table.arrive, table.depart])(rng.choice(PEOPLE))
    else:
        who, kind, fields = random_command(table)
        table.arrive(who)
        table.send(who, kind, **fields)


@pytest.mark.parametrize("index", range(len(RULE_SETS)))
def test_views_follow_from_events_and_hold_no_secret(index):
    pace = ["manual", "normal", "fast", "instant"][index % 4]
    table = CheckedTable(
        "a",
        "b",
        seed=index,
        rules=RULE_SETS[index],
        seats=2 + index % 9,
        pace=pace,
        crowd=index % 3 == 0,
    )
    table.start()
    for _ in range(200):
        with suppress(Refusal):
            random_step(table)
    turns = [event.turn for event in table.events if type(event).__name__ == "TurnStarted"]
    assert turns == list(range(1, table.room.turn + 1))
    assert len(table.room.people) <= len(table.room.seats) + 1 + len(
        table.room.claims + table.room.waiting
    )
    assert all(0 <= row.wins <= row.matches > 0 for row in table.room.standings)
