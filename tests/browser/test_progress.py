"""A player's own record."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    confirm,
    preferring,
    tap,
)
from tests.support.cards import stacked
from tests.support.waiting import wait_until


def stored(page):
    return json.loads(page.evaluate("localStorage['oichokabu.progress']"))


def win_a_match(stage, **options):
    """Aiko bets in the odd rounds and deals in the even ones, and has the 9 each time."""
    bets, deals = (
        stacked(A="3-6", dealer="2-5"),
        stacked(A="2-5", B="2-5", C="3-4", D="3-4", dealer="1-8"),
    )
    table = stage("Aiko", laps=2, cpu_level="easy").start(bets, deals, bets, deals)
    page = table.open("Aiko", **options)
    table.play().watch()
    expect(page.locator(".rank.own.first")).to_be_visible()
    return table, page


def test_a_match_counts_once_shows_on_the_start_page_and_can_be_cleared(stage):
    table, page = win_a_match(stage)
    wait_until(lambda: "decisions" in str(stored(page)), "the review")
    page.reload()
    tap(page, "Start page")
    assert stored(page)["best"] == table.room.ending.scores[0]
    tap(page, re.compile(r"^Your record: skill \S+, 1 win in 1$"))
    expect(page.get_by_role("dialog").locator("h3").first).to_contain_text("Skill")
    expect(page.locator(".collection li")).to_have_count(3)
    expect(page.locator(".summary dd").first).to_have_text("1 won of 1")
    expect(page.get_by_text("Play 3 more against CPUs")).to_be_visible()
    confirm(page, "Clear my record")
    expect(page.locator(".record-line")).to_have_count(0)
    tap(page, re.compile("^Continue"))
    expect(page.locator(".ending")).to_be_visible()
    assert stored(page)["against"] == {}


@pytest.mark.slow
def test_a_winner_is_offered_the_next_level_and_a_later_releases_record_stays(stage):
    later = {"version": 2, "against": "in another shape"}
    table, page = win_a_match(stage, script=preferring(progress=later))
    assert stored(page) == later
    tap(page, "You beat Easy: try Normal")
    expect(page.locator(".match")).to_be_visible()
    page.goto(table.site)
    expect(page.get_by_label("Normal", exact=True)).to_be_checked()


def test_decisions_that_cost_less_than_before_are_called_improving(visit, server):
    reviews = [{"decisions": 10, "cost": cost} for cost in (2, 1, 0.5, 0)]
    record = {"version": 1, "against": {"easy": {"matches": 4, "wins": 3}}, "reviews": reviews}
    page = visit(server.url, script=preferring(progress=record))
    tap(page, "Your record: 3 wins in 4")
    expect(
        page.get_by_text("Improving. Each decision gave up 0.05 points lately, and 0.20 before.")
    ).to_be_visible()


@pytest.mark.slow
def test_a_loser_is_led_to_the_review_and_the_start_page_has_a_next_step(stage):
    lost = stacked(A="10-4", dealer="3-5")
    table = stage("Aiko", cpu_level="easy").start(lost, stacked(A="3-6", dealer="2-5"))
    page = table.open("Aiko")
    table.bet(3, 0, 0, 0).decide(False).play().watch()
    expect(page.locator(".rank.own.first")).to_have_count(0)
    expect(button(page, "Next step: see what to do better")).to_be_visible()
    expect(button(tap(page, "Start page"), "Next step: beat Easy")).to_be_visible()
