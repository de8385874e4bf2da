"""The first match teaches at the table."""

from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.playing import button
from tests.browser.staged import StagedRound
from tests.support.cards import stacked

DEAL = stacked(A="9-3-4", dealer="2-3")
NO_STORAGE = 'Object.defineProperty(window, "localStorage", { get() { throw new Error(); } })'


def tips_shown(page):
    """Waits each one out."""
    shown = []
    while page.locator(".tip").count():
        shown.append(page.locator(".tip p").inner_text())
        page.clock.run_for(7900)
        expect(page.locator(".tip p")).to_have_text(shown[-1])
        page.clock.run_for(100)
    return shown


def staged(page, server, **settings):
    page.clock.install(time=0)
    page.clock.pause_at(1)
    return StagedRound(page, server, DEAL, turn_seconds=None, **settings)


def test_each_tip_comes_once_when_it_matters_even_without_storage(visit, server):
    page = visit(script=NO_STORAGE)
    table = staged(page, server, dealer=1)
    assert tips_shown(page) == ["A 9 is no head start: every card that is bet on gets a second."]
    table.bet(1, 0, 0, 0)
    table.bet(1, 0, 0, 0)
    expect(page.locator(".story")).to_contain_text("deciding as dealer")
    assert tips_shown(page) == [
        "A drew without asking: two cards worth 3 or less must draw.",
        "The first to bet on a hand plays it for all. On A, that is Chie.",
        "9 + 3 + 4 is 16, so 6: only the last digit counts.",
    ]


def test_a_tip_is_not_shown_where_the_rules_make_it_false(visit, server):
    page = visit()
    table = staged(page, server, names=["Aiko", "Ben"], rules=Rules(must_draw_low=False))
    tips_shown(page)
    table.bet(1, 0, 0, 0)
    table.decide(True)
    expect(page.locator(".story")).to_contain_text("deciding as dealer")
    assert [tip for tip in tips_shown(page) if "must draw" in tip] == []


def test_tips_are_not_repeated_after_a_reload_and_can_be_switched_off(visit, server):
    page = visit()
    table = StagedRound(page, server, stacked(A="9-3-4", dealer="7-8"), dealer=0)
    expect(page.locator(".tip")).to_contain_text("As dealer you face everyone's bets")
    page.reload()
    expect(page.locator(".field")).to_be_visible()
    assert page.locator(".tip").count() == 0

    table.bet(1, 0, 0, 0)
    table.bet(1, 0, 0, 0)
    button(page, "No tips").click()
    expect(page.locator(".tip")).to_have_count(0)
    button(page, "Menu").click()
    expect(page.get_by_role("switch", name="Tips for beginners")).not_to_be_checked()


def test_a_tip_goes_with_the_round_that_it_speaks_of(visit, server):
    page = visit()
    table = staged(page, server, dealer=0)
    table.bet(1, 0, 0, 0)
    table.bet(1, 0, 0, 0)
    table.decide(False)
    expect(page.locator(".tip")).to_contain_text("As dealer")
    table.deal(stacked(A="2-3", B="3", C="4", D="5"))
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 2")
    expect(page.get_by_text("As dealer")).to_have_count(0)
