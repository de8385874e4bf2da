"""Every screen passes axe, fits from 320 px up, and has targets that a finger can hit."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import (
    button,
    in_menu,
    open_details,
    preferring,
    tap,
    unfold,
)
from tests.support.cards import stacked

NARROW = {"width": 320, "height": 550}
DESKTOP = {"width": 1280, "height": 800}
LONG_NAMES = ["Aiko", "W" * 20, "寿" * 20, "👨‍👩‍👧", "W" * 20 + " ", "Bartholomew Cubbins"]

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
    tap(page, opener)
    expect(page.get_by_role("dialog")).to_be_visible()
    for fold in page.get_by_role("dialog").locator("summary").all():
        fold.click()
    check(page)
    page.keyboard.press("Escape")


@pytest.mark.slow
def test_the_start_page(visit, server):
    page = visit(server.url, tolerate=[404])
    page.locator(".ways-in").wait_for()
    for fold in page.locator("summary").all():
        fold.click()
    expect(page.get_by_label("Your comment")).to_be_visible()
    check(page)
    check_dialog(page, button(page, re.compile("^Invite friends")))
    tap(page, "日本語")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    assert_fits(page)
    page.goto(f"{server.url}/r/ZZZZZZZZ")
    expect(page.get_by_role("heading")).to_have_text("部屋が見つかりません")
    check(page)


@pytest.mark.slow
def test_the_lobby_and_the_results(stage):
    table = stage("W" * 20)
    table.send("guest", "chat", text="W" * 140, name="寿" * 20)
    host = table.open("W" * 20)
    check(unfold(host, "Match settings"))
    check_dialog(host, button(host, re.compile("^Chat")))
    guest = table.open(locale="ja")
    expect(button(guest, "席に着く")).to_be_visible()
    check(guest)

    tap(host, "Start")
    check_dialog(guest, button(guest, "参加する"))
    check_dialog(host, button(host, "Menu"))
    for entry in ("People", "TV and streaming", "Leave"):
        check(in_menu(host, entry))
        host.keyboard.press("Escape")
        tap(host, "Close")
    table.play().start().play().watch()
    expect(host.locator(".totals tbody tr")).to_have_count(2)
    open_details(host).get_by_text("Round 1", exact=True).click()
    check(host)
    assert_fits(guest)


@pytest.mark.parametrize("locale", ["en", "ja"])
@pytest.mark.slow
def test_the_lobby_fits_a_phone_and_the_bar_a_large_font(stage, locale):
    table = stage("Aiko", "Ben", seats=4)
    table.send("Ben", "chat", text="hello")
    page = table.open("Aiko", locale=locale)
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
@pytest.mark.slow
def test_six_seats_and_the_controls_fit_without_scrolling(stage, width, height, locale, audited):
    table = stage(*LONG_NAMES).start(stacked(A="7-8-3", B="4-1", C="10-2-5", dealer="1-2-4"))
    size = {"width": width, "height": height}
    page = table.open("Aiko", viewport=size, locale=locale, script=preferring(tips=False))

    def check_step(key):
        table.watch()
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
