import asyncio
import json

from oichokabu.records.reading import read_events
from oichokabu.records.verify import verify

OF_THE_ROOM = {"seat_changed", "entropy_added", "result_held", "pause_changed", "holders_changed"}
FREE_CHOICE = {"must_draw_low": False, "may_draw_high": True}


def fetch(server, code, match=1):
    return server.get(f"/api/rooms/{code}/matches/{match}")


def verified(server, room, match=1):
    return verify(read_events(fetch(server, room["watch_code"], match).content))


async def start(host):
    await host.send("start")
    await host.event("match_started")


async def test_a_record_is_what_a_watcher_saw_and_leads_to_no_seat(
    server, other_server, table, join
):
    room, (host, guest) = await table([server, other_server], seats=3)
    watcher = await join(server, room["watch_code"])
    await guest.send("entropy", commitment=guest.view["commitment"], value="ab" * 16)
    await host.event("entropy_added")
    await start(host)
    await host.send("chat", text="between ourselves")
    await asyncio.gather(host.play(), guest.play(draw=True), watcher.play())

    answer = fetch(other_server, room["watch_code"])
    assert answer.content == fetch(server, room["code"].lower()).content
    seen = [event for event in watcher.events() if event["type"] not in OF_THE_ROOM]
    kinds = [event["type"] for event in seen]
    seen = seen[kinds.index("match_started") : kinds.index("match_ended") + 1]
    untimed = [[{**e, "seconds_left": 0} for e in each] for each in (answer.json()["events"], seen)]
    assert untimed[0] == untimed[1]
    assert (answer.json()["version"], verified(server, room).with_entropy) == (1, 3)
    everything = answer.text + str(answer.headers)
    for secret in (room["code"], room["watch_code"], host.token, guest.token, "ourselves"):
        assert secret not in everything


async def test_only_finished_matches_have_records_and_each_keeps_its_own(server, table):
    room, (host,) = await table([server], seats=2)
    assert fetch(server, room["code"]).status_code == 404
    await start(host)
    assert fetch(server, room["code"]).status_code == 404
    await host.play()
    earlier = fetch(server, room["code"]).content
    await start(host)
    for match in (-1, 0, 2, 3, 10**30):
        assert fetch(server, room["code"], match).status_code == 404
    await host.play()
    assert fetch(server, room["code"]).content == earlier
    assert fetch(server, room["code"], 2).json()["match"] == 2
    assert verified(server, room, 2).commitment != verified(server, room).commitment
    assert fetch(server, "00000000").status_code == 404


async def test_a_match_ended_in_mid_round_verifies_and_shows_no_face_down_card(server, table):
    room, (host,) = await table([server], seats=2, laps=5, rules=FREE_CHOICE)
    await start(host)

    def holds_a_hidden_card(view):
        return view["turn"] and view["turn"]["hand"] == "A" and view["turn"]["seat"] == 0

    view = await host.play(
        until=lambda view: view["results"] and holds_a_hidden_card(view), stakes=(1,) * 4
    )
    await host.send("end")
    await host.event("match_ended")
    events = fetch(server, room["code"]).json()["events"]
    void = events[max(i for i, event in enumerate(events) if event["type"] == "round_started") :]
    assert [event["card"] for event in void if "card" in event] == [None] * 4
    assert not any("secret" in event or event.get("value") for event in void)
    assert verified(server, room)[2:6] == (view["round"]["round"] - 1, 10, 0, True)


async def test_a_match_ended_at_once_or_at_a_result_verifies(server, table):
    room, (host,) = await table([server], seats=2, pace="manual")
    await start(host)
    await host.send("end")
    await host.event("match_ended")
    await start(host)
    await host.play(until=lambda view: view["results"])
    await host.send("end")
    await host.event("match_ended")
    assert [verified(server, room, n)[2:6] for n in (1, 2)] == [(0, 2, 0, True), (1, 2, 0, False)]


async def test_a_match_in_which_seats_changed_hands_verifies(server, table, join):
    room, (host, leaver) = await table([server, server], seats=3, laps=2)
    await leaver.send("entropy", commitment=leaver.view["commitment"], value="1" * 32)
    await host.event("entropy_added")
    await start(host)
    late = await join(server, room["code"])
    await late.send("take_over", name="Late", seat=2)
    await late.send("entropy", commitment=late.view["commitment"], value="2" * 32)
    await late.event("entropy_added")
    await leaver.send("leave")
    await asyncio.gather(host.play(), late.play())
    match = verified(server, room)
    assert [player.kind for player in match.players] == ["human", "cpu", "human"]
    assert match.with_entropy == 6


async def test_a_large_match_under_house_rules_is_version_2_and_verifies(server, table):
    room, (host,) = await table([server], seats=10, rules="video_game", cpu_level="strong")
    await start(host)
    await host.send("rename", name="Renamed")
    await host.play()
    assert fetch(server, room["code"]).json()["version"] == 2
    assert verified(server, room).settled == 10


def test_the_server_judges_a_file_and_names_its_first_flaw(server, kept, record):
    def judged(content):
        return server.post("/api/verify", content=content)

    assert judged(kept.read_text("utf-8").encode("cp932")).json()["flaw"] is None
    record["events"][-1]["winners"] = [0, 1, 2]
    assert judged(json.dumps(record)).json()["flaw"]["subject"] == "winner"
    next(e for e in record["events"] if e["type"] == "round_settled")["deltas"][0] += 1
    flaw = judged(json.dumps(record)).json()["flaw"]
    assert (flaw["subject"], flaw["round"]) == ("payment", 1)
    assert [judged(content).status_code for content in (b"hello", b" " * 2**21 + b"1")] == [
        422,
        413,
    ]
