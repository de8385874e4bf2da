"""Someone alone with CPUs, who thinks for 3 s and never skips, on the room's own clock."""

from itertools import pairwise
from random import Random

import msgspec
import pytest

from oichokabu.cpu.basic import normal
from oichokabu.game.gate import situation
from oichokabu.room.pace import showing
from tests.support.table import Table


def moments_of_a_match(pace, seed):
    """When the player decided something, in seconds from the start, and last the end."""
    table, rng = Table("a", laps=2, pace=pace, seed=seed), Random(seed)
    events, moments = table.send("a", "start"), [table.now]
    while table.room.match:
        at_result = table.room.match.round.is_over and pace == "manual"
        if not (at_result or table.mover):
            events = table.fire_next()
            continue
        table.now += showing(table.room, events) + 3000
        moments.append(table.now)
        if at_result:
            events = table.send("a", "next")
        else:
            move = msgspec.to_builtins(normal(situation(table.room.match), rng))
            events = table.send("a", table.view.turn.ask, turn=table.room.turn, **move)
    return [(moment - moments[0]) / 1000 for moment in (*moments, table.now)]


@pytest.mark.parametrize("pace", ["manual", "normal"])
def test_the_default_match_takes_two_minutes_at_most(pace):
    assert max(moments_of_a_match(pace, seed)[-1] for seed in range(100)) <= 120


def test_a_decision_is_never_far_off():
    waits = [
        b - a - 3 for seed in range(50) for a, b in pairwise(moments_of_a_match("manual", seed))
    ]
    assert max(waits) < 15
