"""A room that runs itself, as at a big screen."""

import pytest

from tests.support.table import Table


def seat(table, *names, **fields):
    table.arrive(*names)
    for name in names:
        table.send(name, "sit", name=name, **fields)


@pytest.mark.parametrize(("open_table", "hosts"), [(True, ["a", "b"]), (False, ["TV", "TV"])])
def test_the_role_goes_to_whoever_sits_while_the_host_has_no_seat(open_table, hosts):
    table = Table(host="TV", open_table=open_table)
    seat(table, "bot", bot=True)
    assert table.view.host == "TV"
    seat(table, "a")
    first = table.view.host
    table.send("a", "leave")
    table.depart("a")
    seat(table, "b", "c")
    assert [first, table.view.host] == hosts


def test_opening_a_table_passes_the_role_and_seats_the_queue():
    table = Table("a", "b", host="TV", seats=2)
    table.send("c", "wait", name="c")
    table.send("TV", "configure", settings={"open_table": True})
    assert (table.view.host, [each.name for each in table.view.seats]) == ("a", ["a", "b", "c"])


def test_it_grows_one_seat_at_a_time_up_to_ten():
    table = Table(host="TV", open_table=True, laps=5)
    sizes = []
    for name in "abcdefghij":
        seat(table, name)
        sizes.append(len(table.view.seats))
    assert sizes == [4, 4, 4, 4, 5, 6, 7, 8, 9, 10]
    assert table.view.settings.laps == 3
    assert table.refused("k", "sit", name="k") == "table_full"


def test_it_grows_for_a_latecomer_once_the_match_is_over():
    table = Table("a", "b", seats=2, open_table=True).start()
    table.arrive("c")
    table.send("c", "wait", name="c")
    assert len(table.view.seats) == 2
    table.play()
    assert [each.name for each in table.view.seats] == ["a", "b", "c"]
