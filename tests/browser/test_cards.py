"""The three decks and the icons, as the server hands them to a browser."""

import gzip
import struct
from pathlib import Path

import pytest
from playwright.sync_api import expect

CLIENT = Path(__file__).parents[2] / "client"
DECKS = ["playing", "hanafuda", "kabufuda"]

LOAD_COMPONENT = """async () => {
    const main = document.querySelector("script[type=module]").src;
    window.cards = await import(new URL("cards/card.js", main));
    window.lay = (card, deck) => document.body.appendChild(cards.createCard(card, deck));
}"""


def with_component(page):
    page.evaluate(LOAD_COMPONENT)
    return page


def test_every_card_has_its_own_picture_but_kabufuda_have_one_suit(visit, server):
    page = with_component(visit(server.url))
    different = {
        deck: page.evaluate(
            """async (deck) => {
                await cards.setDeck(deck);
                const drawn = Array.from({ length: 40 }, (_, card) => cards.createCard(card));
                return new Set(drawn.map((card) => card.innerHTML)).size;
            }""",
            deck,
        )
        for deck in page.evaluate("cards.DECKS")
    }
    assert different == {"playing": 40, "hanafuda": 40, "kabufuda": 10}


def test_every_rank_is_five_by_eight_with_a_large_number_in_its_corner(visit, server):
    page = with_component(visit(server.url))
    for deck in DECKS:
        measured = page.evaluate(
            """async (deck) => {
                await cards.setDeck(deck);
                const main = document.querySelector("script[type=module]").src;
                const { numeral } = await import(new URL("cards/numerals.js", main));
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
    page = with_component(visit(server.url))
    drawn = page.evaluate(
        """async () => {
            await cards.setDeck("hanafuda");
            const shown = [lay(0), lay(null), lay(0, "hanafuda")];
            const late = cards.createCard(0);
            await cards.setDeck("kabufuda");
            document.body.append(late);
            return [...shown, late].map((card) => [card.dataset.art, card.children.length]);
        }"""
    )
    assert drawn == [["kabufuda", 1], ["back", 1], ["hanafuda", 1], ["kabufuda", 1]]


def test_the_last_deck_picked_wins_over_one_that_arrives_later(visit, server):
    page = with_component(visit(server.url))
    drawn = page.evaluate(
        """async () => {
            await cards.setDeck("hanafuda");
            await Promise.all([cards.setDeck("kabufuda"), cards.setDeck("hanafuda")]);
            const raced = lay(0).dataset.art;
            await cards.setDeck("tarot");
            return [raced, lay(0).dataset.art];
        }"""
    )
    assert drawn == ["hanafuda", "playing"]


def test_a_deck_that_cannot_be_fetched_leaves_the_cards_readable(visit, server):
    page = visit(tolerate=["ERR_FAILED"])
    page.route("**/kabufuda.js", lambda route: route.abort())
    page.goto(server.url)
    with_component(page).evaluate(
        """async () => {
            await cards.setDeck("playing");
            lay(0).id = "mine";
            lay(0, "kabufuda").id = "pinned";
        }"""
    )
    assert page.evaluate("cards.setDeck('kabufuda').then(() => 'loaded', () => 'no')") == "no"
    expect(page.locator("#mine")).to_have_attribute("data-art", "playing")
    expect(page.locator("#pinned")).to_have_attribute("data-art", "blank")


def test_all_three_decks_together_weigh_under_20_kb():
    files = [file for file in (CLIENT / "cards").rglob("*") if file.is_file()]
    assert 0 < sum(len(gzip.compress(file.read_bytes())) for file in files) < 20_000


@pytest.mark.parametrize(
    ("name", "size"),
    [("preview", (1200, 630)), *((f"icon-{side}", (side, side)) for side in (180, 192, 512))],
)
def test_icons_have_their_promised_size_and_are_light(name, size):
    picture = (CLIENT / "icons" / f"{name}.png").read_bytes()
    assert struct.unpack(">II", picture[16:24]) == size
    assert len(picture) < 150_000
