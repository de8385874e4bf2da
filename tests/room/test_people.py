"""Seats, names and points stay with the right person."""

import pytest
from msgspec.structs import replace

from oichokabu.game.deal import match_commitment
from tests.support.table import Table, result_up


def points(table):
    return {row.name: row.points for row in table.view.standings}


def test_a_new_name_keeps_the_seat_and_the_standings():
    table = Table("a", "b").start().play()
    before = points(table)["b"]
    assert table.refused("b", "rename", name="x" * 22) == "name_too_long"
    assert table.refused("watcher", "rename", name="x") == "not_seated"
    for typed, shown in (("B", "B"), ("A", "A (2)")):
        table.send("b", "rename", name=typed)
        assert (table.seat("b").name, points(table)[shown]) == (shown, before)


@pytest.mark.parametrize(
    "twin", ["Tom\u3164", "Tom\u2800", "To\ufe0fm", "T\u034fom", "Tоm", "Тom", "Torn", "ｔｏｍ"]
)
def test_a_name_that_looks_like_another_gets_a_number(twin):
    table = Table("Tom")
    table.send("twin", "sit", name=twin)
    assert table.seat("twin").name.endswith(" (2)")


def test_names_that_differ_by_a_mark_are_left_alone():
    names = ["はな", "ばな", "Jose", "José", "Ann", "Anna"]
    assert [seat.name for seat in Table(*names, seats=6).view.seats] == names


def test_leaving_erases_no_loss():
    table = Table("a", "b", seats=2, laps=2).start().play(until=result_up)
    table.fire_next()
    table.send("b", "leave")
    deltas = [result.deltas[1] for result in table.play().view.results]
    assert any(deltas[:2]) and any(deltas[2:])
    assert (points(table)["b"], points(table)["CPU 1"]) == (sum(deltas[:2]), sum(deltas[2:]))


def test_fewer_seats_move_people_up_with_their_randomness_and_claims():
    table = Table(*"abcd")
    table.send("d", "entropy", commitment=table.room.commitment, value="0" * 32)
    table.depart("d")
    table.send("asker", "claim", seat=3)
    assert table.refused("a", "configure", settings={"seats": 3}) == "seat_in_use"
    for who in "bc":
        table.send(who, "leave")
    table.send("a", "configure", settings={"seats": 2})
    assert [(seat.name, seat.away) for seat in table.view.seats] == [("a", False), ("d", True)]
    assert table.room.entropy[0].seat == table.view.claims[0].seat == 1


def test_a_claim_goes_with_its_asker():
    table = Table("a", "b")
    table.depart("b")
    table.arrive("asker")
    table.send("asker", "claim", seat=1)
    table.depart("asker")
    assert not table.view.claims


@pytest.mark.parametrize("pace", ["manual", "normal"])
def test_someone_back_in_another_browser_can_play_on_in_a_cpus_seat(pace):
    table = Table("a", pace=pace).start()
    table.depart("a")
    table.wait(600)
    table.arrive("again")
    table.send("again", "take_over", name="a")
    table.play(until=lambda table: table.room.seat_of("again") is not None)
    assert table.view.host == "again"


def test_a_commitment_holds_whatever_the_length_of_its_chain():
    table = Table("a")
    commitment = match_commitment(table.room.root_secret, 7)
    table.room = replace(table.room, chain_length=7, commitment=commitment)
    assert table.start().view.round.seal.commitment == commitment


@pytest.mark.parametrize("typed", ["ru\tde", "ru\rde", "ru\x85de"])
def test_the_filter_reads_a_text_as_it_will_be_shown(typed):
    table = Table("a")
    table.send("a", "set_filter", filtered=True)
    assert table.refused("a", "chat", text=typed) == "filtered"
    assert table.refused("a", "rename", name=typed) == "filtered"
    assert table.refused("b", "sit", name=typed) == "filtered"
