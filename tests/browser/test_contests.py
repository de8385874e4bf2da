"""Contests on a real server. Their logic is in tests/client/contest.test.js."""

import csv
import io
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import CROPPED, assert_accessible, assert_fits
from tests.browser.playing import (
    button,
    confirm,
    files_fetched,
    play_to_the_end,
    preferring,
    tap,
)
from tests.support.waiting import wait_until

TV = {"width": 1280, "height": 720}
SMALL_PHONE = {"width": 360, "height": 640}
NO_STORAGE = """Object.defineProperty(window, "localStorage", { get() { throw Error("no"); } })"""
NOTE_COPIES = "if (navigator.clipboard) navigator.clipboard.writeText = (text) => (copied = text)"
NOTE_MOVES = "Element.prototype.animate = function () { window.moved = this.className }"


class Contest:
    def __init__(self, server, peer, **settings):
        self.server, self._peer = server, peer
        asked = {"seats": 2, "laps": 1, "pace": "instant", **settings}
        self.held = server.post("/api/contests", json=asked).json()
        self.code = self.held["code"]
        self.link, self.path = f"{server.url}/c/{self.code}", f"/api/contests/{self.code}"
        self.as_organiser = {"headers": {"Authorization": f"Bearer {self.held['token']}"}}

    def enter(self, name):
        return self.server.post(f"{self.path}/entries", json={"name": name}).json()

    def play(self, name, stakes=(1, 0, 0, 0)):
        """A whole match over a bare socket, always standing."""
        entry = self.enter(name)
        entrant = self._peer(entry["code"], entry["token"])
        entrant.send("start")
        while True:
            for event in entrant.read("update")["events"]:
                if event["type"] == "match_ended":
                    return entry
                if event.get("ask") == "bet" and event["seat"] == 0:
                    entrant.send("bet", turn=event["turn"], stakes=stakes)
                elif event.get("ask") == "decide" and event["seat"] == 0:
                    entrant.send("decide", turn=event["turn"], draw=False)

    def rows(self):
        self.server.clock.advance(1)
        return self.server.get(self.path).json()["ranking"]

    def until(self, condition, screen=None):
        """Lets the node send its news, and a screen read the ranking."""

        def met():
            self.server.clock.advance(1)
            if screen:
                screen.clock.run_for(1000)
            return condition()

        wait_until(met)


def enter(page, name):
    page.get_by_label("Your name").fill(name)
    return tap(page, "Enter and play")


def names_on(page):
    return page.locator(".entrant .name").all_text_contents()


def saved_rows(page):
    with page.expect_download() as saving:
        tap(page, "Save as CSV")
    saved = saving.value.path().read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(saved.decode("utf-8-sig"))))[1:]


def test_an_organiser_opens_a_contest_in_two_taps_and_runs_it_without_storage(visit, server):
    screen = visit(
        server.url, viewport=TV, script=f"{NO_STORAGE};{NOTE_MOVES}", reduced_motion="no-preference"
    )
    tap(screen, "Hold a contest")
    expect(screen.locator(".dialog .caution")).to_contain_text("a second browser gets a second try")
    expect(screen.get_by_label("Own cards for each")).not_to_be_checked()
    expect(screen.locator(".dialog").get_by_role("group", name="Seats")).to_be_hidden()
    button(screen, "Open the contest").dblclick()
    expect(screen.get_by_text("Nobody has entered yet.")).to_be_visible()
    code = screen.url.rpartition("/c/")[2]
    expect(screen.locator(".screen-invitation b")).to_have_text(f"{code[:4]}-{code[4:]}")
    expect(screen.get_by_text("Phones cannot reach this computer.")).to_be_visible()

    address = {"share_root": "https://new.test/", "reach": "public", "obstacle": "tunnel_opening"}
    assert server.get("/address.json").json().keys() == address.keys()
    screen.route("**/address.json", lambda route: route.fulfill(json=address))
    qr = screen.get_by_role("img", name="Scan to enter")
    wait_until(lambda: screen.clock.run_for(1000) or not qr.count())
    address["obstacle"] = None
    wait_until(lambda: screen.clock.run_for(1000) or qr.count())
    expect(qr).to_have_attribute("src", re.compile(rf"/c/{code}/qr\.svg\?.*new\.test"))
    expect(screen.get_by_text("Or enter the code at new.test")).to_be_visible()

    names = ["<b>x</b>", *(f"{'長い名前' * 4}{number}" for number in range(39))]
    for name in names:
        server.post(f"/api/contests/{code}/entries", json={"name": name})
    screen.reload()
    expect(screen.get_by_text("40 entrants")).to_be_visible()
    seen = set()
    for _ in range(3):
        seen |= set(names_on(screen))
        assert screen.evaluate(CROPPED) == []
        screen.clock.fast_forward(6000)
    assert seen == set(names)

    tap(tap(tap(screen, "Entrants"), "Drop <b>x</b>"), "Drop")
    expect(screen.locator(".contest-entries li")).to_have_count(39)
    assert "entrant" in screen.evaluate("moved")
    tap(tap(screen, "Close"), "Close the contest")
    expect(screen.get_by_text("39 entrants still playing will get no rank.")).to_be_visible()
    tap(screen, button(screen, "Close the contest").last)
    expect(screen.get_by_text("Nobody finished before the contest closed.")).to_be_visible()
    assert saved_rows(screen) == [["", f"\t{name}", "30", "0", "No"] for name in names[1:]]


def test_an_entrant_plays_at_once_and_is_sent_their_rank(visit, server, peer):
    contest = Contest(server, peer)
    contest.play("Ben")
    assert "An Oicho-Kabu contest" in server.get(f"/c/{contest.code}").text
    page = visit(server.url, viewport=SMALL_PHONE, script=NOTE_COPIES, tolerate=[404, 422])
    page.get_by_label("Have a code or a link?").fill(contest.code.lower())
    tap(page, "Join")
    enter(page, "www.example.com")
    expect(page.get_by_role("alert")).to_contain_text("cannot be shown here")
    assert_fits(page)
    page.get_by_label("Your name").fill("Aiko")
    button(page, "Enter and play").dblclick()
    page.locator(".match").wait_for()
    assert page.url == contest.link

    page.goto(f"{contest.link}?openExternalBrowser=1")
    contest.until(page.locator(".standing").count)
    ben, aiko = contest.rows()
    place = "2nd" if ben["score"] > aiko["score"] else "1st"
    expect(page.locator(".standing")).to_contain_text(f"Now {place} of 2Top:Ben")
    assert_fits(page)
    asked = files_fetched(page)
    play_to_the_end(page)
    contest.until(page.get_by_text(re.compile(r"You are \w+ of 2")).count)
    assert names_on(page) == [row["name"] for row in contest.rows()]
    assert [url for url in asked if re.search("/api/contests|review", url)] == []
    assert_fits(page)
    tap(page, "Challenge a friend")
    assert page.evaluate("copied") == f"{contest.link}?openExternalBrowser=1"

    server.post(f"{contest.path}/close", **contest.as_organiser)
    contest.until(page.get_by_text("This ranking is final.").count)
    tap(page, "The whole ranking")
    tap(page, page.locator(".dialog [data-key=share]"))
    assert all(part in page.evaluate("copied") for part in ("1st", "Aiko", "Ben", contest.link))


@pytest.mark.slow
def test_an_entrant_without_storage_keeps_their_table_and_is_told_when_it_stops_counting(
    visit, server, peer
):
    contest = Contest(server, peer, cards="own")
    page = visit(contest.link, script=NO_STORAGE, tolerate=[404])
    page.get_by_label("Your name").wait_for()
    asked = files_fetched(page)
    page.clock.run_for(4000)
    page.evaluate('Object.defineProperty(document, "hidden", { value: true })')
    page.clock.run_for(20_000)
    enter(page, "Oops").locator(".match").wait_for()
    assert [url for url in asked if f"{contest.path}?" in url] == []
    page.reload()
    page.locator(".dock.yours").wait_for()

    (row,) = contest.rows()
    server.delete(f"{contest.path}/entries/{row['entry']}", **contest.as_organiser)
    contest.until(page.get_by_text("The organiser has dropped your entry").count)
    enter(tap(tap(page, "Entry dropped"), "Enter again"), "Aiko").locator(".match").wait_for()
    server.post(f"{contest.path}/close", **contest.as_organiser)
    contest.until(button(page, "Contest closed").count)

    page.goto(f"{contest.link}?from=chat")
    expect(page.get_by_text("This contest has closed")).to_be_visible()
    assert names_on(page) == ["Aiko"]
    page.goto(f"{server.url}/c/22222222")
    expect(page.get_by_text("There is no such contest.")).to_be_visible()


@pytest.mark.slow
def test_an_organiser_on_a_phone_plays_too_and_a_tv_shows_the_ranking(visit, server, peer):
    contest = Contest(server, peer, pace="manual")
    expired = {"entry": "gone", "name": "Aiko", "code": "22222222", "token": "gone"}
    held = preferring(contests=[contest.held | {"at": 0, "entry": expired}])
    script = f"if (!history.state) {{ {held} }};{NOTE_COPIES}"
    phone = visit(contest.link, viewport=SMALL_PHONE, script=script, tolerate=[404])
    tap(phone, "Copy big-screen link")
    assert_fits(phone)
    tv = visit(phone.evaluate("copied"), viewport=TV)
    tap(tap(phone, "Your table"), "Enter and play").locator(".match").wait_for()
    contest.until(lambda: names_on(tv) == ["Aiko"], tv)
    expect(button(tv, "Close the contest")).to_have_count(0)

    contest.until(phone.locator(".standing").count)
    tap(tap(phone, phone.locator(".standing")), "Back to your controls")
    expect(button(phone, "Close the contest")).to_be_visible()
    phone.go_back()
    phone.locator(".match").wait_for()
    assert len(contest.rows()) == 1


@pytest.mark.slow
def test_thirty_entrants_finish_before_a_big_screen_that_matches_their_records(visit, server, peer):
    contest = Contest(server, peer, seats=4)
    organiser = f"{preferring(contests=[contest.held | {'at': 0}])};{NOTE_COPIES}"
    screen = visit(contest.link, viewport=TV, script=organiser)
    phones = {name: enter(visit(contest.link), name) for name in ("Aiko", "=1+1", "おばあちゃん")}
    tables = {}
    for number in range(27):
        stakes = [(1 + number % 3) * (hand == number % 4) for hand in range(4)]
        tables[f"Guest {number}"] = contest.play(f"Guest {number}", stakes)
    play_to_the_end(*phones.values())
    for name, phone in phones.items():
        tables[name] = json.loads(phone.evaluate("localStorage['oichokabu.contests']"))[0]["entry"]

    scores = {
        name: server.get(f"/api/rooms/{table['watch_code']}/matches/1").json()["events"][-1][
            "scores"
        ][0]
        for name, table in tables.items()
    }
    ranks = {name: 1 + sum(other > scores[name] for other in scores.values()) for name in scores}
    expected = {(name, ranks[name], scores[name]) for name in scores}
    assert len(set(ranks.values())) > 3
    contest.until(screen.get_by_text("30 finished").count, screen)
    shown = set()
    for _ in range(2):
        rows = screen.locator(".entrant").evaluate_all(
            "(rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent))"
        )
        shown |= {
            (name, int(rank[:-2]), int(score.replace("−", "-"))) for rank, name, score in rows
        }
        screen.clock.fast_forward(6000)
    assert shown == expected
    assert_accessible(screen)

    confirm(screen, "Close the contest")
    winners = screen.locator(".contest-step[data-rank='1'] p")
    winners.first.wait_for()
    assert {ranks[name] for name in winners.all_text_contents()} == {1}
    assert screen.evaluate(CROPPED) == []
    assert_accessible(screen)
    assert {(row[1].strip(), int(row[0]), int(row[2])) for row in saved_rows(screen)} == expected
    for name, phone in phones.items():
        contest.until(phone.get_by_text("This ranking is final.").count)
        expect(phone.locator(".placed h2")).to_have_text(
            re.compile(rf"are {ranks[name]}\w\w of 30")
        )
    assert_accessible(phones["Aiko"])
