from msgspec import to_builtins

from oichokabu.records.format import make_record
from oichokabu.records.verify import replay
from tests.client.node import evaluate
from tests.support.table import Table

HOLDERS = """async ([start, ...events]) =>
    (await import("../../client/replay/holders.js")).holdersOf(start, events)"""


def test_a_replay_finds_the_same_holders_as_the_room_kept():
    table = Table("a", "b", "c", seats=4, laps=2).start()
    table.arrive("d")
    for number, who, kind, fields in [
        (1, "d", "take_over", {"name": "d"}),
        (2, "a", "remove", {"person": "b"}),
        (3, "c", "leave", {}),
        (3, "c", "take_over", {"name": "c", "seat": 2}),
        (4, "d", "leave", {}),
        (5, "d", "take_over", {"name": "d", "seat": 1}),
        (7, "d", "rename", {"name": "Dev"}),
        (8, "c", "leave", {}),
    ]:
        table.play(until=lambda table, number=number: table.view.round.round == number)
        table.send(who, kind, **fields)
    record = make_record(1, table.play().events, table.now)
    events = replay(evaluate("(events) => events", record.events)).events
    found, kept = evaluate(HOLDERS, events), to_builtins(table.view.holders)
    assert len(kept) == 8
    assert [each | {"person": 0} for each in found] == [each | {"person": 0} for each in kept]
