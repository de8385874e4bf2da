import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    holding,
    play_to_the_end,
    sit,
    start_shortest_match,
    tap,
    unfold,
)

NO_STORAGE = """Object.defineProperty(window, "localStorage",
    { get() { throw new DOMException("denied", "SecurityError"); } })"""


def frames_of(page, event):
    frames = []
    page.on("websocket", lambda socket: socket.on(event, lambda t: frames.append(json.loads(t))))
    return frames


def test_play_now_is_one_tap_and_continue_brings_the_match_back(visit, server):
    page = visit()
    sent, received = frames_of(page, "framesent"), frames_of(page, "framereceived")
    page.goto(server.url)
    tap(page, re.compile("^Play now"))
    expect(page.locator(".seat .name")).to_have_text(["You", "CPU 1", "CPU 2", "CPU 3"])

    settings = received[0]["view"]["settings"]
    assert (settings["cpu_level"], settings["pace"]) == ("easy", "manual")
    kinds = [frame["type"] for frame in sent if frame["type"] != "ping"]
    assert kinds == ["hello", "sit", "entropy", "start"]

    page.goto(server.url)
    tap(page, re.compile("^Continue Round 1 of 8"))
    expect(page.locator(".seat.own")).to_be_visible()


@pytest.mark.slow
def test_the_settings_for_play_now_are_used_and_remembered(visit, server):
    page = visit(server.url)
    received = frames_of(page, "framereceived")
    unfold(page, "Settings").get_by_label("Strong", exact=True).check()
    page.get_by_role("group", name="Seats").get_by_label("2").check()
    page.get_by_label("Kansai").check()
    unfold(page, "Change the rules one by one")
    unfold(page, "The showdown").get_by_label("The dealer wins", exact=True).check()
    page.get_by_label("Video game").check()
    page.get_by_label("Your own").check()

    page.reload()
    expect(page.locator("summary").first).to_contain_text("Strong · 2 seats · Your own")
    tap(page, re.compile("^Play now"))
    expect(page.locator(".seat")).to_have_count(2)
    view = received[0]["view"]
    assert (view["settings"]["cpu_level"], view["rules"]["ties"]) == ("strong", "dealer")
    assert view["rules"]["may_draw_high"]


def test_a_typed_code_or_a_pasted_link_opens_its_room(visit, server):
    code = server.create_room()["code"]
    dashed = f"{code[:4]}-{code[4:]}".lower()
    page = visit(server.url)
    for typed in (dashed, f"来てね {server.url}/r/{code}。"):
        page.get_by_label("Have a code or a link?").fill(typed)
        tap(page, "Join")
        expect(button(page, "Sit down")).to_be_visible()
        assert page.url == f"{server.url}/r/{code}"
        page.go_back()

    page.goto(f"{server.url}/r/{dashed}。")
    expect(button(page, "Sit down")).to_be_visible()


def test_a_wrong_code_is_explained(visit, server):
    page = visit(server.url, tolerate=[404])
    for typed, answer in (("ABC", "A code has 8"), ("ZZZZ-ZZZZ", "There is no such room")):
        page.get_by_label("Have a code or a link?").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".join").get_by_role("alert")).to_contain_text(answer)
    page.goto(f"{server.url}/r/ZZZZZZZZ")
    expect(page.get_by_role("heading")).to_have_text("Room not found")


@pytest.mark.slow
def test_the_game_plays_when_storage_is_blocked(visit, server):
    page = visit(server.url, script=NO_STORAGE)
    tap(page, re.compile("^Invite friends"))
    page.get_by_label("Your name").fill("Aiko")
    tap(page, "Open the room")
    play_to_the_end(start_shortest_match(page))
    expect(page.locator(".rank.own")).to_be_visible()


def test_everything_works_over_plain_http_copying_too(visit, server):
    room = server.create_room(pace="instant")
    page = visit(f"http://game.test:{server.port}/r/{room['code']}")
    assert page.evaluate("[isSecureContext, !!navigator.clipboard]") == [False, False]
    sit(page, "Ben")
    tap(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()

    tap(page, "Start page")
    box = page.get_by_label("Have a code or a link?")
    box.press("ControlOrMeta+v")
    expect(box).to_have_value(
        f"http://game.test:{server.port}/r/{room['code']}?openExternalBrowser=1"
    )
    tap(page, re.compile("^Play now"))
    expect(page.locator(".seat.own")).to_be_visible()


def test_a_long_name_is_refused_at_the_field_before_a_room_is_opened(visit, server):
    page = visit(server.url)
    tap(page, re.compile("^Invite friends"))
    page.keyboard.type("a" * 21 + "\n")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("up to 20 characters")
    page.get_by_label("Your name").fill("👨‍👩‍👧🇯🇵👍🏽e\u0301" * 5)
    page.keyboard.press("Enter")
    expect(page.locator(".place.taken")).to_have_count(1)


def test_rooms_to_continue_differ_outlive_an_outage_and_can_be_dismissed(visit, server):
    rooms = [server.create_room() for _ in range(3)]
    page = visit(tolerate=[503], script=holding(*rooms))
    page.route(f"**/api/rooms/{rooms[0]['code']}", lambda route: route.fulfill(status=503), times=1)
    page.goto(server.url)
    expect(page.locator(".continue")).to_contain_text([f"{rooms[0]['code'][:4]}-"])
    rows = tap(page, "2 more").locator(".dialog .continue")
    expect(rows).to_contain_text([f"{room['code'][:4]}-" for room in rooms])
    tap(page, button(page, "Take off this list").nth(1))
    page.reload()
    tap(page, "1 more")
    expect(rows).to_contain_text([f"{room['code'][:4]}-" for room in rooms[::2]])
    expect(rows).to_have_count(2)
    page.goto(f"{server.url}/r/{rooms[1]['code']}")
    expect(button(page, "Start")).to_be_visible()


def test_a_room_that_cannot_be_opened_says_why(visit, server):
    page = visit(server.url, tolerate=[403, 503])
    for status, reason, words in ((403, "origin", "its proxy"), (503, "server_full", "is full")):
        answer = {"status": status, "json": {"reason": reason}}
        page.route("**/api/rooms", lambda route, _, answer=answer: route.fulfill(**answer), times=1)
        tap(page, re.compile("^Play now"))
        expect(page.locator(".toast")).to_contain_text(words)
