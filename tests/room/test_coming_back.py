"""Claims that nobody is there to answer, and their undoing. "a2" is "a" in a fresh browser."""

import pytest
from msgspec.structs import replace

from oichokabu.room.gate import admits
from oichokabu.room.hosting import MAX_INVITATIONS
from oichokabu.wire.events import Claim
from tests.support.table import Table, turn_of


def after_an_evening(*names, **settings):
    table = Table(*names, **settings).start().play()
    table.depart(*names)
    table.wait(600)
    return table


def claim(table, who, seat):
    table.arrive(who)
    table.send(who, "claim", seat=seat)


def totals(table):
    return {row.person: (row.name, row.matches, row.points) for row in table.view.standings}


def test_the_oldest_claim_is_granted_after_twenty_seconds_and_its_sender_answers_the_rest():
    table = after_an_evening("a", "b", "c")
    before = totals(table)
    claim(table, "b2", 1)
    table.wait(5)
    claim(table, "c2", 2)
    assert table.view.claim_seconds_left == 15
    table.wait(14.9)
    assert table.view.seats[1].person == "b"

    table.wait(0.1)
    assert (table.seat("b2").name, totals(table)["b2"]) == ("b", before["b"])
    table.wait(60)
    assert ([c.person for c in table.view.claims], table.view.claim_seconds_left) == (["c2"], None)
    table.send("b2", "answer_claim", person="c2", approve=True)
    assert totals(table)["c2"] == before["c"]
    assert table.view.host == "a"
    table.wait(120)
    assert table.view.host == "b2"


def test_a_later_claim_waits_its_own_twenty_seconds_when_the_oldest_is_withdrawn():
    table = after_an_evening("a", "b")
    claim(table, "x", 0)
    table.wait(15)
    claim(table, "b2", 1)
    table.depart("x")
    assert table.view.claim_seconds_left == 20


def test_the_wait_starts_again_after_someone_seated_was_there_and_after_an_outage():
    table = after_an_evening("a", "b")
    claim(table, "b2", 1)
    table.wait(19)
    table.arrive("a")
    assert table.view.claim_seconds_left is None
    table.depart("a")
    table.outage_ended = table.now + 20_000
    table.wait(39)
    assert table.view.seats[1].person == "b"
    table.wait(3)
    table.wait(20)
    assert table.view.seats[1].person == "b2"


def test_a_bot_cannot_answer_so_it_holds_no_claim_up():
    table = Table("a", seats=2)
    table.arrive("bot")
    table.send("bot", "sit", name="Bot", bot=True)
    table.start().play().depart("a")
    claim(table, "a2", 0)
    table.wait(20)
    assert table.view.host == table.view.seats[0].person == "a2"


@pytest.mark.parametrize("room", ["locked", "without a finished match"])
def test_nothing_is_granted_by_itself_in_a_room_that_is(room):
    table = Table("a", "b").start()
    if room == "locked":
        table.play().send("a", "lock", locked=True)
    table.depart("a", "b")
    claim(table, "b2", 1)
    table.wait(3600)
    assert (table.view.seats[1].person, len(table.view.claims)) == ("b", 1)


def test_a_room_holds_ten_claims_and_one_who_only_asks_can_be_removed():
    table = Table("a", "b")
    table.depart("b")
    for number in range(10):
        claim(table, f"x{number}", 1)
    table.arrive("late")
    assert table.refused("late", "claim", seat=1) == "table_full"
    assert table.view.claims[0].person == "x0"
    table.send("a", "remove", person="x0")
    assert table.refused("x0", "claim", seat=1) == "removed"
    table.send("late", "claim", seat=1)


def test_anyone_seated_answers_only_while_the_host_is_away():
    table = Table("a", "b", "c")
    table.depart("c")
    claim(table, "c2", 2)
    assert table.refused("b", "answer_claim", person="c2", approve=True) == "not_host"
    table.depart("a")
    assert table.refused("c2", "answer_claim", person="c2", approve=True) == "not_host"
    table.send("b", "answer_claim", person="c2", approve=True)
    assert table.seat("c2").name == "c"


def test_a_covered_seat_can_be_asked_for_though_its_first_browser_is_open():
    table = Table("a", "b", seats=2, laps=5, turn_seconds=5).start()
    table.arrive("b2")
    assert table.refused("b2", "claim", seat=1) == "seat_not_away"
    table.play(until=lambda table: table.seat("b").covered, idle="b")
    table.send("b2", "claim", seat=1)
    table.send("b", "take_back")
    assert table.view.claims == ()

    table.play(until=lambda table: table.seat("b").covered, idle="b")
    table.send("b2", "claim", seat=1)
    table.send("a", "answer_claim", person="b2", approve=True)
    assert (table.seat("b2").covered, table.room.seat_of("b")) == (None, None)


def taken_by_a_stranger():
    table = after_an_evening("a", "b")
    before = totals(table)["a"]
    claim(table, "x", 0)
    table.wait(20)
    assert table.view.host == "x"
    return table, before


MEANWHILE = {
    "nothing": [],
    "a rename and a lock": [("rename", {"name": "Mine"}), ("lock", {"locked": True})],
    "leaving": [("leave", {})],
    "leaving, and a match": [("leave", {}), ("start", {})],
    "a match": [("start", {})],
    "a new invitation": [("new_invitation", {})],
}


@pytest.mark.parametrize("meanwhile", MEANWHILE)
def test_whoever_lost_a_seat_gets_it_back_at_once_with_totals_and_role_after(meanwhile):
    table, before = taken_by_a_stranger()
    assert table.refused("x", "remove", person="a") == "illegal_move"
    for kind, fields in MEANWHILE[meanwhile]:
        table.send("x", kind, **fields)

    claim(table, "a", 0)

    assert (table.view.seats[0].person, table.view.seats[0].name, table.view.host) == ("a",) * 3
    assert (totals(table)["a"], "x" in totals(table)) == (before, False)
    assert table.room.lost_seats == ()
    if table.room.match:
        table.arrive("b")
        table.play(until=turn_of("a")).play()


def test_someone_else_who_has_that_seat_by_then_keeps_their_own_totals():
    table, before = taken_by_a_stranger()
    table.send("x", "leave")
    table.arrive("y")
    table.send("y", "sit", name="y")
    table.send("x", "start")
    table.play()
    theirs = totals(table)["y"]

    claim(table, "a", 0)

    assert (totals(table)["a"], totals(table)["y"], table.room.seat_of("y")) == (
        before,
        theirs,
        None,
    )


def test_a_stranger_cannot_keep_a_way_back_by_losing_the_seat_to_themselves():
    table, before = taken_by_a_stranger()
    table.depart("x")
    claim(table, "x2", 0)
    table.wait(20)

    claim(table, "a", 0)

    table.arrive("x")
    assert table.refused("x", "claim", seat=0) == "seat_not_away"
    assert totals(table)["a"] == before


def test_a_lost_seat_is_followed_when_the_table_shrinks_and_gives_no_right_to_another():
    table = after_an_evening("a", "b", "c", "d")
    claim(table, "x", 3)
    table.wait(20)
    table.arrive("a", "d")
    for person in "bc":
        table.send(table.view.host, "unseat", person=person)
    table.send(table.view.host, "configure", settings={"seats": 2})
    assert table.refused("d", "claim", seat=0) == "seat_not_away"
    table.send("d", "claim", seat=1)
    assert table.view.seats[1].person == "d"


def test_a_stranger_cannot_keep_a_way_back_to_the_totals_through_another_seat():
    table = after_an_evening("a", "b")
    before = totals(table)["b"]
    claim(table, "x", 1)
    table.wait(20)
    table.send("x", "leave")
    table.send("y", "sit", name="y")
    table.send("x", "sit", name="x")
    table.depart("x", "y")
    claim(table, "x2", 2)
    table.wait(20)

    claim(table, "b", 1)

    assert (totals(table)["b"], table.room.lost_seat_of("x")) == (before, None)


def test_a_stranger_cannot_keep_a_way_back_to_the_role_through_another_seat():
    table, _ = taken_by_a_stranger()
    table.arrive("y")
    table.send("y", "sit", name="y")
    table.send("x", "pass_host", person="y")
    table.depart("x", "y")
    claim(table, "y2", 2)
    table.wait(20)

    claim(table, "a", 0)
    claim(table, "y", 2)

    assert (table.view.seats[2].person, table.view.host) == ("y", "a")


def test_a_stranger_cannot_push_the_owners_link_out_with_new_invitations():
    table = Table("a", "b").start().play()
    table.send("a", "new_invitation")
    owners_link = table.room.invitation
    table.depart("a", "b")
    claim(table, "x", 0)
    table.wait(20)
    for _ in range(MAX_INVITATIONS + 1):
        table.send("x", "new_invitation")
    assert admits(table.room, "a", owners_link)
    assert len(table.room.invitations) == MAX_INVITATIONS


def test_a_new_invitation_ends_the_claims_and_the_waiting_of_those_it_shuts_out():
    """They can go on opening sockets, which count as being here until each is turned away."""
    table = Table("a", "b", seats=2).start().play()
    table.depart("b")
    claim(table, "x", 1)
    table.arrive("y")
    table.send("y", "wait", name="y")
    table.send("a", "new_invitation")
    assert (table.view.claims, table.view.waiting) == ((), ())


def with_a_claim_of_format_1():
    """That format did not note whether the one who asked is still here."""
    table = after_an_evening("a", "b")
    table.room = replace(table.room, claims=(Claim("b2", 1),))
    table.arrive("a")
    table.depart("a")
    return table


def test_a_claim_of_format_1_is_not_granted_by_itself_and_holds_no_other_up():
    table = with_a_claim_of_format_1()
    table.wait(60)
    claim(table, "a2", 0)
    table.wait(20)
    assert [seat.person for seat in table.view.seats[:2]] == ["a2", "b"]


def test_a_claim_of_format_1_can_be_made_again():
    table = with_a_claim_of_format_1()
    claim(table, "b2", 1)
    table.wait(20)
    assert table.view.seats[1].person == "b2"
