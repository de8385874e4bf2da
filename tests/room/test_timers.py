import pytest

from oichokabu.room.turns import hint_inputs
from oichokabu.wire.errors import Refusal
from tests.support.table import Table, result_up, turn_of


def movers(table, seat):
    events = [getattr(event, "dealt", event) for event in table.events]
    made = [e.by for e in events if getattr(e, "by", None) and e.seat == seat]
    return [by for by in made if by != "rule"]


def test_the_clock_starts_after_the_cards_have_been_shown():
    table = Table("a", "b", seats=2, pace="normal", turn_seconds=10).start()
    assert table.view.turn.seconds_left == 11.4
    seat = table.view.turn.seat
    table.wait(11.399)
    assert movers(table, seat) == []
    table.wait(0.001)
    assert movers(table, seat) == ["timeout"]


def test_a_lone_human_is_never_timed():
    table = Table("a", turn_seconds=2).start().play(until=turn_of("a"))
    assert (table.view.turn.seconds_left, list(table.room.timers)) == (None, ["unattended"])


def test_two_timeouts_running_bring_cover_until_the_seat_is_taken_back():
    table = Table("a", "b", laps=5).start()
    table.play(until=lambda table: len(movers(table, 1)) == 3, idle={"b"})
    assert movers(table, 1) == ["timeout", "timeout", "cover"]
    assert table.seat("b").covered == "slow"
    table.send("b", "take_back")
    assert table.play(until=turn_of("b")).view.turn.seconds_left >= 60
    assert table.refused("b", "take_back") == "wrong_phase"


def test_a_move_between_two_timeouts_starts_the_count_again():
    table = Table("a", "b", laps=5).start()
    for count, idle in enumerate([{"b"}, (), {"b"}], 1):
        table.play(until=lambda table, count=count: len(movers(table, 1)) == count, idle=idle)
    assert table.seat("b").covered is None


def test_someone_away_for_20_seconds_is_covered_until_they_return():
    table = Table("a", "b", laps=5).start().play(until=turn_of("b"))
    table.depart("b")
    table.wait(19.9)
    assert (table.seat("b").away, table.seat("b").covered, movers(table, 1)) == (True, None, [])
    table.wait(0.5)
    assert (table.seat("b").covered, movers(table, 1)) == ("away", ["cover"])
    table.arrive("b")
    assert (table.seat("b").away, table.seat("b").covered) == (False, None)


def test_a_table_waits_while_its_humans_are_all_away_or_covered():
    table = Table("a", "b", laps=5).start()
    table.play(until=lambda table: table.seat("b").covered, idle={"b"})
    table.depart("a")
    before = table.view.round
    table.wait(86_400)
    assert (table.view.paused, table.view.round) == ("away", before)
    table.arrive("a")
    assert len(table.play(idle={"b"}).view.results) == 20


@pytest.mark.parametrize("pace", ["manual", "normal", "instant"])
def test_cpus_alone_play_to_the_end(pace):
    table = Table(host="a", pace=pace).start()
    table.depart("a")
    table.wait(600)
    assert len(table.view.results) == 4
    assert table.view.phase == "ended"


def test_a_manual_result_stays_until_everyone_present_has_read_it():
    table = Table("a", "b", "c", pace="manual").start().play(until=result_up)
    table.send("a", "next")
    table.wait(3600)
    assert table.refused("a", "next") == table.refused("b", "next", round=2) == "wrong_phase"
    table.send("b", "next")
    assert table.view.round.round == 1
    table.depart("c")
    assert table.view.round.round == 2
    assert table.refused("a", "next") == "wrong_phase"


def test_a_late_next_does_not_skip_a_result_of_the_rematch():
    table = Table("a", pace="manual").start()
    table.send("a", "end")
    table.start().play(until=result_up)
    assert table.refused("a", "next", match=1, round=1) == "wrong_phase"
    table.send("a", "next", match=2, round=1)
    assert table.view.round.round == 2


def test_the_host_s_role_waits_three_minutes_and_then_passes():
    table = Table("a", "b")
    table.depart("a")
    table.wait(179)
    assert table.room.host == "a"
    table.wait(1)
    assert (table.room.host, table.room.seat_of("a")) == ("b", 0)
    assert table.start().view.phase == "playing"


def test_someone_who_sits_down_in_a_long_deserted_room_becomes_host():
    table = Table("a")
    table.depart("a")
    table.wait(3600)
    table.send("b", "sit", name="b")
    table.wait(0)
    assert table.room.host == "b"


@pytest.mark.parametrize("joins_by", ["sit", "take_over"])
def test_the_host_s_role_passes_over_a_bot(joins_by):
    table = Table("a") if joins_by == "sit" else Table("a").start()
    table.arrive("bot")
    table.send("bot", joins_by, name="bot", bot=True)
    table.depart("a", "bot")
    table.arrive("bot")
    table.wait(3600)
    assert table.room.host == "a"
    table.arrive("b")
    table.send("b", "take_over" if table.room.match else "sit", name="b")
    table.wait(0)
    assert table.room.host == "b"


def test_a_turn_that_ran_out_in_an_outage_gets_its_time_again():
    table = Table("a", "b").start().play(until=turn_of("b"))
    table.now = table.outage_ended = table.now + 300_000
    table.wait(0)
    assert (table.mover, table.view.turn.seconds_left) == ("b", 60)
    table.wait(60)
    assert movers(table, 1) == ["timeout"]


def test_an_absence_that_ran_out_in_an_outage_counts_from_its_end():
    table = Table("a", "b", turn_seconds=None).start().play(until=turn_of("b"))
    table.depart("a")
    table.now = table.outage_ended = table.now + 300_000
    table.wait(19)
    assert (table.seat("a").covered, table.room.host) == (None, "a")
    table.wait(161)
    assert (table.seat("a").covered, table.room.host) == ("away", "b")


def test_hints_are_for_a_lone_human_or_where_the_host_allows_them():
    for table in (Table("a"), Table("a", "b", hints=True)):
        table.start().play(until=turn_of("a"))
        assert hint_inputs(table.room, "a", table.room.turn)[0].seat == 0
    table = Table("a", "b").start().play(until=turn_of("a"))
    with pytest.raises(Refusal, match="hints"):
        hint_inputs(table.room, "a", table.room.turn)
    table.send("a", "allow_hints", person="b", allowed=True)
    assert table.refused("a", "hint", turn=table.room.turn) == "hints_off"
    table.play(until=turn_of("b"))
    assert hint_inputs(table.room, "b", table.room.turn)[1] == (None, None, "normal", "normal")
