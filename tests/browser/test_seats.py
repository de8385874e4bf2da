"""Keeping a seat, and getting one."""

from playwright.sync_api import expect

from oichokabu.wire.frames import Snapshot, You
from tests.browser.playing import button, open_room, play_until, sit
from tests.browser.staged import StagedRound
from tests.support.cards import stacked


def test_two_tabs_share_a_seat_and_it_waits_when_both_are_lost(visit, server):
    room, first = open_room(visit, server)
    guest = sit(visit(room["link"]), "Ben")
    second = first.context.new_page()
    second.goto(room["link"])
    second.get_by_label("Kansai").click()
    expect(first.get_by_label("Kansai")).to_be_checked()
    first.close()
    second.get_by_label("Standard").click()
    expect(guest.locator(".summary")).to_contain_text("Standard")
    expect(guest.locator(".place small").first).to_have_text("Host")

    second.goto("about:blank")
    expect(guest.locator(".place small").first).to_have_text("Host · Away")
    second.goto(room["link"])
    button(second, "Start").click()
    expect(second.locator(".seat").first).to_contain_text("You")


def test_a_new_host_is_told_and_gets_the_hosts_controls(visit, server):
    page = visit()
    table = StagedRound(page, server, stacked())
    for host in (False, True):
        table.send(Snapshot(table.seq, You("token", 0, host, "p0", "invited"), table.view, 0))
    expect(page.get_by_text("You are now the host.")).to_be_visible()
    button(page, "Menu").click()
    expect(button(page, "Pause")).to_be_visible()


def test_a_latecomer_takes_over_a_cpus_seat_at_the_next_round(visit, server):
    room, host = open_room(visit, server, seats=3, laps=5)
    button(host, "Start").click()
    late = visit(room["link"])
    button(late, "Join the game").click()
    late.get_by_label("Your name").fill("Ben")
    button(late, "Join from the next round").click()
    expect(late.get_by_role("dialog")).to_have_count(0)
    play_until(lambda: late.locator(".seat.own").count(), host)
    expect(host.locator(".seat .name")).to_contain_text(["You", "Ben"])

    button(late, "Menu").click()
    button(late, "Give up my seat").click()
    button(late, "Give up my seat").last.click()
    expect(late.get_by_text("You are watching")).to_be_visible()


def test_a_seat_from_another_browser_comes_back_with_the_hosts_approval(visit, server, peer):
    room, host = open_room(visit, server, seats=2)
    in_app_browser = peer(room["code"]).sit("Ben")
    button(host, "Start").click()
    in_app_browser.close()
    expect(host.locator(".seat").last).to_contain_text("Away")

    safari = visit(room["link"])
    button(safari, "Join the game").click()
    button(safari, "I am Ben").click()
    expect(safari.locator(".dock")).to_contain_text("Waiting for the host to approve…")
    button(host, "Decline").click()
    expect(safari.get_by_text("Your request for the seat was not approved.")).to_be_visible()
    button(safari, "Join the game").click()
    button(safari, "I am Ben").click()
    button(host, "Approve").click()
    expect(safari.locator(".seat .name")).to_have_text(["Aiko", "You"])


def test_one_large_button_takes_the_seat_back_from_a_covering_cpu(visit, server, peer):
    room, host = open_room(visit, server, seats=2, laps=5, turn_seconds=2)
    friend = peer(room["code"]).sit("Ben")
    button(host, "Start").click()
    friend.play_until(lambda event: event.get("covered") == "slow")
    take_back = button(host, "Take my seat back")
    expect(host.locator(".seat.own")).to_contain_text("CPU covers")
    assert take_back.bounding_box()["width"] > 300
    take_back.click()
    expect(host.locator(".seat.own")).not_to_contain_text("CPU covers")
