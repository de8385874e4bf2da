import pytest

from tests.support.table import Table, result_up, turn_of


def paused():
    table = Table("a", "b").start()
    table.send("a", "pause")
    return table


WAITS = {
    "the first lobby": (lambda: Table("a", "b"), 180, "start", {}),
    "a pause": (paused, 45, "resume", {}),
    "after a match": (lambda: Table("a", "b").start().play(), 45, "start", {}),
    "an untimed turn": (
        lambda: Table("a", "b", turn_seconds=None).start().play(until=turn_of("a")),
        180,
        "set_time_limit",
        {"turn_seconds": 10},
    ),
}


@pytest.mark.parametrize("wait", WAITS)
def test_anyone_seated_may_go_on_once_the_host_has_kept_the_table_waiting(wait):
    make, seconds, command, fields = WAITS[wait]
    table = make()
    table.wait(seconds - 1)
    table.send("a", "entropy", commitment=table.room.commitment, value="0" * 32)
    assert table.refused("b", command, **fields) == "not_host"
    table.wait(1)
    assert table.view.unattended
    assert table.refused("watcher", command, **fields) == "not_host"
    assert table.refused("b", "lock", locked=True) == "not_host"
    table.send("b", command, **fields)
    assert (table.view.unattended, table.view.host) == (False, "a")


def test_a_result_stops_waiting_for_the_host():
    table = Table("a", "b", pace="manual").start().play(until=result_up)
    table.send("b", "next")
    table.wait(179)
    assert table.view.round.round == 1
    table.wait(1)
    assert (table.view.round.round, table.view.unattended) == (2, False)


def test_a_lone_host_finds_the_result_as_they_left_it():
    table = Table("a", pace="manual").start().play(until=result_up)
    table.wait(3600)
    assert table.view.round.round == 1


@pytest.mark.parametrize(
    ("command", "fields"), [("chat", {"text": "back"}), ("pass_host", {"person": "b"})]
)
def test_a_command_from_the_host_starts_the_count_again(command, fields):
    table = paused()
    table.wait(45)
    table.send("a", command, **fields)
    table.wait(44)
    assert not table.view.unattended
    table.wait(1)
    assert table.view.unattended


def test_the_role_passes_only_to_another_seated_person():
    table = Table("a", "b")
    table.send("bot", "sit", name="Bot", bot=True)
    for person in ("a", "bot", "watcher"):
        assert table.refused("a", "pass_host", person=person) == "illegal_move"
    assert table.refused("b", "pass_host", person="b") == "not_host"


@pytest.mark.parametrize("turn_seconds", [60, None])
def test_after_a_guests_resume_a_cpu_plays_for_the_host_until_they_take_the_seat_back(turn_seconds):
    table = Table("a", "b", turn_seconds=turn_seconds).start()
    table.send("a", "pause")
    table.wait(45)
    table.send("b", "resume")
    resumed = table.now
    assert table.seat("a").covered == "slow"
    table.play(until=result_up, idle=["a"])
    assert table.now - resumed < 10_000
    table.send("a", "take_back")
    assert (table.seat("a").covered, table.view.host) == (None, "a")


def test_a_host_who_resumes_late_keeps_their_seat():
    table = paused()
    table.wait(45)
    table.send("a", "resume")
    assert table.seat("a").covered is None
