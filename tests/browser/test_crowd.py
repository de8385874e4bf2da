"""Spectators play along."""

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import button, open_room, play_until


def test_a_viewer_picks_and_gets_a_name_a_result_and_a_rank(visit, server, peer):
    room, host = open_room(visit, server, seats=3, crowd=True, pace="manual", turn_seconds=None)
    friend = peer(room["code"]).sit("Ben")
    viewer = visit(room["watch_link"], viewport={"width": 320, "height": 568})
    clean = visit(f"{room['watch_link']}?clean", viewport={"width": 860, "height": 800})
    button(host, "Start").click()

    viewer.get_by_role("button", name="Pick B").click()
    viewer.get_by_role("button", name="Pick D").click()
    expect(viewer.locator(".story")).to_contain_text("You picked D")
    expect(host.locator(".dock.yours .clock"), "not a player's own limit").to_have_count(0)
    name = viewer.locator(".crowd-you b").inner_text()
    expect(clean.locator(".lean")).to_contain_text(["0%", "0%", "0%", "100%"])
    assert clean.get_by_role("button", name="Pick").count() == 0
    viewer.reload()
    expect(viewer.locator(".story")).to_contain_text("You picked D")
    assert_fits(viewer)
    assert_accessible(viewer)

    friend.play_on()
    play_until(lambda: viewer.locator(".lean b").count(), host, onwards=False)
    paid = viewer.locator("[data-hand=D] .lean b").inner_text()
    expect(viewer.locator(".crowd-you")).to_have_text(f"{name}{paid} · No. 1 of 1")
    expect(clean.locator(".story")).to_contain_text(f"{int('+' in paid)} of 1 in the crowd")
    assert 0 < clean.locator(".played-out").count() == clean.locator(".unbacked").count()

    peer(room["code"], room["token"]).send("end")
    for page in (host, viewer, clean):
        expect(page.locator(".crowd-top li")).to_have_text([f"1{name}{paid}"])
    expect(clean.locator(".crowd-top")).to_be_in_viewport(ratio=1)
