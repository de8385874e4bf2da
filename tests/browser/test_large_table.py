"""Ten seats on the smallest phones."""

import pytest
from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import preferring
from tests.support.cards import stacked
from tests.support.waiting import wait_until

NAMES = ["Aiko", "Alexander Smith", "Alexander Smyth", "田中おばあちゃん", "田中おばさん", *"VWXYZ"]
DEAL = stacked(A="2-3-9", B="10-1-10", C="4-1", dealer="1-2-4")

COVERED_CARDS = """() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)]
        .map((element) => [element.className, element.getBoundingClientRect()]);
    const cards = boxes(".slot .card");
    return boxes(".plaque, .mark, .heading > *, .chip, .domae, .tip, .yaku-moment, .toast")
        .filter(([, a]) => cards.some(([, b]) =>
            Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1))
        .map(([name]) => name);
}"""
WRAPPED_BUTTONS = """() => [...document.querySelectorAll(".controls .button > span")]
    .filter((label) => label.offsetHeight > 30 || label.offsetWidth > label.parentNode.offsetWidth)
    .map((label) => label.textContent)"""


@pytest.mark.parametrize(("width", "height", "locale"), [(320, 568, "ja"), (360, 640, "en")])
@pytest.mark.slow
def test_nothing_covers_a_card_and_no_button_wraps(stage, width, height, locale):
    rules = Rules(max_stake=10, table_limit=100, doshippin=True)
    table = stage(*NAMES, rules=rules, hints=True).start(DEAL)
    page = table.open("Aiko", viewport={"width": width, "height": height}, locale=locale)

    def check(selector):
        wait_until(lambda: table.wait(0.5) and page.locator(selector).count(), selector)
        assert page.evaluate(COVERED_CARDS) + page.evaluate(WRAPPED_BUTTONS) == []
        assert_fits(page)

    page.locator(".pick").first.click()
    check("[data-key=stake-10]")
    for _ in range(9):
        table.bet(3, 1, 2, 0)
    check("[data-key=stand]")
    table.decide(True)
    table.decide(False)
    check(".yaku-moment")
    assert_accessible(page)


def test_every_seat_has_its_own_shape_and_colour_and_alike_names_stay_apart(stage):
    table = stage(*NAMES).start(DEAL)
    page = table.open("Aiko", viewport={"width": 320, "height": 568}, script=preferring(tips=False))
    looks = page.locator(".seat .shape").evaluate_all(
        "(all) => all.map((shape) => [shape.getAttribute('d'), getComputedStyle(shape).fill])"
    )
    assert [len(set(each)) for each in zip(*looks, strict=True)] == [10, 10]
    tails = page.locator(".seat .kept")
    expect(tails).to_have_text(["Yo", "i", "y", "あ", "さ"])
    for tail in tails.all():
        expect(tail).to_be_in_viewport(ratio=1)
        assert tail.bounding_box()["width"] >= 2


def test_a_browsers_own_dark_mode_leaves_the_chips_alone(stage):
    page = stage(*NAMES[:3]).start(DEAL).bet(3, 0, 0, 0).open("Aiko", color_scheme="dark")
    before = page.locator(".tray .chip").screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.locator(".tray .chip").screenshot() == before
