"""A big screen, and one device that is passed round."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    add_player,
    button,
    play_until,
    tap,
)
from tests.support.cards import stacked

TV = {"width": 1920, "height": 1080}
SMALLEST_TEXT = 28
DEAL = stacked(A="7-8-3", dealer="2-3-4")

SMALL_TEXTS = """(least) => {
    const screen = document.querySelector(".screen");
    const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
    const small = [];
    while (texts.nextNode()) {
        const { data, parentElement: owner } = texts.currentNode;
        const seen = data.trim() && owner.checkVisibility() && owner.offsetWidth > 1;
        if (seen && parseFloat(getComputedStyle(owner).fontSize) < least) small.push(data);
    }
    return small;
}"""
SIZE = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def assert_readable(screen):
    assert screen.evaluate(SMALL_TEXTS, SMALLEST_TEXT) == []
    assert screen.evaluate(SIZE) == [TV["width"], TV["height"]]


@pytest.mark.slow
def test_a_tv_hands_on_the_hosts_role_and_stays_readable_with_nine_at_the_table(stage):
    table = stage(host="TV", seats=9)
    screen = table.open("TV", f"{table.link}?screen", viewport=TV, locale="ja-JP")
    screen.locator(".screen-people").wait_for()
    assert_readable(screen)
    for name in ("Aiko", "おばあちゃん", "Ben", "Chie", "Dev", "Emi", "Femi", "Gen", "Hana"):
        table.arrive(name)
        table.send(name, "sit", name=name)
        table.deliver()
    assert table.room.host == "Aiko"
    expect(screen.locator(".screen-place:not(.empty)")).to_have_count(9)
    assert_readable(screen)

    table.start(DEAL)
    while not table.archive.results:
        table.watch()
        assert_readable(screen)
        table.move()
    table.watch()
    expect(screen.locator(".stamp").first).to_be_visible()
    assert_readable(screen)
    table.send("Aiko", "end")
    expect(screen.locator(".rank")).to_have_count(9)
    assert_readable(screen)


@pytest.mark.slow
def test_a_family_plays_on_one_tablet_with_hidden_cards_behind_a_curtain(stage):
    table = stage("Aiko", seats=3, pace="instant").stack(DEAL)
    tablet = table.open("Aiko")
    add_player(tablet, "Ben")
    add_player(tablet, "Chie")
    tap(tablet, "Start")

    play_until(tablet.get_by_text("Everyone else, look away").count, tablet)
    asked = tablet.locator("[data-key=take]").inner_text()
    hidden = tablet.locator(".slot.secret [data-card]")
    expect(hidden).to_have_count(0)
    tablet.reload()
    expect(button(tablet, asked)).to_be_visible()
    expect(hidden).to_have_count(0)
    play_until(hidden.count, tablet)
    expect(tablet.locator(".curtain")).to_have_count(0)
    play_until(lambda: table.archive.results, tablet)
    expect(hidden).to_have_count(0)
