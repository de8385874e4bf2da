import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oichokabu.records.cursor import Fault
from oichokabu.records.format import encode_record, make_record
from oichokabu.records.verify import verify
from tests.support.table import Table

CARDS_AND_PAYMENTS = {"card", "cards", "field", "deltas", "scores", "score", "pays", "winners"}


def places(node, path=()):
    """The path to every value that is not a list or an object."""
    if not isinstance(node, list | dict):
        yield path
        return
    for step, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield from places(child, (*path, step))


def holder(node, path):
    for step in path[:-1]:
        node = node[step]
    return node


def pick(data, paths):
    return paths[data.draw(st.integers(0, len(paths) - 1))]


def first(events, kind, **fields):
    return next(e for e in events if e["type"] == kind and fields.items() <= e.items())


def fault_in(events):
    with pytest.raises(Fault) as raised:
        verify(events)
    return str(raised.value)


def cut_short(events, last):
    """The record, had the host ended the match in round 2 just after the event `last`."""
    begun = events.index(first(events, "round_started", round=2))
    end = events.index(first(events[begun:], last), begun)
    scores = first(events, "round_settled")["scores"]
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    ending = {"scores": scores, "winners": winners, "early": True, "players": events[0]["players"]}
    return [*events[: end + 1], events[-1] | ending]


def test_a_record_of_version_1_verifies(record):
    verified = verify(record["events"])
    assert (verified.settled, verified.rounds, verified.with_entropy, verified.void) == (
        6,
        6,
        6,
        False,
    )
    assert list(verified.scores) == record["events"][-1]["scores"]


def test_changing_any_one_card_or_payment_fails_at_that_very_event(record):
    events = record["events"]
    targets = [path for path in places(events) if CARDS_AND_PAYMENTS & set(path)]
    assert len(targets) > 150
    for path in targets:
        parent = holder(events, path)
        right = parent[path[-1]]
        parent[path[-1]] = 0 if right is None else right ^ 1
        assert f"vent {path[0] + 1} ({events[path[0]]['type']})" in fault_in(events), path
        parent[path[-1]] = right


@settings(max_examples=150)
@given(data=st.data())
def test_a_card_or_payment_fails_whatever_it_is_changed_to(kept, data):
    events = json.loads(kept.read_bytes())["events"]
    path = pick(data, [path for path in places(events) if CARDS_AND_PAYMENTS & set(path)])
    parent = holder(events, path)
    values = st.integers(-5, 45) | st.none() | st.booleans() | st.text(max_size=2) | st.just([])
    parent[path[-1]] = data.draw(values.filter(lambda new: repr(new) != repr(parent[path[-1]])))
    fault_in(events)


@settings(max_examples=150)
@given(data=st.data())
def test_no_damage_gets_past_with_anything_but_a_fault(kept, data):
    events = json.loads(kept.read_bytes())["events"]
    if data.draw(st.booleans()):
        events = cut_short(events, "dealer_revealed")
    path = pick(data, [path for path in places(events) if path[1:] != ("type",)])
    path = path[: data.draw(st.integers(2, len(path)))]
    junk = data.draw(st.sampled_from([..., None, -1, 99, "\ud800", [], {}, [[]], 0.5]))
    if junk is ...:
        del holder(events, path)[path[-1]]
    else:
        holder(events, path)[path[-1]] = junk
    try:
        assert list(verify(events).scores) == events[-1]["scores"]
    except Fault as fault:
        assert "\n" not in str(fault)


def test_the_first_wrong_card_is_named(record):
    events = record["events"]
    dealt = first(events, "card_dealt", hand="dealer", position=2)
    right, dealt["card"] = dealt["card"], (dealt["card"] + 4) % 40
    events[-1]["scores"][0] += 1
    assert fault_in(events) == (
        f"Round 1, event {events.index(dealt) + 1} (card_dealt): the second card of the dealer is "
        f"card {dealt['card']} (rank {dealt['card'] // 4 + 1}), "
        f"but should be card {right} (rank {right // 4 + 1})."
    )


def test_a_wrong_payment_is_named_even_if_the_books_balance(record):
    result = first(record["events"], "round_settled", round=3)
    right = result["deltas"][0]
    for field in ("deltas", "scores"):
        result[field][0] += 1
        result[field][1] -= 1
    fault = fault_in(record["events"])
    assert fault.startswith("Round 3, ")
    assert fault.endswith(f"payment to seat 0 (山田　花子) is {right + 1}, but should be {right}.")


@pytest.mark.parametrize(
    ("kind", "path", "value", "words"),
    [
        ("match_started", ["commitment"], "0" * 64, "chain is broken"),
        ("round_settled", ["secret"], "0" * 64, "chain is broken"),
        ("round_started", ["seal", "commitment"], "0" * 64, "chain is broken"),
        ("round_started", ["seal", "entropy", 0, "value"], "0" * 32, "should be"),
        ("round_started", ["seal", "entropy", 0, "seat"], 2, "where no person sits"),
        ("round_settled", ["seal", "entropy"], [], "seal.entropy"),
        ("round_started", ["dealer"], 5, "`dealer` is 5"),
        ("bet_placed", ["stakes"], [4, 0, 0, 0], "illegal"),
        ("round_settled", ["hands", "E"], {}, "`hands.E` is {}, but should be absent"),
        ("match_started", ["rounds"], 7, "no match of 7 rounds"),
        ("match_started", ["rules", "ties"], "coin", "rules are malformed"),
        ("match_ended", ["early"], True, "`early` is true"),
    ],
)
def test_other_forgeries_are_explained(record, kind, path, value, words):
    holder(first(record["events"], kind), path)[path[-1]] = value
    assert words in fault_in(record["events"])


def test_no_event_of_play_can_be_left_out_or_repeated(record):
    events = record["events"]
    for index, event in enumerate(events):
        if event["type"] not in ("turn_started", "seat_left", "seat_taken"):
            fault_in(events[:index] + events[index + 1 :])
            fault_in(events[: index + 1] + events[index:])


def test_a_record_that_stops_anywhere_before_the_end_is_cut_off(record):
    for length in range(len(record["events"])):
        assert "cut off" in fault_in(record["events"][:length])


def test_unknown_fields_and_events_are_passed_over(record):
    events = record["events"]
    for path in list(places(events)):
        if isinstance(parent := holder(events, path), dict):
            parent["later"] = 1
    mixed = [each for event in events for each in ({"type": "later", "card": 1}, event)]
    assert verify(mixed).settled == 6


def test_a_void_round_must_still_fit_one_deck(record):
    events = cut_short(record["events"], "dealer_revealed")
    assert verify(events).void
    events[-2]["card"] = first(events, "round_started", round=2)["field"][0]
    assert "dealt twice" in fault_in(events)


def test_the_closing_list_of_players_must_be_in_the_matchs_own_order(record):
    record["events"][-1]["players"].reverse()
    assert "`players" in fault_in(record["events"])


def flaw_in(events):
    with pytest.raises(Fault) as raised:
        verify(events)
    return raised.value.flaw


@pytest.mark.parametrize("winners", [[], [0], [1], [2], [0, 1, 2]])
def test_a_changed_winner_is_answered_with_the_true_one_by_name(record, winners):
    ended = record["events"][-1]
    (right,), ended["winners"] = ended["winners"], winners
    if winners == [right]:
        assert verify(record["events"]).settled == 6
        return
    flaw, name = flaw_in(record["events"]), ended["players"][right]["name"]
    assert (flaw.subject, flaw.names, flaw.after_round) == ("winner", (name,), 6)
    assert flaw.message.startswith("After round 6, ")
    assert flaw.message.endswith(f"by the scores, {name} won.")


def test_a_flaw_names_whoever_was_dealt_the_round(record):
    events = record["events"]
    taken = events.index(first(events, "seat_taken"))
    seat, result = events[taken]["seat"], first(events, "round_settled")
    events.insert(events.index(result), events[taken] | {"score": 30})
    result["deltas"][seat] += 1
    flaw = flaw_in(events)
    assert (flaw.round, flaw.names) == (1, (events[0]["players"][seat]["name"],))

    bet = first(events, "bet_placed")
    bet["stakes"] = [9, 0, 0, 0]
    flaw, name = flaw_in(events), events[0]["players"][bet["seat"]]["name"]
    assert flaw.names == (name,)
    assert f"(bet_placed) by {name}: this move is illegal" in flaw.message


def test_the_scores_stay_with_those_who_were_dealt_the_last_round(record):
    events = record["events"]
    ended = events[-1]
    names = ["Renamed", *(player["name"] for player in ended["players"][1:])]
    events[-1:-1] = [
        {"type": "seat_renamed", "seat": 0, "name": "Renamed"},
        first(events, "seat_taken") | {"seat": 0, "name": "Late", "score": ended["scores"][0]},
        {"type": "seat_renamed", "seat": 0, "name": "Later"},
    ]
    ended["players"][0] |= {"name": "Later", "kind": "cpu"}
    assert [player.name for player in verify(events).players] == names


def test_a_match_verifies_though_someone_left_while_its_last_result_was_up():
    table = Table("a", "b", seats=2).start()
    table.play(until=lambda table: len(table.view.results) == 2)
    table.send("b", "leave")
    saved = encode_record(make_record(1, table.play().events, table.now))
    assert [player.name for player in verify(json.loads(saved)["events"]).players] == ["a", "b"]
