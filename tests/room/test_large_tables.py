import pytest

from oichokabu.game.events import BetPlaced
from oichokabu.game.rules import Rules
from oichokabu.room.gate import ONLOOKERS, seen_events
from tests.support.table import Table, turn_of


def bettors(table):
    """In the order of betting."""
    seats, dealer = table.view.seats, table.view.round.dealer
    return [seats[(dealer + step) % len(seats)].person for step in range(1, len(seats))]


def hold(table, who, stakes=(1, 0, 0, 0)):
    return table.send(who, "bet_ahead", round=1, stakes=stakes)


def kinds(events):
    return [type(event).__name__ for event in events]


def test_held_bets_follow_the_slowest_at_once_and_stay_secret_until_then():
    table = Table(*"abcdefghij", seats=10, pace="normal").start()
    first, *others = bettors(table)
    for who in others:
        hold(table, who, [3, 0, 0, 0])
        assert not seen_events(hold(table, who, [0, 2, 0, 0]), ONLOOKERS)
    assert sum(seat.bet_ready for seat in table.view.seats) == 8
    assert not any(table.view.round.stakes)
    events = hold(table, first)
    bets = [event for event in events if isinstance(event, BetPlaced)]
    assert [(bet.stakes, bet.by) for bet in bets[1:]] == [((0, 2, 0, 0), "person")] * 8
    assert kinds(events)[2:6] == ["BetPlaced", "TurnStarted", "BetPlaced", "TurnStarted"]
    assert not any(seat.bet_ready for seat in table.view.seats)


def test_cpus_do_not_add_up_their_thinking():
    table = Table("a", "b", seats=10, pace="normal").start()
    for who in {"a", "b"} & {*bettors(table)}:
        hold(table, who)
    field_shown = table.now + 1400
    table.play(until=lambda table: table.view.round.stakes.count(None) == 1)
    assert table.now - field_shown < 2000


def test_a_held_bet_is_judged_by_placed_bets_only_and_dropped_if_they_outgrow_it():
    table = Table(*"abcd", rules=Rules(table_limit=10)).start()
    first, second, third = bettors(table)
    dealer = table.view.seats[table.view.round.dealer].person
    assert table.refused(dealer, "bet_ahead", round=1, stakes=[1, 0, 0, 0]) == "not_your_turn"
    assert table.refused(third, "bet_ahead", round=2, stakes=[1, 0, 0, 0]) == "stale_turn"
    assert table.refused(third, "bet_ahead", round=1, stakes=[3, 3, 3, 0]) == "illegal_move"
    for who in (third, second, first):
        hold(table, who, [3, 1, 0, 0])
    assert (table.mover, table.view.turn.limits.total) == (third, 2)
    assert not table.seat(third).bet_ready
    assert table.refused(first, "bet_ahead", round=1, stakes=None) == "stale_turn"


def test_a_late_bet_ahead_stays_out_of_the_rematch():
    table = Table(*"abc", seats=3).start()
    table.send("a", "end")
    table.start()
    _, second = bettors(table)
    bet = {"round": 1, "stakes": [1, 0, 0, 0]}
    assert table.refused(second, "bet_ahead", match=1, **bet) == "stale_turn"
    table.send(second, "bet_ahead", match=2, **bet)
    assert table.seat(second).bet_ready


def test_a_held_bet_waits_out_a_pause_and_goes_before_a_covering_cpu():
    table = Table(*"abc", seats=3, turn_seconds=None).start()
    first, second = bettors(table)
    hold(table, second, [0, 0, 0, 3])
    table.depart(second)
    table.wait(20)
    table.send("a", "pause")
    hold(table, first)
    assert not any(table.view.round.stakes)
    table.send("a", "resume")
    assert table.view.round.stakes[table.room.seat_of(second)] == (0, 0, 0, 3)


def test_the_last_bettor_waits_for_the_crowd_and_a_pause_gives_it_its_time_again():
    table = Table("a", "b", seats=2, crowd=True, pace="normal").start()
    (last,) = bettors(table)
    assert (table.view.turn, table.view.crowd_seconds_left) == (None, 7.4)
    assert table.refused(last, "bet", turn=table.room.turn, stakes=[1, 0, 0, 0]) == "stale_turn"
    hold(table, last)
    table.wait(7)
    table.send("a", "pause")
    table.wait(30)
    table.send("a", "resume")
    table.wait(5.9)
    assert not any(table.view.round.stakes)
    table.wait(0.1)
    assert any(table.view.round.stakes)


def test_the_host_makes_room_for_those_who_wait_and_a_rematch_does_so_by_itself():
    table = Table(*"abcdef", seats=6, laps=5)
    for who in "gh":
        table.send(who, "wait", name=who)
    table.arrive("g")
    assert [guest.name for guest in table.view.waiting] == ["g"]
    table.send("a", "make_room")
    assert (table.room.seat_of("g"), table.view.settings.laps) == (6, 4)
    assert table.refused("a", "configure", settings={"laps": 5}) == "bad_message"
    table.start().send("i", "wait", name="i")
    table.send("a", "end")
    assert table.start().room.seat_of("i") == 7


@pytest.mark.parametrize(("sharing", "seconds"), [("ab", 130), ("abc", None), ("a", 10)])
def test_a_shared_device_has_time_to_be_passed(sharing, seconds):
    table = Table(*"abc", turn_seconds=10, pace="instant")
    for who in sharing:
        table.send(who, "share_device", device="tablet")
    table.start().play(until=turn_of("a"))
    assert table.view.turn.seconds_left == seconds
    table.send("a", "take_device", turn=table.room.turn)
    assert table.view.turn.seconds_left == (seconds and 10)


@pytest.mark.parametrize(("rules", "seconds"), [("video_game", 60), ("kansai", None)])
def test_a_bot_is_always_timed_under_house_rules(rules, seconds):
    table = Table(host="a", rules=rules, turn_seconds=None, pace="instant")
    table.send("a", "sit", name="Bot", bot=True)
    assert table.start().play(until=turn_of("a")).view.turn.seconds_left == seconds
