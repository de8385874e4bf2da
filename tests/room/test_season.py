"""Totals over a group's matches, and the host's ways to put them right."""

import pytest

from tests.support.table import Table, result_up


def totals(table):
    return {row.person: row for row in table.view.standings if row.person}


def with_a_second_row():
    """The person "b" came back in a fresh browser, as "b2", and took a new seat."""
    table = Table("a", "b").start().play()
    table.depart("b")
    table.send("a", "unseat", person="b")
    table.arrive("b2")
    table.send("b2", "sit", name="Ben")
    return table


def test_a_match_counts_for_nothing_for_someone_who_was_away_all_through_it():
    table = Table("a", "b", "c").start().play()
    before = totals(table)
    table.depart("b", "c")
    table.start().play(until=result_up)
    table.arrive("c")
    table.depart("c")
    table.play()
    assert totals(table)["b"] == before["b"]
    assert [totals(table)[person].matches for person in "ac"] == [2, 2]


def test_only_someone_who_is_away_is_unseated_and_they_keep_their_totals():
    table = Table("a", "b").start()
    assert table.refused("a", "unseat", person="b") == "wrong_phase"
    before = totals(table.play())
    for person in ("a", "b", "nobody"):
        assert table.refused("a", "unseat", person=person) == "seat_not_away"
    table.depart("b")
    table.send("a", "unseat", person="b")
    assert (table.view.seats[1], totals(table)) == (None, before)
    table.arrive("b")
    table.send("b", "sit", name="b")


@pytest.mark.parametrize("has_played", [False, True])
def test_two_rows_are_merged_under_the_seated_name(has_played):
    table = with_a_second_row()
    if has_played:
        table.start().play()
    parts = [row for person, row in totals(table).items() if person != "a"]

    table.send("a", "merge_standings", person="b", into="b2")

    merged = totals(table)["b2"]
    assert (merged.name, merged.matches, set(totals(table))) == ("Ben", len(parts), {"a", "b2"})
    assert (merged.wins, merged.points) == (
        sum(r.wins for r in parts),
        sum(r.points for r in parts),
    )
    assert table.events[-1].names == ("b", "Ben")


@pytest.mark.parametrize(
    ("person", "into"), [("a", "b"), ("b", "b"), ("b", "nobody"), ("nobody", "a"), ("b2", "b")]
)
def test_any_other_merge_is_refused(person, into):
    table = with_a_second_row()
    assert table.refused("a", "merge_standings", person=person, into=into) == "illegal_move"


def test_only_the_latest_match_is_discarded_and_only_once():
    table = Table("a", "b").start().play()
    after_the_first = set(table.view.standings)
    table.arrive("c")
    table.send("c", "sit", name="c")
    table.start().play()
    assert table.view.counted_match == 2
    assert table.refused("a", "discard_match", match=1) == "illegal_move"

    table.send("a", "discard_match", match=2)

    assert (set(table.view.standings), table.view.counted_match) == (after_the_first, None)
    for match in (1, 2):
        assert table.refused("a", "discard_match", match=match) == "illegal_move"


def test_a_discard_follows_rows_that_were_merged_or_renamed_since():
    table = with_a_second_row()
    table.send("a", "merge_standings", person="b", into="b2")
    table.send("a", "rename", name="Aiko")
    table.send("a", "discard_match", match=1)
    assert table.view.standings == ()


def test_a_new_season_empties_the_standings_and_the_room_stays_a_groups():
    table = Table("a", "b").start().play()
    table.send("a", "reset_standings")
    assert (table.view.standings, table.room.belongs_to_a_group) == ((), True)
    assert table.refused("a", "discard_match", match=1) == "illegal_move"
    assert totals(table.start().play())["a"].matches == 1
