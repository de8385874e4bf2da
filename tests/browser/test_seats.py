"""Keeping a seat, and getting one."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    add_player,
    button,
    confirm,
    end_match,
    in_menu,
    open_person,
    own_place,
    tap,
    unfold,
)
from tests.support.table import result_up


@pytest.mark.slow
def test_two_tabs_share_a_seat_and_it_waits_when_both_are_lost(stage):
    table = stage("Aiko", "Ben")
    first, guest = table.open("Aiko"), table.open("Ben")
    second = first.context.new_page()
    second.goto(table.link)
    unfold(second, "Match settings").get_by_label("Kansai").click()
    expect(first.get_by_label("Kansai")).to_be_checked()
    first.close()
    second.get_by_role("radio", name="Standard").click()
    expect(guest.locator(".summary")).to_contain_text("Standard")
    expect(guest.locator(".place small").first).to_have_text("Host")

    second.goto("about:blank")
    expect(guest.locator(".place small").first).to_have_text("Host · Away")
    second.goto(table.link)
    tap(second, "Start")
    expect(second.locator(".seat").first).to_contain_text("You")


@pytest.mark.slow
def test_a_host_who_leaves_hands_the_role_on_but_not_to_a_bot(stage):
    table = stage("Aiko", seats=3)
    table.arrive("Robo", "Ben")
    table.send("Robo", "sit", name="Robo", bot=True)
    table.send("Ben", "sit", name="Ben")
    host, guest = table.start().open("Aiko"), table.open("Ben")
    in_menu(host, "Leave")
    expect(host.get_by_text("Another player becomes the host.")).to_be_visible()
    tap(host, "Give up my seat")
    expect(guest.get_by_text("You are now the host.")).to_be_visible()
    expect(host.get_by_text("Ben is now the host.")).to_be_visible()
    tap(guest, "Menu")
    expect(button(guest, "Pause")).to_be_visible()


def test_a_latecomer_takes_over_a_cpus_seat_at_the_next_round(stage):
    table = stage("Aiko", seats=3).start()
    late = table.open()
    tap(late, "Join the game")
    late.get_by_label("Your name").fill("Ben")
    tap(late, "Join from the next round")
    expect(late.get_by_role("dialog")).to_have_count(0)
    table.play(until=result_up).watch()
    expect(late.locator(".seat .name")).to_have_text(["Aiko", "CPU 1", "CPU 2"])
    table.fire_next()
    expect(late.locator(".seat .name")).to_have_text(["Aiko", "You", "CPU 2"])

    in_menu(late, "Leave", "Give up my seat")
    expect(late.get_by_text("You are watching")).to_be_visible()


def test_one_large_button_takes_the_seat_back_from_a_covering_cpu(stage):
    table = stage("Aiko", "Ben", laps=5, turn_seconds=2).start()
    host = table.open("Aiko")
    table.play(until=lambda table: table.seat("Aiko").covered, idle=["Aiko"]).watch()
    take_back = button(host, "Take my seat back")
    expect(host.locator(".seat.own")).to_contain_text("CPU covers")
    assert take_back.bounding_box()["width"] > 300
    take_back.click()
    expect(host.locator(".seat.own")).not_to_contain_text("CPU covers")


@pytest.mark.slow
def test_a_lone_player_in_another_browser_is_offered_a_cpus_seat(stage):
    table = stage("Aiko").start()
    table.depart("Aiko")
    page = table.open()
    tap(page, "Get my seat back")
    expect(page.get_by_role("dialog")).to_contain_text("Nobody is here to approve")
    expect(button(page, "Open a new table")).to_be_visible()
    tap(page, "None of these: I am new")
    page.get_by_label("Your name").fill("Aiko")
    tap(page, "Join from the next round")
    expect(page.locator(".dock")).to_contain_text("You join at the next round")


@pytest.mark.slow
def test_a_reservation_that_lapsed_is_reported(stage):
    table = stage("Aiko").start()
    host = table.open("Aiko")
    late = table.open()
    tap(late, "Join the game")
    late.keyboard.type("Ben\n")
    expect(late.locator(".dock")).to_contain_text("You join at the next round")
    expect(host.get_by_role("img", name="1 watching")).to_be_visible()
    late.goto("about:blank")
    expect(host.get_by_role("img", name="1 watching")).to_have_count(0)
    end_match(host)
    expect(host.locator(".ending")).to_be_visible()
    late.goto(table.link)
    expect(late.get_by_text("Your request for a seat lapsed")).to_be_visible()


@pytest.mark.slow
def test_a_newcomer_at_a_full_table_waits_and_the_host_makes_room(stage):
    table = stage("Aiko", "Ben")
    host = table.open("Aiko")
    late = table.open()
    late.get_by_label("Your name").fill("Chie")
    tap(late, "Ask for a seat")
    expect(host.locator(".action-bar")).to_contain_text("1 waiting for a seat.")
    late.reload()
    for page in (late, host):
        expect(page.locator(".queue")).to_contain_text("Waiting for a seat: Chie")
    tap(host, "Make room")
    expect(own_place(late)).to_contain_text("Chie")

    tap(host, "Start")
    watcher = table.open()
    tap(watcher, "Join the game")
    watcher.get_by_label("Your name").fill("Dai")
    tap(watcher, "Join the next match")
    expect(watcher.locator(".dock")).to_contain_text("waiting for a seat in the next match")
    table.send("Aiko", "end")
    table.start()
    expect(watcher.locator(".seat .name")).to_have_text(["Aiko", "Ben", "Chie", "You"])


@pytest.mark.slow
def test_players_added_on_a_device_outlive_a_reload_and_can_leave(stage):
    page = stage("Aiko", seats=4).open("Aiko")
    for name in ("Obaachan", "Ken"):
        add_player(page, name)
    page.reload()
    open_person(page, "Ken").get_by_role("switch", name="Hints for this player").click()
    confirm(page, "Make host")
    expect(page.locator(".place small").nth(2)).to_have_text("This device · Host · Hints")
    tap(open_person(page, "Obaachan"), "Give up my seat")
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "Ken"])
    page.reload()
    expect(page.locator(".place", has_text="Ken")).to_contain_text("This device")
    tap(page, "Start")
    expect(page.locator(".seat")).to_have_count(4)
    expect(page.locator(".seat.away")).to_have_count(0)


def test_anyone_seated_may_start_while_the_host_does_not_answer(stage):
    table = stage("Aiko", "Ben")
    guest = table.open("Ben")
    table.wait(179)
    expect(button(guest, "Start")).to_have_count(0)
    table.wait(1)
    expect(guest.locator(".action-bar")).to_contain_text("The host is not answering")
    tap(guest, "Start")
    expect(guest.locator(".field")).to_be_visible()


def test_a_guest_starts_the_rematch_when_the_host_has_walked_off(stage):
    table = stage("Aiko", "Ben").start().play()
    guest = table.open("Ben")
    table.depart("Aiko")
    table.wait(44)
    expect(guest.locator(".ending")).to_be_visible()
    expect(button(guest, "Play again")).to_have_count(0)
    table.wait(1)
    tap(guest, "Play again")
    expect(guest.locator(".field")).to_be_visible()
