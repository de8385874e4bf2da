"""A player's own record."""

import json
import re

from playwright.sync_api import expect

from tests.browser.playing import button, open_room, play_to_the_end, preferring
from tests.browser.relay import Relay


def stored(page):
    return json.loads(page.evaluate("localStorage['oichokabu.progress']"))


def finish_a_match(visit, server, **options):
    _, page = open_room(visit, server, seats=2, laps=2, cpu_level="easy", options=options)
    button(page, "Start").click()
    play_to_the_end(page)
    return page


def test_a_match_counts_once_shows_on_the_start_page_and_can_be_cleared(visit, server):
    page = finish_a_match(visit, server)
    wins = page.locator(".rank.own.first").count()
    score = int(page.locator(".rank.own > b").inner_text().replace("−", "-"))
    page.wait_for_function("() => localStorage['oichokabu.progress'].includes('decisions')")
    page.reload()
    button(page, "Start page").click()
    assert stored(page)["best"] == score
    button(page, re.compile(f"^Your record: {wins} wins? in 1$")).click()
    expect(page.locator(".summary dd").first).to_have_text(f"{wins} won of 1")
    expect(page.get_by_text("Play 3 more against CPUs")).to_be_visible()
    button(page, "Clear my record").click()
    button(page, "Clear my record").last.click()
    expect(page.locator(".record-line")).to_have_count(0)
    button(page, re.compile("^Continue")).click()
    expect(page.locator(".ending")).to_be_visible()
    assert stored(page)["against"] == {}


def test_a_winner_is_offered_the_next_level_and_a_later_releases_record_stays(visit, server):
    later = {"version": 2, "against": "in another shape"}
    page = finish_a_match(visit, server, script=preferring(progress=later))
    assert stored(page) == later
    Relay(page).alter = lambda text: re.sub(r'"winners":\[.*?\]', '"winners":[0]', text)
    page.reload()
    button(page, "You beat Easy: try Normal").click()
    expect(page.locator(".match")).to_be_visible()
    page.goto(server.url)
    expect(page.get_by_label("Normal", exact=True)).to_be_checked()


def test_decisions_that_cost_less_than_before_are_called_improving(visit, server):
    reviews = [{"decisions": 10, "cost": cost} for cost in (2, 1, 0.5, 0)]
    record = {"version": 1, "against": {"easy": {"matches": 4, "wins": 3}}, "reviews": reviews}
    page = visit(server.url, script=preferring(progress=record))
    button(page, "Your record: 3 wins in 4").click()
    expect(
        page.get_by_text("Improving. Each gave up 0.05 points lately, and 0.20 before.")
    ).to_be_visible()
