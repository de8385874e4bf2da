"""Keeping a seat, and getting one."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, end_match, open_room, own_place, play_until, sit, unfold
from tests.browser.relay import Relay


def test_two_tabs_share_a_seat_and_it_waits_when_both_are_lost(visit, server):
    room, first = open_room(visit, server)
    guest = sit(visit(room["link"]), "Ben")
    second = first.context.new_page()
    second.goto(room["link"])
    unfold(second, "Match settings").get_by_label("Kansai").click()
    expect(first.get_by_label("Kansai")).to_be_checked()
    first.close()
    second.get_by_role("radio", name="Standard").click()
    expect(guest.locator(".summary")).to_contain_text("Standard")
    expect(guest.locator(".place small").first).to_have_text("Host")

    second.goto("about:blank")
    expect(guest.locator(".place small").first).to_have_text("Host · Away")
    second.goto(room["link"])
    button(second, "Start").click()
    expect(second.locator(".seat").first).to_contain_text("You")


def test_a_host_who_leaves_hands_the_role_on_but_not_to_a_bot(visit, server, peer):
    room, host = open_room(visit, server, laps=5, turn_seconds=None)
    bot = peer(room["code"])
    bot.send("sit", name="Robo", bot=True)
    bot.read("snapshot")
    guest = sit(visit(room["link"]), "Ben")
    button(host, "Start").click()
    button(host, "Menu").click()
    button(host, "Give up my seat").click()
    expect(host.get_by_text("Another player becomes the host.")).to_be_visible()
    button(host, "Give up my seat").last.click()
    expect(guest.get_by_text("You are now the host.")).to_be_visible()
    expect(host.get_by_text("Ben is now the host.")).to_be_visible()
    button(guest, "Menu").click()
    expect(button(guest, "Pause")).to_be_visible()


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
    button(safari, "Get my seat back").click()
    button(safari, "I am Ben").click()
    expect(safari.locator(".dock")).to_contain_text("Waiting for approval…")
    button(host, "Decline").click()
    expect(safari.get_by_text("Your request for the seat was not approved.")).to_be_visible()
    button(host, "Menu").click()
    button(safari, "Get my seat back").click()
    button(safari, "I am Ben").click()
    button(host, "Approve").dblclick()
    expect(safari.locator(".seat .name")).to_have_text(["Aiko", "You"])
    expect(host.locator(".toast")).to_have_text("Ben sat down.")
    expect(host.get_by_role("dialog")).to_be_visible()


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


def test_a_lone_player_in_another_browser_is_offered_a_cpus_seat(visit, server, peer):
    # A dealer then always has a choice, so the round cannot end without Aiko.
    rules = {"must_draw_low": False, "may_draw_high": True}
    room = server.create_room(seats=2, laps=5, pace="instant", rules=rules)
    first = peer(room["code"], room["token"]).sit("Aiko")
    first.send("start")
    first.read("update")
    first.close()
    page = visit(f"{server.url}/r/{room['code']}")
    button(page, "Get my seat back").click()
    expect(page.get_by_role("dialog")).to_contain_text("Nobody is here to approve")
    expect(button(page, "Open a new table")).to_be_visible()
    page.get_by_label("Your name").fill("Aiko")
    button(page, "Join from the next round").click()
    expect(page.locator(".dock")).to_contain_text("You join at the next round")


def test_a_reservation_that_lapsed_is_reported(visit, server, peer):
    room, host = open_room(visit, server, seats=2, laps=5)
    button(host, "Start").click()
    expect(host.locator(".dock.yours")).to_be_visible()
    late = visit(room["link"])
    button(late, "Join the game").click()
    late.keyboard.type("Ben\n")
    expect(late.locator(".dock")).to_contain_text("You join at the next round")
    late.goto("about:blank")
    expect(host.get_by_role("img", name="1 watching")).to_have_count(0)
    end_match(host)
    expect(host.locator(".ending")).to_be_visible()
    late.goto(room["link"])
    expect(late.get_by_text("Your request for a seat lapsed")).to_be_visible()


def test_a_newcomer_at_a_full_table_waits_and_the_host_makes_room(visit, server, peer):
    room, host = open_room(visit, server, seats=2)
    peer(room["code"]).sit("Ben")
    late = visit(room["link"])
    late.get_by_label("Your name").fill("Chie")
    button(late, "Ask for a seat").click()
    expect(host.locator(".action-bar")).to_contain_text("1 waiting for a seat.")
    late.reload()
    for page in (late, host):
        expect(page.locator(".queue")).to_contain_text("Waiting for a seat: Chie")
    button(host, "Make room").click()
    expect(own_place(late)).to_contain_text("Chie")

    button(host, "Start").click()
    watcher = visit(room["link"])
    button(watcher, "Join the game").click()
    watcher.get_by_label("Your name").fill("Dai")
    button(watcher, "Join the next match").click()
    expect(watcher.locator(".dock")).to_contain_text("waiting for a seat in the next match")
    end_match(host)
    button(host, "Play again").click()
    expect(watcher.locator(".seat .name")).to_have_text(["Aiko", "Ben", "Chie", "You"])


def test_players_added_on_a_device_outlive_a_reload_and_can_leave(visit, server):
    _, page = open_room(visit, server)
    for name in ("Obaachan", "Ken"):
        button(page, "Add a player on this device").click()
        page.get_by_label("Their name").fill(name)
        button(page, "Add").click()
        expect(page.locator(".place", has_text=name)).to_contain_text("This device")
    page.reload()
    button(page, re.compile("^Ken")).click()
    page.get_by_role("switch", name="Hints for this player").click()
    button(page, "Make host").click()
    expect(page.locator(".place small").nth(2)).to_have_text("This device · Host · Hints")
    button(page, re.compile("^Obaachan")).click()
    button(page, "Stand up").click()
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "Ken"])
    page.reload()
    button(page, "Start").click()
    expect(page.locator(".seat")).to_have_count(4)
    expect(page.locator(".seat.away")).to_have_count(0)


def test_anyone_seated_may_start_while_the_host_does_not_answer(visit, server):
    room, _ = open_room(visit, server)
    guest = visit()
    relay = Relay(guest)
    guest.goto(room["link"])
    sit(guest, "Ben")
    expect(button(guest, "Start")).to_have_count(0)
    # The server takes 3 minutes to say so.
    relay.alter = lambda text: text.replace('"unattended":false', '"unattended":true')
    guest.reload()
    expect(guest.locator(".action-bar")).to_contain_text("The host is not answering")
    expect(button(guest, "Start")).to_be_visible()
