"""Spectators play along. Their picks are kept in Redis, so they need a real server."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import HIDDEN
from tests.support.cards import stacked
from tests.support.waiting import wait_until


def test_a_viewer_picks_and_gets_a_name_a_result_and_a_rank(visit, server, peer):
    room = server.create_room(seats=2, laps=1, crowd=True, pace="manual", turn_seconds=None)
    players = peer(room["code"], room["token"]).sit("Aiko"), peer(room["code"]).sit("Ben")
    players[0].send("start")
    # A tab in the background shows each move at once.
    link = f"{server.url}/w/{room['watch_code']}"
    viewer = visit(link, viewport={"width": 320, "height": 568}, script=HIDDEN)
    clean = visit(f"{link}?clean", viewport={"width": 860, "height": 800}, script=HIDDEN)

    def hurry_until(shown):
        wait_until(lambda: server.clock.advance(1) or shown.count(), shown)

    viewer.get_by_role("button", name="Pick B").click()
    viewer.get_by_role("button", name="Pick D").click()
    expect(viewer.locator(".story")).to_contain_text("You picked D")
    name = viewer.locator(".crowd-you b").inner_text()
    hurry_until(clean.locator("[data-hand=D] .lean", has_text="100%"))
    expect(clean.locator(".lean")).to_contain_text(["0%", "0%", "0%", "100%"])
    assert clean.get_by_role("button", name="Pick").count() == 0
    viewer.reload()
    expect(viewer.locator(".story")).to_contain_text("You picked D")
    assert_fits(viewer)
    assert_accessible(viewer)

    for player in players:
        player.play_on()
    hurry_until(viewer.locator(".lean b"))
    paid = viewer.locator("[data-hand=D] .lean b").inner_text()
    expect(viewer.locator(".crowd-you")).to_have_text(f"You are {name}{paid} · No. 1 of 1")
    expect(clean.locator(".story")).to_contain_text(f"{int('+' in paid)} of 1 in the crowd")
    expect(clean.locator(".unbacked")).to_have_count(3)
    expect(clean.locator(".played-out")).to_have_count(3)

    players[0].send("end")
    for page in (viewer, clean):
        expect(page.locator(".crowd-top li")).to_have_text([f"1{name}{paid}"])
    expect(clean.locator(".crowd-top")).to_be_in_viewport(ratio=1)


def test_the_crowds_time_to_pick_is_not_shown_as_a_players_own_limit(stage):
    page = stage("Aiko", "Ben", crowd=True, turn_seconds=None).start(stacked()).open("Aiko")
    expect(page.locator(".dock.yours")).to_be_visible()
    expect(page.locator(".dock.yours .clock")).to_have_count(0)
