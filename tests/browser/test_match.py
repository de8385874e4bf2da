import re

from playwright.sync_api import expect

from tests.browser.playing import (
    HIDDEN,
    button,
    end_match,
    open_details,
    open_room,
    own_place,
    play_to_the_end,
    play_until,
    sit,
    unfold,
)
from tests.browser.sources import with_sources
from tests.support.waiting import wait_until

FOLLOW = """async ([view, events]) => {
    const { follow } = await import("/client/net/follow.js");
    return events.reduce(follow, view);
}"""


def scores(page):
    return [int(text.replace("−", "-")) for text in page.locator(".rank > b").all_inner_texts()]


def test_two_players_two_cpus_and_a_spectator_finish_a_match_and_a_rematch(visit, server):
    room, host = open_room(visit, server, turn_seconds=None)
    friend = sit(visit(room["link"]), "Ben")
    spectator = visit(room["watch_link"])
    expect(host.get_by_role("img", name="1 watching")).to_be_visible()

    button(host, "Start").click()
    expect(spectator.locator(".seat .name")).to_have_text(["Aiko", "Ben", "CPU 1", "CPU 2"])
    expect(button(spectator, "Join the game")).to_have_count(0)
    play_to_the_end(host, friend, spectator)

    assert scores(host) == scores(friend) == scores(spectator)
    assert sum(scores(host)) == 120
    expect(friend.locator(".chart .series")).to_have_count(4)
    expect(friend.locator(".history summary")).to_have_count(4)
    open_details(friend).get_by_text("Round 1", exact=True).click()
    expect(friend.locator(".past-hand").first).to_contain_text(re.compile(r"Dealer: \d+ \+ \d+"))

    button(host, "Play again").click()
    expect(friend.locator(".seat .name")).to_have_text(["Aiko", "You", "CPU 1", "CPU 2"])
    end_match(host)
    expect(friend.get_by_text("The host ended the match early.")).to_be_visible()


def test_the_host_pauses_and_changes_the_time_limit(visit, server, peer):
    # A clock that starts at ten minutes shows three digits, however slow the machine.
    room, host = open_room(visit, server, seats=2, turn_seconds=600)
    peer(room["code"]).sit("Ben")
    button(host, "Start").click()
    expect(host.get_by_role("timer")).to_have_text(re.compile("^[4-6]..$"))

    button(host, "Menu").click()
    host.get_by_label("120 s").click()
    wait_until(lambda: int(host.locator(".clock").inner_text()) <= 120, "the shorter limit")
    button(host, "Pause").click()
    expect(host.locator(".story")).to_contain_text("The host has paused the match")
    expect(host.get_by_role("timer")).to_have_count(0)
    button(host, "Resume").click()
    expect(host.get_by_role("timer")).to_be_visible()


def test_a_result_stays_up_until_everyone_has_tapped_next(visit, server):
    room, host = open_room(visit, server, seats=2, pace="manual", options={"script": HIDDEN})
    friend = sit(visit(room["link"], script=HIDDEN), "Ben")
    button(host, "Start").click()
    pages = (host, friend)
    for page in pages:
        expect(page.locator(".field")).to_be_visible()
    play_until(lambda: host.locator(".stamp").count(), *pages, onwards=False)

    button(host, "Next").click()
    expect(host.get_by_text("Waiting for the others…")).to_be_visible()
    expect(friend.locator(".seat").first).to_contain_text("Ready")
    button(friend, "Next").click()
    expect(host.get_by_role("heading", level=1)).to_have_text("Round 2/2")


def test_events_applied_by_the_client_give_the_servers_next_snapshot(visit, server, peer):
    page = with_sources(visit(), server)
    room = server.create_room(pace="instant", laps=1, seats=3, turn_seconds=None)
    host = peer(room["code"], room["token"]).sit("Aiko")
    seen = set()

    def after(kind, sender=host, **fields):
        """Sends a command, waits until only a person can move on, and compares the two views."""
        sender.send(kind, **fields)
        sender.send("ping")
        sender.read("pong")
        while True:
            second_tab = peer(room["code"], room["token"])
            fresh = second_tab.snapshot
            view = fresh["view"]
            if view["phase"] != "playing" or (view["turn"] or {}).get("seat") == 0:
                break
            host.read("update")
        while max(frame.get("seq", 0) for frame in host.frames) < fresh["seq"]:
            host.send("ping")
            host.read("pong")
        frames = [frame for frame in host.frames if frame.get("seq", 1e9) <= fresh["seq"]]
        first = next(
            frame for frame in frames if frame["type"] == "snapshot" and frame["you"]["seat"] == 0
        )
        events = [e for f in frames if f["seq"] > first["seq"] for e in f.get("events", [])]
        seen.update(event["type"] for event in events)
        assert page.evaluate(FOLLOW, [first["view"], events]) == view
        return view

    guest = peer(room["code"]).sit("Ben")
    after("chat", guest, text="hello")
    after("remove", person=guest.snapshot["you"]["person"])
    after("configure", settings={"seats": 4, "rules": "kansai"})
    after("lock", locked=True)
    view = after("start")
    after("pause")
    after("resume")
    while turn := view["turn"]:
        answer = {"stakes": [1, 0, 2, 0]} if turn["ask"] == "bet" else {"draw": True}
        view = after(turn["ask"], turn=turn["turn"], **answer)
    assert {"round_settled", "match_ended", "person_removed", "settings_changed"} <= seen


def test_the_results_stay_those_of_the_match_played_while_the_next_is_set_up(visit, server):
    _, host = open_room(visit, server, seats=3)
    button(host, "Start").click()
    play_to_the_end(host)
    open_details(host).get_by_text("Round 1", exact=True).click()
    expect(host.locator(".payments li")).to_have_count(3)
    parts = host.locator(".ranks, .chart figcaption, .history summary, .past-hand, .payments")
    played = parts.all_inner_texts()

    button(host, "To the lobby").click()
    unfold(host, "Match settings").get_by_role("radio", name="2", exact=True).first.click()
    expect(host.locator(".place")).to_have_count(2)
    host.get_by_label("Strong dealer").click()
    host.get_by_label("Strong", exact=True).first.click()
    own_place(host).click()
    button(host, "Stand up").click()
    sit(host, "Another name")
    host.reload()
    open_details(host).get_by_text("Round 1", exact=True).click()
    expect(host.locator(".payments li")).to_have_count(3)
    assert parts.all_inner_texts() == played
    button(host, re.compile("Review your play")).click()
    expect(host.get_by_role("heading", name="Decisions")).to_be_visible()


def test_a_tap_that_lands_just_as_the_match_ends_does_not_leave_the_results(visit, server):
    room, host = open_room(visit, server, seats=2)
    guest = sit(visit(room["link"]), "Ben")
    button(host, "Start").click()
    expect(guest.locator(".field")).to_be_visible()
    guest.evaluate("""() => new MutationObserver((_, observer) => {
        const arrived = document.querySelector(".ending .action-bar button");
        if (arrived) [observer.disconnect(), arrived.click()];
    }).observe(document.body, { childList: true, subtree: true })""")
    end_match(host)
    expect(button(guest, "To the lobby")).to_be_enabled()
    expect(guest.locator(".podium h2")).to_have_text("No round was finished")
    expect(guest.locator(".petals, .victory, .rank")).to_have_count(0)


def test_rounds_stay_with_whoever_played_them(visit, server):
    room, host = open_room(
        visit, server, seats=2, laps=2, pace="manual", options={"script": HIDDEN}
    )
    friend = sit(visit(room["link"], script=HIDDEN), "Ben")
    button(host, "Start").click()
    expect(friend.locator(".field")).to_be_visible()
    play_until(lambda: friend.locator(".stamp").count(), host, friend, onwards=False)
    button(friend, "Menu").click()
    button(friend, "Give up my seat").click()
    button(friend, "Give up my seat").last.click()
    play_to_the_end(host)

    expect(host.locator(".leaver")).to_contain_text("Ben left after round 1")
    expect(host.locator(".chart figcaption .name")).to_have_text(["You", "Ben → CPU 1"])
    open_details(host).get_by_text("Round 1", exact=True).click()
    host.get_by_text("Round 2", exact=True).click()
    expect(host.locator(".payments .name")).to_have_text(["You", "Ben", "You", "CPU 1"])
    expect(friend.locator(".history summary .change")).to_have_count(1)
