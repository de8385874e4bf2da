from tests.support.table import Table, result_up


def names(table):
    return [seat and seat.name for seat in table.view.seats]


def test_people_take_the_lowest_empty_seat_and_cpus_fill_the_rest():
    table = Table("a", "b", "c", cpu_levels=(None, "easy"), cpu_level="strong")
    table.send("b", "leave")
    assert names(table) == ["a", None, "c", None]
    table.start()
    assert names(table) == ["a", "CPU 1", "c", "CPU 2"]
    assert [seat.level for seat in table.view.seats] == [None, "easy", None, "strong"]


def test_a_full_table_and_a_second_seat_are_refused():
    table = Table("a", "b", seats=2)
    assert table.refused("c", "sit", name="c") == "table_full"
    assert table.refused("b", "sit", name="b") == "illegal_move"
    assert table.refused("c", "leave") == "not_seated"


def test_twins_can_be_told_apart():
    table = Table("Aiko", "CPU 1", seats=6)
    for person, name in enumerate(["Aiko", "ａｉｋｏ"]):
        table.send(str(person), "sit", name=name)
    assert names(table.start()) == ["Aiko", "CPU 1", "Aiko (2)", "ａｉｋｏ (3)", "CPU 2", "CPU 3"]


def test_a_cpu_plays_on_with_the_score_of_someone_who_leaves():
    table = Table("a", "b").start().play(until=result_up)
    score = table.seat("b").score
    table.send("b", "leave")
    assert (table.view.seats[1].kind, table.view.seats[1].score) == ("cpu", score)
    assert len(table.play().view.results) == 4


def test_a_late_friend_takes_over_a_cpu_at_the_next_round():
    table = Table("a", seats=2, laps=2).start()
    table.arrive("late")
    assert table.refused("late", "sit", name="late") == "wrong_phase"
    assert table.refused("late", "take_over", name="late", seat=0) == "table_full"
    table.send("late", "take_over", name="late")
    assert table.refused("later", "take_over", name="later") == "table_full"
    assert table.play(until=result_up).view.seats[1].kind == "cpu"
    table.fire_next()
    assert (table.view.round.round, table.room.seat_of("late")) == (2, 1)


def test_the_reservation_of_someone_who_has_gone_lapses():
    table = Table("a", seats=2).start()
    table.send("late", "take_over", name="late")
    table.depart("late")
    assert table.play().view.seats[1].kind == "cpu"
    assert list(table.room.people) == ["a"]


def test_a_rematch_keeps_the_group_and_adds_to_the_standings():
    table = Table("a", "b", seats=3).start().play()
    first = table.view.ending
    table.send("c", "sit", name="c")
    assert table.start().view.results == ()
    assert [(seat.name, seat.score) for seat in table.view.seats] == [(n, 30) for n in "abc"]
    second = table.play().view.ending
    rows = {row.name: row for row in table.view.standings}
    assert {name: row.matches for name, row in rows.items()} == {"a": 2, "b": 2, "c": 1, "CPU 1": 1}
    assert rows["a"].points == first.scores[0] + second.scores[0] - 60
    assert rows["a"].wins == (0 in first.winners) + (0 in second.winners)


def test_the_host_can_give_an_away_seat_to_its_owner_in_another_browser():
    table = Table("a", "b").start()
    table.arrive("b2")
    assert table.refused("b2", "claim", seat=1) == "seat_not_away"
    assert table.refused("b2", "claim", seat=-1) == "seat_not_away"
    table.depart("b")
    table.send("b2", "claim", seat=1)
    assert table.refused("b2", "answer_claim", person="b2", approve=True) == "not_host"
    table.send("a", "answer_claim", person="b2", approve=True)
    table.arrive("b")
    assert (table.seat("b2").name, table.seat("b2").away, table.view.claims) == ("b", False, ())
    assert table.room.seat_of("b") is None


def test_a_claim_falls_when_declined_or_when_the_seat_is_attended_again():
    table = Table("a", "b")
    table.depart("b")
    table.send("x", "claim", seat=1)
    table.send("y", "claim", seat=1)
    table.send("a", "answer_claim", person="x", approve=False)
    assert [claim.person for claim in table.view.claims] == ["y"]
    table.arrive("b")
    assert table.view.claims == ()


def test_a_player_can_hand_the_host_their_own_seat_and_role_back():
    table = Table("a", "b")
    table.depart("a")
    table.send("a2", "claim", seat=0)
    table.send("b", "answer_claim", person="a2", approve=True)
    assert (table.room.host, table.room.seat_of("a2")) == ("a2", 0)


def test_a_claimed_seat_starts_without_the_old_browsers_randomness():
    table = Table("a", "b")
    for person in "ab":
        table.send(person, "entropy", commitment=table.room.commitment, value=person * 32)
    table.depart("b")
    table.send("b2", "claim", seat=1)
    table.send("a", "answer_claim", person="b2", approve=True)
    assert [added.value for added in table.room.entropy] == ["a" * 32]


def test_randomness_counts_from_the_next_deal_and_leaves_with_its_seat():
    table = Table("a", "b")
    added = {"commitment": table.room.commitment, "value": "1" * 32}
    assert table.refused("x", "entropy", **added) == "not_seated"
    assert table.refused("a", "entropy", commitment="0" * 64, value="1" * 32) == "wrong_phase"
    table.send("a", "entropy", **added)
    assert table.refused("a", "entropy", **added) == "illegal_move"
    table.start().send("b", "entropy", **added)
    table.play(until=lambda table: table.view.round.round == 2).send("b", "leave")
    seats = [[c.seat for c in result.seal.entropy] for result in table.play().view.results]
    assert seats == [[0], [0, 1], [0], [0]]
    assert table.room.commitment != added["commitment"]


def test_a_name_that_was_dealt_a_round_goes_to_nobody_else_in_that_match():
    table = Table("a", "b", "c", seats=4, laps=2).start()
    table.arrive("d", "e")
    table.send("d", "take_over", name="d")
    table.play(until=lambda table: table.view.round.round == 2)
    for name in "bc":
        table.send(name, "leave")
    table.send("e", "take_over", name="b")
    table.send("c", "take_over", name="c")
    table.play(until=lambda table: table.view.round.round == 3)
    assert names(table) == ["a", "b (2)", "c", "d"]
    table.send("d", "leave")
    assert names(table)[3] == "CPU 2"
