"""The first match teaches at the table."""

from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.line import Line
from tests.browser.playing import more_in_menu, tap
from tests.browser.served import token_of
from tests.support.cards import stacked

DEAL = stacked(A="9-3-4", dealer="2-3")
THREE = "Aiko", "Ben", "Chie"
NO_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })'


def tips_shown(table, page):
    """Waits each one out."""
    shown = []
    table.deliver()
    while page.locator(".tip").count():
        shown.append(page.locator(".tip p").inner_text())
        table.wait(7.9)
        expect(page.locator(".tip p")).to_have_text(shown[-1])
        table.wait(0.1)
    return shown


def test_each_tip_comes_once_when_it_matters_even_without_storage(stage):
    table = stage(*THREE, pace="instant").start(DEAL, dealer=1)
    line = Line()
    # Such a browser has its token only for as long as the page lives.
    line.up.change = lambda frame: [{**frame, "token": token_of("Aiko")}]
    page = table.open(line=line, script=NO_STORAGE)
    assert tips_shown(table, page) == [
        "A 9 is no head start: every card that is bet on gets a second."
    ]
    table.bet(1, 0, 0, 0)
    table.bet(1, 0, 0, 0)
    expect(page.locator(".story")).to_contain_text("deciding as dealer")
    assert tips_shown(table, page) == [
        "A drew without asking: two cards worth 3 or less must draw.",
        "The first to bet on a hand plays it for all. On A, that is Chie.",
        "9 + 3 + 4 is 16, so 6: only the last digit counts.",
    ]


def test_a_tip_is_not_shown_where_the_rules_make_it_false(stage):
    table = stage("Aiko", "Ben", pace="instant", rules=Rules(must_draw_low=False))
    page = table.start(DEAL).bet(1, 0, 0, 0).decide(True).open("Aiko")
    expect(page.locator(".story")).to_contain_text("deciding as dealer")
    assert tips_shown(table, page) == ["9 + 3 + 4 is 16, so 6: only the last digit counts."]


def test_tips_are_not_repeated_after_a_reload_and_can_be_switched_off(stage):
    table = stage(*THREE, pace="instant").start(stacked(A="9-3-4", dealer="7-8"), dealer=0)
    page = table.open("Aiko")
    expect(page.locator(".tip")).to_contain_text("As dealer you face everyone's bets")
    page.reload()
    expect(page.locator(".field")).to_be_visible()
    assert page.locator(".tip").count() == 0

    table.bet(1, 0, 0, 0)
    table.bet(1, 0, 0, 0)
    tap(page, "No tips")
    expect(page.locator(".tip")).to_have_count(0)
    more_in_menu(page)
    expect(page.get_by_role("switch", name="Tips for beginners")).not_to_be_checked()


def test_a_tip_goes_with_the_round_that_it_speaks_of(stage):
    table = stage(*THREE).start(DEAL, stacked(A="2-3", B="3", C="4", D="5"), dealer=0)
    page = table.bet(1, 0, 0, 0).bet(1, 0, 0, 0).decide(False).open("Aiko")
    expect(page.locator(".tip")).to_contain_text("As dealer")
    table.fire_next()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 2")
    expect(page.get_by_text("As dealer")).to_have_count(0)
