"""Coming back to a room in another browser, and keeping strangers out of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.peer import Peer
from tests.browser.playing import (
    add_player,
    button,
    confirm,
    end_match,
    files_fetched,
    holding,
    in_menu,
    open_person,
    own_place,
    play_until,
    sit,
    tap,
)
from tests.support.waiting import wait_until

ASKS = "Someone asks for their seat back"


def approve(page, *names):
    for name in names:
        page.get_by_role("checkbox", name=re.compile(f"^{name}")).check()
    tap(page, re.compile("^Approve"))


def ask_for(table, asker, seat):
    table.arrive(asker)
    table.send(asker, "claim", seat=seat)


def read_until(peer, event):
    while not any(each["type"] == event for each in peer.read("update")["events"]):
        pass


def test_five_friends_come_back_at_another_address_and_play_on(visit, start_node):
    names = ["Aiko", "Ben", "Chie", "Dai", "Hana"]
    with start_node() as first:
        room = first.create_room(seats=5, laps=1, pace="instant", turn_seconds=None)
        code = room["code"]
        evening = [Peer(first, code, room["token"] if n == "Aiko" else None).sit(n) for n in names]
        for friend in evening:
            friend.play_on()
        onlooker = Peer(first, room["watch_code"])
        evening[0].send("start")
        read_until(onlooker, "match_ended")
        totals = Peer(first, room["watch_code"]).snapshot["view"]["standings"]
        # Started while the first still holds its port, so that it cannot get the same one.
        second = start_node()

    ben, aiko = (visit(f"{second.url}/r/{code}") for _ in range(2))
    expect(ben.get_by_role("heading").nth(1)).to_have_text("Which of these are you?")
    tap(ben, "I am Ben")
    expect(ben.get_by_text("you get Ben's seat after a short wait")).to_be_visible()
    tap(aiko, "I am Aiko")
    expect(aiko.get_by_text("Ben gets in first")).to_be_visible()
    others = [Peer(second, code) for _ in names[2:]]
    for seat, friend in enumerate(others, 2):
        friend.send("claim", seat=seat)
        friend.send("ping")
        friend.read("pong")
    second.clock.advance(20)
    approve(ben, "Aiko", "Chie", "Dai", "Hana")

    for friend in others:
        friend.read("snapshot")
        friend.play_on()
    for page, name in ((aiko, "Aiko"), (ben, "Ben")):
        points = next(row["points"] for row in totals if row["name"] == name)
        shown = f"{points:+}".replace("-", "−") if points else "±0"
        expect(page.locator(".totals .own th")).to_have_text(name)
        expect(page.locator(".totals .own td").last).to_have_text(shown)
    watcher = Peer(second, room["watch_code"])
    view = watcher.snapshot["view"]
    people = {seat["name"]: seat["person"] for seat in view["seats"]}
    assert view["standings"] == [row | {"person": people[row["name"]]} for row in totals]
    assert not set(people.values()) & {row["person"] for row in totals}

    tap(aiko, "Play again")
    play_until(lambda: ben.get_by_text(re.compile("Round [2-5]/5")).count(), aiko, ben)
    end_match(aiko)
    expect(ben.locator(".totals tbody td:nth-child(2)")).to_have_text(["2"] * 5)


@pytest.mark.slow
def test_a_claim_in_a_match_covers_nothing_and_a_stranger_can_be_shut_out(stage):
    table = stage("Aiko", "Ben", "Chie").start()
    host = table.open("Aiko")
    table.depart("Ben")
    tv = table.open(url=f"{table.link}?screen")
    table.send("Aiko", "lock", locked=True)
    ask_for(table, "stranger 1", 1)
    expect(host.locator(".toast")).to_contain_text("Someone asks for Ben's seat")
    expect(host.locator(".bar").get_by_role("button", name=ASKS)).to_be_visible()
    expect(host.locator(".dialog, .notice")).to_have_count(0)
    tap(tap(host, ASKS), "Decline")
    expect(host.get_by_role("dialog")).to_have_count(0)

    ask_for(table, "stranger 2", 1)
    tap(host, ASKS).get_by_role("checkbox").check()
    assert_fits(host)
    assert_accessible(host)
    # The tick does not pass to someone who takes the row's place.
    ask_for(table, "stranger 3", 1)
    table.depart("stranger 2")
    expect(button(host, "Approve")).to_be_disabled()
    tap(host, "Decline")
    expect(host.get_by_role("dialog")).to_contain_text("A stranger may have the link.")
    tap(host, "Cancel")

    ask_for(table, "stranger 4", 1)
    confirm(tap(host, ASKS), "Remove")
    tap(host, "Make a new invitation")
    expect(host.locator(".toast")).to_contain_text("The room has a new invitation.")
    assert table.room.removed == ("stranger 4",)
    assert table.room.invitation != table.room.code
    assert table.seat("Ben").away
    expect(tv).to_have_url(f"{table.watch_link}?screen")
    expect(tv.locator(".seat")).to_have_count(3)


@pytest.mark.slow
def test_a_covered_seat_moves_to_another_browser_and_the_old_one_says_so(stage):
    table = stage("Aiko", "Ben", laps=5, turn_seconds=2, pace="instant").start()
    old = table.open("Ben")
    table.play(until=lambda table: table.seat("Ben").covered, idle=["Ben"])
    safari = table.open()
    tap(tap(safari, "Join the game"), "I am Ben")
    expect(safari.locator(".dock")).to_contain_text("Waiting for approval… Your request is GUE.")
    table.send("Aiko", "answer_claim", person="guest 1", approve=False)
    expect(safari.get_by_text("Your request for the seat was not approved.")).to_be_visible()
    tap(tap(safari, "Get my seat back"), "I am Ben")
    table.deliver().send("Aiko", "answer_claim", person="guest 1", approve=True)
    expect(safari.locator(".toast")).to_have_text("Welcome back, Ben.")
    expect(old.locator(".toast")).to_have_text("Ben's seat has moved to another browser.")
    expect(old.locator(".dock")).to_contain_text("Your seat has moved to another browser.")

    table.send("Aiko", "end")
    old.reload()
    expect(old.get_by_text("Your seat (Ben) has moved to another browser.")).to_be_visible()
    tap(safari, "Start page")
    expect(safari.locator(".continue")).to_have_count(1)
    asked = files_fetched(old)
    tap(old, "Start page")
    table.deliver()
    expect(old.locator(".continue")).to_have_count(0)
    assert not [url for url in asked if url.endswith(table.room.code)]


@pytest.mark.slow
def test_seats_taken_while_nobody_was_there_come_back_in_one_tap_each(stage):
    table = stage("Aiko", seats=3)
    phone = table.open("Aiko")
    add_player(phone, "Ken")
    add_player(phone, "Mio")
    table.start()
    table.send("Aiko", "end")
    phone.goto("about:blank")
    for seat in range(3):
        ask_for(table, f"stranger {seat}", seat)
        table.wait(20).depart(f"stranger {seat}")
    phone.goto(table.link)
    for name in ("Aiko", "Ken"):
        expect(phone.get_by_text(f"another browser took your seat ({name})")).to_be_visible()
        tap(phone, button(phone, "Take it back").first)
        expect(phone.locator(".toast")).to_contain_text(f"Welcome back, {name}.")
    tap(phone, "That was me")
    expect(button(phone, "Take it back")).to_have_count(0)
    assert [seat.person for seat in table.room.seats] == ["Aiko", "guest 1", "stranger 2"]
    assert table.room.host == "Aiko"


@pytest.mark.slow
def test_the_claims_countdown_runs_down_and_a_locked_room_says_that_none_will(stage):
    table = stage("Aiko", "Ben").start().play()
    table.depart("Aiko")
    table.depart("Ben")
    page = table.open()
    tap(page, "None of these: I am new")
    expect(button(page, "Ask for a seat")).to_be_visible()
    tap(page, "I have played here before")
    expect(button(page, "I am Ben")).to_be_in_viewport()
    button(page, "I am Ben").click()
    table.wait(5)
    expect(page.get_by_role("timer")).to_have_text("15")
    table.send("Aiko", "lock", locked=True)
    expect(page.get_by_text("Nobody is here to approve")).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)

    # Someone who was left out last time has totals but no seat, and sits down under their name.
    table.send("Aiko", "lock", locked=False)
    table.send("Aiko", "unseat", person="Ben")
    table.watch()
    tap(page, "I am Ben")
    table.deliver()
    assert table.seat("guest 1").name == "Ben"


@pytest.mark.slow
def test_a_shared_phone_follows_a_new_invitation_everywhere(visit, server, peer):
    room = server.create_room(seats=4)
    old = room["code"]
    page = visit(f"{server.url}/r/{old}", script=holding(room))
    add_player(sit(page, "Aiko"), "Ken")
    friend = peer(old).sit("Ben")
    notes = "JSON.parse(localStorage['oichokabu.deals']).map(({ key }) => key)"
    noted = page.evaluate(notes)
    confirm(tap(page, "People"), "Make a new invitation")
    new = friend.read("snapshot")["you"]["code"]
    expect(page).to_have_url(f"{server.url}/r/{new}")
    expect(page.locator("#app .link")).to_contain_text(new)
    expect(page.locator("#app .ticket img")).to_have_attribute("src", re.compile(f"/r/{new}/"))
    in_menu(tap(page, "Close"), "TV and streaming").get_by_role("switch", name="Hide").click()
    page.keyboard.press("Escape")
    tap(page, "Close")
    friend.send("rename", name=new)
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "Ken", "••••••••"])

    # The owner stands up, and is then turned away by each new invitation. Ken is not.
    confirm(open_person(page, "Ken"), "Make host")
    tap(open_person(page, "Aiko"), "Give up my seat")
    expect(page.locator(".place.taken")).to_have_count(2)
    confirm(tap(page, "People"), "Make a new invitation")
    newest = friend.read("snapshot")["you"]["code"]
    page.wait_for_function("(code) => history.state.code === code", arg=newest)
    page.goto(f"{server.url}/r/{old}")
    expect(page.locator(".place", has_text="Ken")).to_contain_text("This device")
    assert page.evaluate(notes) == noted


def test_a_phone_that_was_off_keeps_its_seat_by_any_way_in(visit, server, peer):
    room = server.create_room()
    old = room["code"]
    host = peer(old, room["token"]).sit("Aiko")
    ben = peer(old).sit("Ben")
    ben.close()
    host.send("new_invitation")
    new = host.read("snapshot")["you"]["code"]
    seat, gone = {"code": old, "token": ben.token}, {"code": "AAAA2222", "token": ben.token}
    page = visit(server.url, script=holding(gone, seat), tolerate=[404])
    expect(page.locator(".continue")).to_contain_text(f"{new[:4]}-{new[4:]}")
    page.wait_for_function("!localStorage['oichokabu.rooms'].includes('AAAA2222')")
    tap(page, page.locator(".continue"))
    expect(own_place(page)).to_contain_text("Ben")

    # As 1.1 stored it, and as this release does.
    for code, more in ((old, {}), (new, {}), (new, {"watch": room["watch_code"]})):
        page.goto(f"{server.url}/api/rooms/{new}")
        wait_until(lambda: peer(room["watch_code"]).snapshot["view"]["seats"][1]["away"])
        visits = [seat | more | {"playing": True}]
        page.evaluate("(all) => localStorage['oichokabu.rooms'] = JSON.stringify(all)", visits)
        page.goto(f"{server.url}/r/{code}")
        wait_until(lambda: page.clock.run_for(200) or own_place(page).count())
        expect(page).to_have_url(f"{server.url}/r/{new}")
