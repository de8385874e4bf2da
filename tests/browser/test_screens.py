"""Every screen passes axe, fits from 320 px up, and has targets that a finger can hit."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import (
    button,
    holding,
    open_details,
    open_room,
    play_to_the_end,
    preferring,
    unfold,
)
from tests.browser.staged import StagedRound
from tests.support.cards import stacked

NARROW = {"width": 320, "height": 550}
DESKTOP = {"width": 1280, "height": 800}
LONG_NAMES = ["Aiko", "W" * 20, "寿" * 20, "👨‍👩‍👧", "W" * 20 + " (2)", "Bartholomew Cubbins"]

OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    ".felt .card, .felt .plaque, .felt .chip, .seat, .dock button, .dock p, .bar button")]
    .filter((element) => {
        const box = element.getBoundingClientRect();
        const frame = element.closest(".felt, .dock, .match").getBoundingClientRect();
        return box.width && (box.top < frame.top || box.left < frame.left
            || box.bottom > Math.min(frame.bottom, innerHeight)
            || box.right > Math.min(frame.right, innerWidth));
    }).map((element) => element.className)"""

COVERED_CARDS = """(hands) => [...document.querySelectorAll(`${hands} .card`)].filter((card) =>
    [...document.querySelectorAll(".felt .plaque, .felt .mark")].some((label) => {
        const [a, b] = [card, label].map((element) => element.getBoundingClientRect());
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    })).map((card) => card.dataset.card)"""


def check(page):
    for size in (DESKTOP, NARROW):
        page.set_viewport_size(size)
        assert_fits(page)
    assert_accessible(page)


def check_dialog(page, opener):
    opener.click()
    expect(page.get_by_role("dialog")).to_be_visible()
    for fold in page.get_by_role("dialog").locator("summary").all():
        fold.click()
    check(page)
    page.keyboard.press("Escape")


def test_the_start_page(visit, server):
    page = visit(server.url, tolerate=["404"])
    page.get_by_label("Your own").check()
    for fold in page.locator(".switches summary").all():
        fold.click()
    check(page)
    check_dialog(page, button(page, "Settings"))
    check_dialog(page, button(page, re.compile("^Invite friends")))
    button(page, "日本語").click()
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert_fits(page)
    page.goto(f"{server.url}/r/ZZZZZZZZ")
    expect(page.get_by_role("heading")).to_have_text("部屋が見つかりません")
    check(page)


def test_the_lobby_and_the_results(visit, server, peer):
    room, host = open_room(visit, server, name="W" * 20, seats=2)
    peer(room["code"]).send("chat", text="W" * 140, name="寿" * 20)
    check(unfold(host, "Match settings"))
    check_dialog(host, button(host, re.compile("^Chat")))
    guest = visit(room["link"], locale="ja")
    expect(button(guest, "席に着く")).to_be_visible()
    check(guest)

    button(host, "Start").click()
    check_dialog(guest, button(guest, "参加する"))
    check_dialog(host, button(host, "Menu"))
    play_to_the_end(host)
    button(host, "Play again").click()
    expect(host.locator(".field")).to_be_visible()
    play_to_the_end(host)
    expect(host.locator(".totals tbody tr")).to_have_count(2)
    open_details(host).get_by_text("Round 1", exact=True).click()
    check(host)
    assert_fits(guest)


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_lobby_fits_a_phone_and_the_bar_a_large_font(visit, server, peer, locale):
    room = server.create_room()
    peer(room["code"], room["token"]).sit("Aiko")
    peer(room["code"]).sit("Ben").send("chat", text="hello")
    page = visit(f"{server.url}/r/{room['code']}", locale=locale, script=holding(room))
    folds, bar = (page.locator(part).bounding_box() for part in (".folds", ".action-bar"))
    assert folds["y"] + folds["height"] <= bar["y"]

    page.set_viewport_size(NARROW)
    page.evaluate("document.documentElement.style.fontSize = '32px'")
    menu = page.locator(".bar [data-key=menu]")
    expect(menu).to_be_in_viewport(ratio=1)
    page.locator("[data-key=start]").click()
    expect(page.locator(".match")).to_be_visible()
    expect(menu).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("width", "height", "locale", "audited"),
    [
        (375, 550, "en", ["bet", "draw"]),
        (320, 550, "ja", []),
        (667, 320, "en", []),
        (1280, 800, "ja", ["onwards"]),
    ],
)
def test_six_seats_and_the_controls_fit_without_scrolling(
    visit, server, width, height, locale, audited
):
    size = {"width": width, "height": height}
    page = visit(viewport=size, locale=locale, script=preferring(tips=False))
    deal = stacked(A="7-8-3", B="4-1", C="10-2-5", dealer="1-2-4")
    table = StagedRound(page, server, deal, names=LONG_NAMES)

    def check_step(key):
        expect(page.locator(f".dock [data-key={key}]")).to_be_visible()
        assert page.evaluate(OUT_OF_SIGHT) == []
        assert page.evaluate("document.documentElement.scrollHeight") == height
        assert_fits(page)
        if key in audited:
            assert_accessible(page)

    page.locator(".pick").first.click()
    check_step("bet")
    for _ in range(5):
        table.bet(3, 1, 2, 0)
    check_step("draw")
    assert page.locator(".field .card").first.bounding_box()["width"] >= 50
    table.decide(True)
    table.decide(False)
    check_step("onwards")
    assert page.evaluate(COVERED_CARDS, ".cards" if width > 1000 else ".dealer-hand") == []
