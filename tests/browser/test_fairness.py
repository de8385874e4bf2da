"""The page checks every deal. These deals are the real ones, with their seals."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.line import Line
from tests.browser.playing import check_deals, open_details, open_person, own_place, sit, tap
from tests.support.table import turn_of

OTHER = "f" * 32
NOTES = "localStorage['oichokabu.deals']"


def values_sent(line):
    return [frame["value"] for frame in line.up.of("entropy")]


def expect_verdicts(page, *verdicts):
    marks = check_deals(page).locator(".ending .deal-mark")
    expect(marks).to_have_count(len(verdicts))
    assert marks.evaluate_all("(all) => all.map((e) => e.dataset.verdict)") == list(verdicts)


def seated(stage, *, laps=1, **options):
    """Aiko sits down on the page. It is less strict about a seat that it finds already taken."""
    table = stage(host="Aiko", laps=laps)
    page = sit(table.open("Aiko", **options), "Aiko")
    return table.deliver(), page


def second_tab(table, page):
    tab = page.context.new_page()
    tab.goto(page.url)
    own_place(tab).wait_for()
    table.deliver()
    return tab


def leave_and_take_over(table):
    table.send("Aiko", "pause")
    table.send("Aiko", "leave")
    table.deliver().send("Aiko", "take_over", name="Aiko", seat=0)
    table.deliver().send("Aiko", "resume")


def test_honest_deals_verify_quietly_on_plain_http_over_a_reload_and_a_rematch(stage):
    table = stage("Aiko", "Ben", seats=3)
    page = table.open("Aiko", table.link.replace("127.0.0.1", "game.test"))
    line = table.line(page)
    assert page.evaluate("crypto.subtle") is None
    table.send("Ben", "entropy", commitment=table.room.commitment, value="0" * 32)
    table.start().send("Ben", "leave")
    table.play(until=turn_of("Aiko")).deliver()
    page.reload()
    page.locator(".dock.yours").wait_for()
    assert len(values_sent(line)) == 1
    table.play().watch()
    expect_verdicts(page, *["verified"] * 3)
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.locator(".history summary").first.click()
    tap(page, re.compile("^Deal verified"))
    expect(page.get_by_role("dialog")).to_contain_text(values_sent(line)[0])
    expect(page.get_by_role("dialog")).to_contain_text("0" * 32)
    assert_accessible(page)
    assert_fits(page)
    page.keyboard.press("Escape")

    table.start().play().watch()
    expect(open_details(page).get_by_text("Earlier matches")).to_be_visible()
    page.reload()
    expect_verdicts(page, *["verified"] * 3)
    assert len(set(values_sent(line))) == 3, "one for each match, and one for the next"

    expect_verdicts(table.open(url=table.watch_link), *["late"] * 3)


@pytest.mark.slow
def test_standing_up_a_second_tab_and_taking_a_seat_in_a_match_raise_no_alarm(stage):
    table, page = seated(stage, laps=2)
    tab = second_tab(table, page)
    tap(open_person(tab, "Aiko"), "Give up my seat")
    sit(page, "Aiko")
    leave_and_take_over(table.deliver().start())
    table.play()
    for each in (page, tab):
        expect_verdicts(each, *["verified"] * 4)


@pytest.mark.slow
def test_tabs_that_never_see_each_others_notes_know_each_others_randomness(stage):
    unshared_notes = """const store = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
            if (key === "oichokabu.deals") throw new Error("kept in this tab's memory");
            store.call(this, key, text);
        }"""
    table, page = seated(stage, script=unshared_notes)
    tab = second_tab(table, page)
    assert len({added.value for added in table.room.entropy}) == 2
    table.start().play()
    for each in (page, tab):
        expect_verdicts(each, "verified", "verified")


@pytest.mark.slow
def test_the_notes_of_a_tab_that_lags_behind_raise_no_alarm(stage):
    table, page = seated(stage, laps=2)
    table.start().deliver()
    outdated = page.evaluate(NOTES)
    leave_and_take_over(table)
    assert page.evaluate(NOTES) != outdated
    page.evaluate(f"(notes) => {NOTES} = notes", outdated)
    table.play()
    expect_verdicts(page, *["verified"] * 4)


@pytest.mark.slow
def test_the_browsers_own_value_for_another_match_counts_as_forged(stage):
    table, page = seated(stage)
    line = table.line(page)
    (earlier,) = values_sent(line)
    line.up.change = lambda frame: [{**frame, "value": earlier} if "value" in frame else frame]
    table.start().play().deliver().start().play()
    expect(page.locator(".ending .deal-mark[data-verdict=forged]")).to_have_count(2)


@pytest.mark.slow
def test_a_seat_that_was_taken_away_while_the_page_was_closed_raises_no_alarm(stage):
    table = stage("Host", seats=3)
    page = sit(table.open("Aiko"), "Aiko")
    table.deliver().start().deliver()
    page.goto("about:blank")
    table.send("Host", "remove", person="Aiko")
    table.arrive("Heir")
    table.send("Heir", "take_over", name="Heir", seat=1)
    table.send("Heir", "entropy", commitment=table.room.commitment, value=OTHER)
    table.play()
    page.goto(table.link)
    expect_verdicts(page, "verified", "unmixed", "unmixed")
    expect(page.get_by_role("dialog")).to_have_count(0)


class Cheat(Line):
    """A line that makes an honest room look like a dishonest one."""

    def __init__(self):
        super().__init__()
        self.up.change = self.to_server
        self.down.change = lambda frame: self.change_frame(frame) or [frame]

    def to_server(self, frame):
        return [frame]

    def change_frame(self, frame):
        for event in frame.get("events", []):
            self.change_event(event)

    def change_event(self, event):
        pass


class ShowsAnotherCard(Cheat):
    def change_event(self, event):
        if event["type"] == "dealer_revealed":
            event["card"] ^= 1


class ResealsInMidRound(Cheat):
    def change_event(self, event):
        if event["type"] == "round_started":
            event["seal"]["entropy"] = []


class CommitsAfterSeeingTheRandomness(Cheat):
    real = None

    def change_frame(self, frame):
        if frame["type"] == "snapshot" and frame["view"]["phase"] == "lobby":
            self.real, frame["view"]["commitment"] = frame["view"]["commitment"], "0" * 64

    def to_server(self, frame):
        return [{**frame, "commitment": self.real} if "commitment" in frame else frame]


class IgnoresTheRandomness(Cheat):
    def to_server(self, frame):
        return [] if frame["type"] == "entropy" else [frame]


class AcceptsAndDropsTheRandomness(IgnoresTheRandomness):
    def change_frame(self, frame):
        if any(event["type"] == "match_started" for event in frame.get("events", [])):
            frame["events"].insert(
                0, {"type": "entropy_added", "seat": 0, "value": values_sent(self)[0]}
            )


class AddsItsOwnInThePlayersSeat(Cheat):
    def to_server(self, frame):
        return [frame, {**frame, "value": OTHER}] if frame["type"] == "entropy" else [frame]


class AddsItsOwnInACpusSeat(AddsItsOwnInThePlayersSeat):
    def change_event(self, event):
        for added in event.get("seal", {}).get("entropy", []):
            added["seat"] = int(added["value"] == OTHER)


class SendsNoSeal(Cheat):
    def change_event(self, event):
        if "seal" in event:
            event.update(seal=None, secret=None)


CHEATS = {
    ShowsAnotherCard: "cards",
    ResealsInMidRound: "seal",
    CommitsAfterSeeingTheRandomness: "commitment",
    AcceptsAndDropsTheRandomness: "dropped",
    AddsItsOwnInThePlayersSeat: "forged",
    AddsItsOwnInACpusSeat: "forged",
}


def play_against(stage, cheat):
    """The server also refuses to review a forged round."""
    table, page = seated(stage, line=cheat(), tolerate=[422])
    table.start().play()
    return page


@pytest.mark.parametrize(("cheat", "verdict"), CHEATS.items())
def test_a_cheating_server_is_caught_and_the_player_is_told_once(stage, cheat, verdict):
    page = play_against(stage, cheat)
    expect(page.locator(".ending .deal-mark").first).to_have_attribute("data-verdict", verdict)
    expect(page.get_by_role("dialog")).to_have_accessible_name("Round 1: Deal check failed")


@pytest.mark.parametrize(
    ("cheat", "verdict"), [(IgnoresTheRandomness, "unmixed"), (SendsNoSeal, "unsealed")]
)
@pytest.mark.slow
def test_what_cannot_be_checked_is_said_without_interrupting(stage, cheat, verdict):
    page = play_against(stage, cheat)
    expect_verdicts(page, verdict, verdict)
    expect(page.get_by_role("img", name="Deal not fully checked")).to_have_count(2)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_check_keeps_quiet_until_it_is_asked(stage):
    table, page = seated(stage)
    table.start().play().watch()
    open_details(page).get_by_text("Round 1", exact=True).click()
    expect(page.locator(".payments")).to_be_visible()
    expect(page.locator(".deal-mark, .deal-remark")).to_have_count(0)
    tap(page, "Check the deals")
    expect(page.locator(".deal-check")).to_have_text("Deal verified: 2 rounds.")
    expect(page.get_by_role("img", name="Deal verified")).to_have_count(2)
