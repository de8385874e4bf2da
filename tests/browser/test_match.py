import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    in_menu,
    open_details,
    open_person,
    sit,
    tap,
    unfold,
)
from tests.support.table import result_up


def test_the_host_pauses_and_changes_the_time_limit(stage):
    table = stage("Aiko", "Ben", pace="instant", turn_seconds=600).start()
    host = table.open("Aiko")
    expect(host.get_by_role("timer")).to_have_text("600")

    in_menu(host, "People").get_by_label("120 s").click()
    expect(host.locator(".clock")).to_have_text("120")
    host.keyboard.press("Escape")
    tap(host, "Pause")
    expect(host.locator(".story")).to_contain_text("The host has paused the match")
    expect(host.get_by_role("timer")).to_have_count(0)
    tap(host, "Resume")
    expect(host.get_by_role("timer")).to_be_visible()


def test_a_result_stays_up_until_everyone_has_tapped_next(stage):
    table = stage("Aiko", "Ben", pace="manual").start().play(until=result_up).wait(60)
    host, friend = table.open("Aiko"), table.open("Ben")

    tap(host, "Next")
    expect(host.get_by_text("Waiting for the others…")).to_be_visible()
    expect(friend.locator(".seat").first).to_contain_text("Ready")
    tap(friend, "Next")
    expect(host.get_by_role("heading", level=1)).to_have_text("Round 2/2")


@pytest.mark.slow
def test_the_results_stay_those_of_the_match_played_while_the_next_is_set_up(stage):
    host = stage("Aiko", seats=3).start().play().open("Aiko")
    open_details(host).get_by_text("Round 1", exact=True).click()
    expect(host.locator(".payments li")).to_have_count(3)
    parts = host.locator(".ranks, .chart figcaption, .history summary, .past-hand, .payments")
    played = parts.all_inner_texts()

    tap(host, "To the lobby")
    unfold(host, "Match settings").get_by_role("radio", name="2", exact=True).first.click()
    expect(host.locator(".place")).to_have_count(2)
    host.get_by_label("Strong dealer").click()
    host.get_by_label("Strong", exact=True).first.click()
    tap(open_person(host, "Aiko"), "Give up my seat")
    sit(host, "Another name")
    host.reload()
    open_details(host).get_by_text("Round 1", exact=True).click()
    expect(host.locator(".payments li")).to_have_count(3)
    assert parts.all_inner_texts() == played
    tap(host, re.compile("Review your play"))
    expect(host.get_by_role("heading", name="Decisions")).to_be_visible()


def test_a_tap_that_lands_just_as_the_match_ends_does_not_leave_the_results(stage):
    table = stage("Aiko", "Ben").start()
    guest = table.open("Ben")
    table.send("Aiko", "end")
    button(guest, "To the lobby").click(force=True)
    table.watch()
    expect(button(guest, "To the lobby")).to_be_enabled()
    expect(guest.locator(".podium h2")).to_have_text("No round was finished")
    expect(guest.locator(".petals, .victory, .rank")).to_have_count(0)


@pytest.mark.slow
def test_rounds_stay_with_whoever_played_them(stage):
    table = stage("Aiko", "Ben", laps=2).start().play(until=result_up)
    friend = table.open("Ben")
    in_menu(friend, "Leave", "Give up my seat")
    host = table.deliver().play().open("Aiko")

    expect(host.locator(".leaver")).to_contain_text("Ben played until round 1")
    expect(host.locator(".chart figcaption .name")).to_have_text(["You", "Ben → CPU 1"])
    open_details(host).get_by_text("Round 1", exact=True).click()
    host.get_by_text("Round 2", exact=True).click()
    expect(host.locator(".payments .name")).to_have_text(["You", "Ben", "You", "CPU 1"])
    expect(friend.locator(".history summary .change")).to_have_count(1)
