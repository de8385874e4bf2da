import re
from typing import get_args

from playwright.sync_api import expect

from oichokabu.wire.errors import ErrorCode, Reason
from tests.browser.playing import button
from tests.browser.sources import LANGUAGES, with_sources

CATALOGUE = """async (code) => {
    const flat = (value, path) => value && typeof value === "object"
        ? Object.entries(value).flatMap(([key, inner]) => flat(inner, `${path}.${key}`))
        : [[path, String(value ?? "").trim()]];
    const read = async (name) => (await import(`/client/words/${name}.js`)).default;
    const all = { ...await read(code), guide: await read(`guide/${code}`) };
    // Which words need a reading differs by language.
    all.table = { ...all.table, readings: {} };
    return Object.fromEntries(flat(all, ""));
}"""


def test_every_language_has_every_string_and_explains_every_refusal(visit, server):
    page = with_sources(visit(), server)
    catalogues = {code: page.evaluate(CATALOGUE, code) for code in LANGUAGES}
    filled = {path: bool(text) for path, text in catalogues["en"].items()}
    for catalogue in catalogues.values():
        assert {path: bool(text) for path, text in catalogue.items()} == filled
    for name in (*get_args(ErrorCode), *get_args(Reason)):
        assert filled[f".net.refusals.{name}"]
        assert re.search("[ぁ-ん]", catalogues["ja"][f".net.refusals.{name}"])


def test_the_language_follows_the_browser_until_it_is_switched(visit, server):
    page = visit(server.url, locale="ja-JP")
    expect(page.get_by_role("heading", level=1)).to_have_text("おいちょかぶ")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    button(page, "English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Oicho-Kabu")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page).to_have_title("Oicho-Kabu")


def test_a_switch_that_fails_can_be_repeated_and_brings_the_guide_along(visit, server):
    page = visit(server.url, tolerate=["ERR_FAILED"])
    button(page, "How to play").click()
    button(page, "Close").click()
    page.route("**/words-ja-*", lambda route: route.abort(), times=1)
    button(page, "日本語").click()
    expect(page.get_by_text("That could not be loaded")).to_be_visible()
    button(page, "日本語").click()
    button(page, "遊び方").click()
    expect(page.locator(".help")).to_contain_text("収益化")
