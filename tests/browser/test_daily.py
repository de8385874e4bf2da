"""The daily deal, and how any set table looks. The page's date is 1 January 2026."""

import re

import pytest
from playwright.sync_api import expect

from oichokabu.room.state import SetTable
from tests.browser.playing import (
    button,
    check_deals,
    in_menu,
    move,
    preferring,
    tap,
    unfold,
)
from tests.support.waiting import wait_until

DATE = "2026-01-01"
DAILY = SetTable("same", par=31, daily=DATE)
PLAY = {"hello", "ping", "sit", "start", "bet", "bet_ahead", "decide", "next"}
SHARE_SHEET = "navigator.share = async ({ text }) => { window.sent = text }"


def finished(score):
    return {"room": "EARLIER1", "result": {"score": score, "par": 30, "rounds": [1, -1]}}


def stored(page, key):
    return page.evaluate("(key) => JSON.parse(localStorage[`oichokabu.${key}`] ?? null)", key)


def sent_by(table, page):
    return {frame["type"] for frame in table.line(page).up.frames}


def offers(page, within):
    return page.locator(within).get_by_role("button").all_inner_texts()


def test_one_tap_opens_one_table_by_the_players_own_date_and_it_waits(visit, server):
    page = visit(server.url, timezone_id="Pacific/Kiritimati", tolerate=[422])
    asked = []
    page.on("request", lambda up: up.url.endswith("/api/rooms") and asked.append(up.post_data_json))
    today = button(page, re.compile("^Today’s deal"))
    today.dblclick()
    expect(page.locator(".match")).to_be_visible()
    assert asked == [{"daily": "2026-01-02", "pace": "manual"}]

    table = page.url
    page.clock.run_for(1000)
    page.go_back()
    page.reload()
    expect(today).to_contain_text("go on where you left off")
    tap(page, today)
    expect(page.locator(".match")).to_be_visible()
    assert (page.url, len(asked)) == (table, 1)

    page.go_back()
    expect(today).to_be_visible()
    page.clock.set_system_time("2999-01-01T12:00:00Z")
    page.clock.run_for(60_000)
    expect(button(page, re.compile("^Continue"))).to_be_visible()
    tap(page, today)
    expect(page.get_by_text("Please check this device’s date")).to_be_visible()


def test_a_day_that_midnight_interrupts_ends_with_par_a_streak_and_lines_to_send(stage):
    table = stage("Aiko", set_table=DAILY, turn_seconds=None, pace="instant")
    days = {"2025-12-31": finished(28), DATE: {"room": table.room.code}}
    page = table.open("Aiko", script=f"{SHARE_SHEET};{preferring(daily=days)}", timezone_id="UTC")
    assert table.view.phase == "playing"
    page.clock.set_system_time("2026-01-02T00:01:00Z")
    table.play().watch()

    score = table.room.ending.scores[0]
    expect(page.locator(".par-scores b")).to_have_text([str(score), "31"])
    expect(page.locator(".par .coach-term")).to_contain_text(["Luck", "Skill", "Result"])
    expect(page.locator(".par")).to_contain_text("Today’s deal is waiting")
    tap(page, "Send to friends")
    deltas = [result.deltas[0] for result in table.archive.results]
    assert page.evaluate("sent").splitlines() == [
        f"🎴 Oicho-Kabu daily deal {DATE}",
        f"{score} points (Strong CPU: 31)",
        "".join("🟢" if delta > 0 else "❌" if delta < 0 else "➖" for delta in deltas),
        "2-day streak",
        f"{table.site}/?openExternalBrowser=1",
    ]

    tap(page, button(page, "Start page").last)
    expect(page.locator(".daily-entry")).to_have_text("Today’s deal2-day streak")
    page.clock.set_system_time("2026-01-01T20:00:00Z")
    tap(page, page.locator(".daily-entry"))
    expect(page.locator(".past-days tbody b")).to_have_text([str(score), "28"])


def test_a_set_table_offers_and_sends_only_play_and_a_second_try_counts_for_nothing(stage):
    table = stage("Aiko", set_table=DAILY, turn_seconds=None, pace="instant").start()
    days = {DATE: finished(28)}
    page = table.open("Aiko", f"{table.link}?screen", script=preferring(daily=days, streamer=True))
    watcher = table.open(url=table.watch_link)
    table.watch()
    expect(page.locator(".dock.yours")).to_be_visible()
    expect(button(page, re.compile("Hint|Chat"))).to_have_count(0)
    assert offers(watcher, ".dock") == ["Start page"]
    assert offers(in_menu(page, "Leave"), ".explained") == ["Start page"]
    page.keyboard.press("Escape")
    tap(unfold(page, "Cards, language and more"), "TV and streaming")
    expect(button(page, "Copy watch link")).to_be_visible()
    expect(page.locator("button", has_text=re.compile("People|Pause|big screen$"))).to_have_count(0)
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")

    table.play().watch()
    expect(page.locator(".par")).to_contain_text("Only the first try of a day counts")
    assert offers(page, ".action-bar") == ["Review your play", "Start page"]
    assert offers(page, ".columns > :first-child") == []
    for each in (page, watcher):
        shields = check_deals(each).get_by_role("img", name="The same cards for everyone")
        expect(shields).to_have_count(2)
        expect(each.get_by_role("dialog")).to_have_count(0)
        assert sent_by(table, each) <= PLAY
    assert (stored(page, "daily"), stored(page, "progress")) == (days, None)
    assert stored(watcher, "daily") is None


@pytest.mark.slow
def test_a_table_with_its_own_cards_takes_randomness_and_starts_though_the_line_broke(stage):
    table = stage("Aiko", set_table=SetTable("own"), turn_seconds=None, pace="instant")
    page = table.open("Aiko", table.site)
    line = table.line(page)
    line.up.lose(lambda frame: frame["type"] in ("start", "ping"))
    page.goto(table.link)
    wait_until(lambda: table.deliver() and line.up.of("start"), "the page to start")
    line.offline = True
    line.cut()
    table.wait(5)
    line.offline = False
    line.up.lose(lambda frame: False)
    assert table.wait(20).view.phase == "playing"
    table.play().watch()
    expect(check_deals(page).get_by_role("img", name="Deal verified")).to_have_count(2)
    expect(page.locator(".par")).to_have_count(0)
    assert sent_by(table, page) - PLAY == {"entropy"}


@pytest.mark.slow
def test_the_same_play_of_a_day_scores_the_same_and_its_cards_raise_no_alarm(visit, server):
    page = visit(server.url)

    def step():
        server.clock.advance(2)
        page.clock.run_for(2000)
        move(page)
        return page.locator(".par").count()

    def play_out():
        for round_number in range(2, 9):
            shown = page.get_by_role("heading", name=f"Round {round_number}/8")
            wait_until(lambda shown=shown: step() or shown.count(), "the next round")
        wait_until(step, "the results")
        expect(check_deals(page).locator(".deal-check")).to_contain_text("for everyone: 8 rounds")
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.clock.run_for(1000)
        return page.locator(".par-scores b").all_inner_texts()

    tap(page, page.locator(".daily-entry"))
    first, days = play_out(), stored(page, "daily")
    tap(page, button(page, "Start page").last)
    tap(tap(page, page.locator(".daily-entry")), "Practise it again")
    assert play_out() == first
    expect(page.locator(".par")).to_contain_text(f"yours scored {first[0]}")
    assert stored(page, "daily") == days
