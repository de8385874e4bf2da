"""How to play, and a room's own rules."""

from itertools import product

import pytest
from playwright.sync_api import expect

from oichokabu.game.rules import SWITCHES
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import button, open_room
from tests.browser.sources import with_sources

NARROW = {"width": 320, "height": 550}
# axe walks every petal of the hanafuda, although the art is hidden from it.
SIMPLEST_DECK = "if (location.host) localStorage['oichokabu.deck'] = JSON.stringify('kabufuda')"


@pytest.mark.parametrize(
    ("locale", "title", "welcome"),
    [("en-GB", "How to play", "monetised"), ("ja-JP", "遊び方", "収益化")],
)
def test_the_guide_is_accessible_and_fits_the_narrowest_phone(
    visit, server, locale, title, welcome
):
    page = visit(server.url, locale=locale, viewport=NARROW, script=SIMPLEST_DECK)
    button(page, title).click()
    guide = page.locator(".help")
    expect(guide).to_contain_text(welcome)
    expect(guide.locator(".help-steps > li")).to_have_count(6)
    expect(guide.locator(".help-months [data-art=hanafuda]")).to_have_count(10)
    guide.locator("details").evaluate_all("(all) => all.forEach((one) => (one.open = true))")
    assert "undefined" not in guide.inner_text()
    assert_fits(page)
    assert_accessible(page)


def test_the_guide_loads_on_demand_and_its_contents_work_by_keyboard(visit, server):
    page = visit(server.url)
    fetched = "performance.getEntriesByType('resource').some(({ name }) => name.includes('/help-'))"
    assert not page.evaluate(fetched)
    button(page, "How to play").click()
    button(page, "Tips").press("Enter")
    assert page.evaluate(fetched)
    heading = page.get_by_role("heading", name="Tips")
    expect(heading).to_be_focused()
    expect(heading).to_be_in_viewport()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Tips")).to_be_in_viewport()
    assert "#" not in page.url


def test_a_room_explains_its_own_rules(visit, server):
    _, page = open_room(visit, server, rules={"ties": "dealer", "arashi": False})
    button(page, "How to play").first.click()
    expect(page.locator(".help-room dt")).to_have_text(
        [
            "On 0–3 Must draw",
            "On 7–9 Must stand",
            "Ties Dealer wins",
            "Arashi Not played",
            "Kuppin Dealer",
            "Shippin Players",
        ]
    )


def test_the_guide_tells_all_96_rule_sets_apart(visit, server):
    switches = {name: each.values for name, each in SWITCHES.items() if not each.house}
    explanations = with_sources(visit(), server).evaluate(
        """async (all) => {
            await (await import("/client/base/i18n.js")).loadGuide();
            const { explanation } = await import("/client/help/rules.js");
            const sentences = (rules) => [...explanation(rules).querySelectorAll("p")];
            return all.map((rules) => sentences(rules).map((p) => p.textContent));
        }""",
        [dict(zip(switches, values, strict=True)) for values in product(*switches.values())],
    )
    assert len({tuple(sentences) for sentences in explanations}) == 96
    assert all(len(sentences) == 6 and all(sentences) for sentences in explanations)
