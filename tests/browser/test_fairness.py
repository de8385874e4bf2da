import hashlib
import json
import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.peer import Peer
from tests.browser.playing import button, holding, open_details, own_place, sit
from tests.browser.sources import with_sources
from tests.support.waiting import wait_until

OTHER = "f" * 32
NOTES = "localStorage['oichokabu.deals']"


class Middleman:
    """Makes the page's moves for it while `playing`, and may change what either side hears."""

    def __init__(self, page):
        self.sent, self.heard, self.playing, self.turn = [], [], True, None
        page.route_web_socket(re.compile("/ws/"), self._connect)

    def to_server(self, frame):
        return [frame]

    def change_frame(self, frame):
        for event in frame.get("events", []):
            self.change_event(event)

    def change_event(self, event):
        pass

    def move(self):
        answer = {"stakes": [1, 1, 0, 0], "draw": True}
        self.server.send(json.dumps({**self.turn, **answer, "type": self.turn["ask"]}))

    def _connect(self, socket):
        self.server = server = socket.connect_to_server()

        def from_page(text):
            self.sent.append(json.loads(text))
            for frame in self.to_server(json.loads(text)):
                server.send(json.dumps(frame))

        def from_server(text):
            frame = json.loads(text)
            self.change_frame(frame)
            socket.send(json.dumps(frame))
            for event in frame.get("events", []):
                self.heard.append(event["type"])
                if event["type"] == "turn_started" and event["seat"] == 0:
                    self.turn = event
                    if self.playing:
                        self.move()

        socket.on_message(from_page)
        server.on_message(from_server)

    @property
    def values(self):
        return [frame["value"] for frame in self.sent if frame["type"] == "entropy"]


def seated(page, server, kind=Middleman, seats=2, laps=1):
    """Seats the page as the host of a new room, on plain http."""
    room = server.create_room(seats=seats, laps=laps, pace="instant")
    as_host = f"localStorage.removeItem('oichokabu.rooms'); {holding(room)}"
    page.add_init_script(f"if (location.href.endsWith('{room['code']}')) {{ {as_host} }}")
    middleman = kind(page)
    page.goto(f"http://game.test:{server.port}/r/{room['code']}")
    sit(page, "Aiko")
    return room, middleman


def start(page):
    button(page, re.compile("^(Start|Play again)$")).click()


def expect_verdicts(page, *verdicts):
    marks = page.locator(".ending .deal-mark")
    expect(marks).to_have_count(len(verdicts))
    assert marks.evaluate_all("(all) => all.map((e) => e.dataset.verdict)") == list(verdicts)


def test_honest_deals_verify_quietly_on_plain_http_over_a_reload_and_a_rematch(visit, server):
    room, middleman = seated(page := visit(), server, seats=3)
    assert page.evaluate("crypto.subtle") is None
    friend = Peer(server, room["code"]).sit("Ben")
    friend.send("entropy", commitment=friend.snapshot["view"]["commitment"], value="0" * 32)
    friend.send("ping")
    friend.read("pong")
    middleman.playing = False
    start(page)
    page.locator(".field").wait_for()
    friend.send("leave")
    page.locator(".dock.yours").wait_for()
    page.reload()
    page.locator(".dock.yours").wait_for()
    assert len(middleman.values) == 1
    middleman.playing = True
    middleman.move()
    expect_verdicts(page, *["verified"] * 3)
    expect(page.get_by_role("dialog")).to_have_count(0)

    open_details(page).locator(".history summary").first.click()
    button(page, re.compile("^Deal verified")).click()
    expect(page.get_by_role("dialog")).to_contain_text(middleman.values[0])
    expect(page.get_by_role("dialog")).to_contain_text("0" * 32)
    assert_accessible(page)
    assert_fits(page)
    page.keyboard.press("Escape")

    start(page)
    page.get_by_text("Earlier matches").wait_for(state="attached")
    expect(open_details(page).get_by_text("Earlier matches")).to_be_visible()
    page.reload()
    expect_verdicts(page, *["verified"] * 3)
    assert len(set(middleman.values)) == 3, "one for each match, and one for the next"
    friend.close()

    expect_verdicts(visit(f"{server.url}/w/{room['watch_code']}"), *["late"] * 3)


def relay_until(page, condition):
    # A middleman only runs during a call to Playwright.
    wait_until(lambda: page.evaluate("true") and condition())


def play_to_own_turn(page, middleman):
    middleman.playing = False
    start(page)
    page.locator(".dock.yours").wait_for()


def leave_and_take_over(page, middleman):
    middleman.heard.clear()
    # In a pause, so that the CPUs do not play the match out in between.
    for kind in ("pause", "leave", "take_over"):
        middleman.server.send(json.dumps({"type": kind, "name": "Aiko", "seat": 0}))
    relay_until(page, lambda: re.search("seat_left.*entropy_added", " ".join(middleman.heard)))


def play_on(middleman):
    middleman.playing = True
    middleman.server.send(json.dumps({"type": "resume"}))


def test_standing_up_a_second_tab_and_taking_a_seat_in_a_match_raise_no_alarm(visit, server):
    _, middleman = seated(page := visit(), server, laps=2)
    tab = page.context.new_page()
    tab.goto(page.url)
    own_place(tab).click()
    button(tab, "Stand up").click()
    sit(page, "Aiko")
    play_to_own_turn(page, middleman)
    leave_and_take_over(page, middleman)
    play_on(middleman)
    for each in (page, tab):
        expect_verdicts(each, *["verified"] * 4)


def test_tabs_that_never_see_each_others_notes_know_each_others_randomness(visit, server):
    unshared_notes = """const store = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            if (key === "oichokabu.deals") throw new Error("kept in this tab's memory");
            store.call(this, key, text);
        }"""
    _, middleman = seated(page := visit(script=unshared_notes), server)
    relay_until(page, lambda: middleman.values)
    tab = page.context.new_page()
    tab.goto(page.url)
    relay_until(page, lambda: middleman.heard.count("entropy_added") == 2)
    start(page)
    for each in (page, tab):
        expect_verdicts(each, "verified", "verified")


def test_the_notes_of_a_tab_that_lags_behind_raise_no_alarm(visit, server):
    _, middleman = seated(page := visit(), server, laps=2)
    play_to_own_turn(page, middleman)
    outdated = page.evaluate(NOTES)
    leave_and_take_over(page, middleman)
    page.evaluate(f"(notes) => {NOTES} = notes", outdated)
    play_on(middleman)
    expect_verdicts(page, *["verified"] * 4)


def test_the_browsers_own_value_for_another_match_counts_as_forged(visit, server):
    _, earlier = seated(page := visit(), server)
    relay_until(page, lambda: earlier.values)

    class Reuses(Middleman):
        def to_server(self, frame):
            return [{**frame, "value": earlier.values[0]} if "value" in frame else frame]

    play_against(page, server, Reuses)
    expect_verdicts(page, "forged", "forged")


def test_a_seat_that_was_taken_away_while_the_page_was_closed_raises_no_alarm(visit, server, peer):
    room = server.create_room(seats=3, laps=1, pace="instant")
    host, link = peer(room["code"], room["token"]), f"{server.url}/r/{room['code']}"
    other = peer(room["code"]).sit("First")
    page = sit(visit(link), "Aiko")
    other.send("leave")
    while "entropy_added" not in str(host.read("update")):
        pass
    host.send("start")
    page.locator(".dock.yours").wait_for()
    page.goto("about:blank")
    person = peer(room["code"]).snapshot["view"]["seats"][1]["person"]
    heir = peer(room["code"])
    host.send("pause")
    host.send("remove", person=person)
    while "person_removed" not in str(heir.read("update")):
        pass
    heir.send("take_over", name="Heir", seat=1)
    heir.send("entropy", commitment=heir.snapshot["view"]["commitment"], value=OTHER)
    while "entropy_added" not in str(host.read("update")):
        pass
    host.send("resume")
    heir.play_until(lambda event: event["type"] == "match_ended")
    page.goto(link)
    marks = page.locator(".ending .deal-mark")
    expect(marks).to_have_count(3)
    assert set(marks.evaluate_all("(all) => all.map((e) => e.dataset.verdict)")) <= {
        "verified",
        "late",
        "unmixed",
    }
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_eight_matches_are_remembered_beside_the_notes_on_coming_ones(visit, server):
    found = with_sources(visit(), server).evaluate(
        """async () => {
            const { keepNote, findNote } = await import("/client/fairness/notes.js");
            const keys = [..."abcdefghi"];
            for (const key of keys) {
                keepNote({ key, latest: 4, rounds: {} });
                keepNote({ key: `${key} next`, latest: 0, rounds: {} });
            }
            return keys.filter(findNote).join("");
        }"""
    )
    assert found == "bcdefghi"


class ShowsAnotherCard(Middleman):
    def change_event(self, event):
        if event["type"] == "dealer_revealed":
            event["card"] ^= 1


class SettlesWithAnotherCard(Middleman):
    def change_event(self, event):
        if event["type"] == "round_settled":
            event["hands"]["dealer"]["cards"][1] ^= 1


class NamesAnotherDealer(Middleman):
    def change_event(self, event):
        if event["type"] in ("round_started", "round_settled"):
            event["dealer"] ^= 1


class ResealsInMidRound(Middleman):
    def change_event(self, event):
        if event["type"] == "round_started":
            event["seal"]["entropy"] = []


class CommitsAfterSeeingTheRandomness(Middleman):
    real = None

    def change_frame(self, frame):
        if frame["type"] == "snapshot" and frame["view"]["phase"] == "lobby":
            self.real, frame["view"]["commitment"] = frame["view"]["commitment"], "0" * 64

    def to_server(self, frame):
        return [{**frame, "commitment": self.real} if "commitment" in frame else frame]


class IgnoresTheRandomness(Middleman):
    def to_server(self, frame):
        return [] if frame["type"] == "entropy" else [frame]


class AcceptsAndDropsTheRandomness(IgnoresTheRandomness):
    def change_frame(self, frame):
        if any(event["type"] == "match_started" for event in frame.get("events", [])):
            frame["events"].insert(0, {"type": "entropy_added", "seat": 0, "value": self.values[0]})


class AddsItsOwnInThePlayersSeat(Middleman):
    def to_server(self, frame):
        return [frame, {**frame, "value": OTHER}] if frame["type"] == "entropy" else [frame]


class AddsItsOwnInACpusSeat(AddsItsOwnInThePlayersSeat):
    def change_event(self, event):
        for added in event.get("seal", {}).get("entropy", []):
            added["seat"] = int(added["value"] == OTHER)


class SendsNoSeal(Middleman):
    def change_event(self, event):
        if "seal" in event:
            event.update(seal=None, secret=None)


CHEATS = {
    ShowsAnotherCard: "cards",
    SettlesWithAnotherCard: "cards",
    NamesAnotherDealer: "dealer",
    ResealsInMidRound: "seal",
    CommitsAfterSeeingTheRandomness: "commitment",
    AcceptsAndDropsTheRandomness: "dropped",
    AddsItsOwnInThePlayersSeat: "forged",
    AddsItsOwnInACpusSeat: "forged",
}


def play_against(page, server, kind):
    """One page serves for every kind, as a new browser would take longer than the match."""
    seated(page, server, kind)
    start(page)


def test_a_cheating_server_is_caught_and_the_player_is_told_once(visit, server):
    # The server also refuses to review a forged round.
    page = visit(tolerate=["422"])
    for cheat, verdict in CHEATS.items():
        play_against(page, server, cheat)
        first = page.locator(".ending .deal-mark").first
        expect(first, cheat.__name__).to_have_attribute("data-verdict", verdict)
        expect(page.get_by_role("dialog")).to_have_accessible_name("Round 1: Deal check failed")


def test_what_cannot_be_checked_is_said_without_interrupting(visit, server):
    page = visit()
    for kind, verdict in ((IgnoresTheRandomness, "unmixed"), (SendsNoSeal, "unsealed")):
        play_against(page, server, kind)
        expect_verdicts(page, verdict, verdict)
        open_details(page)
        expect(page.get_by_role("img", name="Deal not fully checked")).to_have_count(2)
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_its_sha256_agrees_with_pythons_at_every_length_of_padding(visit, server):
    texts = ["a" * length for length in range(200)] + ["おいちょかぶ" * 99]
    digests = with_sources(visit(), server).evaluate(
        """async (texts) => {
            return texts.map((await import("/client/fairness/sha256.js")).sha256);
        }""",
        texts,
    )
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]
