"""Whole journeys on a real server. The crowd's is in test_crowd.py."""

import json
import re

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.peer import Peer
from tests.browser.playing import (
    add_player,
    button,
    end_match,
    holding,
    open_details,
    open_room,
    play_to_the_end,
    sit,
    start_shortest_match,
    tap,
)
from tests.support.waiting import wait_until


def scores(page):
    return [int(text.replace("−", "-")) for text in page.locator(".rank > b").all_inner_texts()]


def test_two_players_two_cpus_and_a_spectator_finish_a_match_and_a_rematch(visit, server):
    room, host = open_room(visit, server, turn_seconds=None)
    friend = sit(visit(room["link"]), "Ben")
    spectator = visit(room["watch_link"])
    spectator.locator(".place").first.wait_for()
    server.clock.advance(1)
    expect(host.get_by_role("img", name="1 watching")).to_be_visible()

    tap(host, "Start")
    expect(spectator.locator(".seat .name")).to_have_text(["Aiko", "Ben", "CPU 1", "CPU 2"])
    expect(button(spectator, "Join the game")).to_have_count(0)
    play_to_the_end(host, friend, spectator)

    assert scores(host) == scores(friend) == scores(spectator)
    assert sum(scores(host)) == 120
    expect(friend.locator(".chart .series")).to_have_count(4)
    expect(friend.locator(".history summary")).to_have_count(4)
    open_details(friend).get_by_text("Round 1", exact=True).click()
    expect(friend.locator(".past-hand").first).to_contain_text(re.compile(r"Dealer: \d+ \+ \d+"))

    tap(host, "Play again")
    expect(friend.locator(".seat .name")).to_have_text(["Aiko", "You", "CPU 1", "CPU 2"])
    end_match(host)
    expect(friend.get_by_text("The host ended the match early.")).to_be_visible()


def test_two_people_on_one_phone_play_before_a_tv_that_opened_the_room(visit, server):
    screen = visit(server.url, viewport={"width": 1280, "height": 720})
    screen.locator(".big-screen-entry").click()
    screen.locator(".screen-people").wait_for()
    phone = sit(visit(screen.url.removesuffix("?screen")), "Aiko")
    add_player(phone, "おばあちゃん")
    play_to_the_end(start_shortest_match(phone))
    expect(screen.locator(".rank")).to_have_count(2)


def test_the_end_screen_leads_to_replays_and_records_that_grant_no_seat(visit, server):
    room = server.create_room(seats=2, laps=1, pace="instant")
    host = Peer(server, room["code"], room["token"])
    for _ in range(2):
        host.send("start")
        while "match_ended" not in str(host.read("update")):
            pass
    host.close()
    page = visit(f"{server.url}/r/{room['code']}", script=holding(room))
    open_details(page).get_by_text("Earlier matches").click()
    assert_fits(page)
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save the record").last.click()
    assert json.loads(saving.value.path().read_bytes())["match"] == 1
    with page.context.expect_page() as opening:
        page.get_by_role("link", name="Watch the replay").click()
    link = opening.value.url
    assert link == f"{server.url}/replay?room={room['watch_code']}&match=2"

    stranger = visit(link, tolerate=[404])
    tap(stranger, "Speed 1×")
    tap(stranger, "Play")
    wait_until(
        lambda: stranger.clock.run_for(200) or stranger.locator(".table .tray .chip").count()
    )
    tap(stranger, "Pause")
    stranger.keyboard.press("End")
    expect(stranger.locator(".story")).to_contain_text("win")
    assert room["code"] not in stranger.content()
    assert_accessible(stranger)
    assert_fits(stranger)
    for missing in (
        link.replace("match=2", "match=3"),
        link.replace(room["watch_code"], room["code"]),
    ):
        stranger.goto(missing)
        expect(stranger.get_by_role("alert")).to_contain_text("no such replay")
