"""How to play, and a room's own rules."""

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from oichokabu.game.rules import NAMED_RULES, SWITCHES, Rules
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import button, files_fetched, tap
from tests.browser.sources import with_sources

NARROW = {"width": 320, "height": 550}
# axe walks every petal of the hanafuda, although the art is hidden from it.
SIMPLEST_DECK = "if (location.host) localStorage['oichokabu.deck'] = JSON.stringify('kabufuda')"


@pytest.mark.parametrize(
    ("locale", "title", "welcome"),
    [("en-GB", "How to play", "monetised"), ("ja-JP", "遊び方", "収益化")],
)
@pytest.mark.slow
def test_the_guide_is_accessible_and_fits_the_narrowest_phone(
    visit, server, locale, title, welcome
):
    page = visit(server.url, locale=locale, viewport=NARROW, script=SIMPLEST_DECK)
    tap(page, title)
    guide = page.locator(".help")
    expect(guide).to_contain_text(welcome)
    expect(guide.locator(".help-steps > li")).to_have_count(6)
    expect(guide.locator(".help-months [data-art=hanafuda]")).to_have_count(10)
    guide.locator("details").evaluate_all("(all) => all.forEach((one) => (one.open = true))")
    assert "undefined" not in guide.inner_text()
    assert_fits(page)
    assert_accessible(page)


def test_the_guide_loads_on_demand_and_its_contents_work_by_keyboard(visit, server):
    fetched = files_fetched(page := visit())
    page.goto(server.url)
    expect(button(page, "How to play")).to_be_visible()
    assert "/help-" not in str(fetched)
    tap(page, "How to play")
    button(page, "Tips").press("Enter")
    assert "/help-" in str(fetched)
    heading = page.get_by_role("heading", name="Tips")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Tips")).to_be_in_viewport()
    assert "#" not in page.url


def test_a_rooms_guide_follows_its_rules(stage):
    page = stage("Aiko", rules="video_game").open("Aiko")
    button(page, "How to play").first.click()
    guide = page.locator(".help")
    for words in ("on one field card", "It wins 20 times the bet", "Level: the dealer wins −2"):
        expect(guide).to_contain_text(words)
    for false_here in ("Back good cards heavily", "has 4 or more", "Draw on a pair of 3s"):
        expect(guide).not_to_contain_text(false_here)
    expect(guide.locator(".help-sets thead th")).to_have_count(1 + len(NAMED_RULES))


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
@pytest.mark.slow
def test_each_switch_changes_what_the_chapters_teach(visit, server, locale):
    changed = [
        {name: value}
        for name, each in SWITCHES.items()
        for value in (*each.values, *(each.numbers or ())[:1])
        if value != each.default
    ]
    texts = with_sources(visit(locale=locale, script=SIMPLEST_DECK), server).evaluate(
        """async (all) => {
            await (await import("/client/base/i18n.js")).loadGuide();
            const { renderHelp } = await import("/client/help/help.js");
            const chapters = (rules) => [...renderHelp(rules).querySelectorAll("section")];
            return all.map((rules) => chapters(rules).map((each) => each.textContent).join());
        }""",
        [to_builtins(Rules(**switches)) for switches in [{}, *changed]],
    )
    assert len(set(texts)) == len(texts) > len(SWITCHES)
    assert [text for text in texts if "undefined" in text] == []
