"""The three decks, as a browser draws them."""

import pytest

from tests.browser.sources import with_sources

DECKS = ["playing", "hanafuda", "kabufuda"]

LOAD_COMPONENT = """async () => {
    window.cards = await import("/client/cards/card.js");
    window.lay = (card, deck) => document.body.appendChild(cards.createCard(card, deck));
}"""


def with_component(page, server):
    with_sources(page, server).evaluate(LOAD_COMPONENT)
    return page


def test_every_card_has_its_own_picture_but_kabufuda_have_one_suit(visit, server):
    page = with_component(visit(), server)
    different = {
        deck: page.evaluate(
            """async (deck) => {
                cards.setDeck(deck);
                const drawn = Array.from({ length: 40 }, (_, card) => cards.createCard(card));
                return new Set(drawn.map((card) => card.innerHTML)).size;
            }""",
            deck,
        )
        for deck in page.evaluate("cards.DECKS")
    }
    assert different == {"playing": 40, "hanafuda": 40, "kabufuda": 10}


def test_every_rank_is_five_by_eight_with_a_large_number_in_its_corner(visit, server):
    page = with_component(visit(), server)
    for deck in DECKS:
        measured = page.evaluate(
            """async (deck) => {
                cards.setDeck(deck);
                const { numeral } = await import("/client/cards/numerals.js");
                document.body.style.setProperty("--card-width", "40px");
                const ranks = Array.from({ length: 10 }, (_, index) => lay(index * 4));
                return ranks.map((card, index) => {
                    const [, path] = numeral(index + 1).match(/ d="(.*?)"/);
                    const number = card.querySelector(`[d="${path}"]`).getBoundingClientRect();
                    const { x, y, width, height } = card.getBoundingClientRect();
                    card.remove();
                    return [width, height, number.right - x, number.bottom - y, number.height];
                });
            }""",
            deck,
        )
        for width, height, right, bottom, number_height in measured:
            assert (width, height) == pytest.approx((40, 64))
            assert right < width / 2 and bottom < height / 3
            assert number_height > 9.5


def test_changing_the_deck_redraws_cards_in_place_except_backs_and_pinned_ones(visit, server):
    page = with_component(visit(), server)
    drawn = page.evaluate(
        """async () => {
            cards.setDeck("hanafuda");
            const shown = [lay(0), lay(null), lay(0, "hanafuda")];
            const late = cards.createCard(0);
            cards.setDeck("kabufuda");
            document.body.append(late);
            return [...shown, late].map((card) => [card.dataset.art, card.children.length]);
        }"""
    )
    assert drawn == [["kabufuda", 1], ["back", 1], ["hanafuda", 1], ["kabufuda", 1]]


def test_an_unknown_deck_means_the_first(visit, server):
    page = with_component(visit(), server)
    page.evaluate("cards.setDeck('kabufuda'), cards.setDeck('tarot')")
    assert page.evaluate("lay(0).dataset.art") == "playing"
