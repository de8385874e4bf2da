import re
from pathlib import Path
from typing import get_args

import pytest
from playwright.sync_api import expect

from oichokabu.wire.errors import ErrorCode, Reason
from tests.browser.playing import button

CLIENT = Path(__file__).parents[2] / "client"

CATALOGUES = """async (files) => {
    const main = document.querySelector("script[type=module]").src;
    await Promise.all(files.map((file) => import(new URL(file, main))));
    const { catalogues } = await import(new URL("base/i18n.js", main));
    const flat = (value, path) => value && typeof value === "object"
        ? Object.entries(value).flatMap(([key, inner]) => flat(inner, `${path}.${key}`))
        : [[path, String(value ?? "").trim()]];
    return catalogues.map(({ en, ja }) => [en, ja].map((all) => Object.fromEntries(flat(all, ""))));
}"""


@pytest.fixture
def catalogues(visit, server):
    """Each folder's English and Japanese, as tables from a string's path to its text."""
    files = [path.relative_to(CLIENT).as_posix() for path in CLIENT.rglob("strings.js")]
    found = visit(server.url).evaluate(CATALOGUES, files)
    assert len(found) >= len(files)
    return found


def test_every_string_is_there_in_both_languages(catalogues):
    for english, japanese in catalogues:
        assert english.keys() == japanese.keys()
        assert [path for path in english if bool(english[path]) != bool(japanese[path])] == []


def test_every_error_code_and_reason_is_translated(catalogues):
    english, japanese = next(pair for pair in catalogues if ".refusals.offline" in pair[0])
    for name in (*get_args(ErrorCode), *get_args(Reason)):
        assert english[f".refusals.{name}"]
        assert re.search("[ぁ-ん]", japanese[f".refusals.{name}"])


def test_the_language_follows_the_browser_until_it_is_switched(visit, server):
    page = visit(server.url, locale="ja-JP")
    expect(page.get_by_role("heading", level=1)).to_have_text("おいちょかぶ")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    button(page, "English").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Oicho-Kabu")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page).to_have_title("Oicho-Kabu")
