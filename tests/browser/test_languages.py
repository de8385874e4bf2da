import pytest
from playwright.sync_api import expect

from tests.browser.playing import tap


def test_the_language_follows_the_browser_until_it_is_switched(visit, server):
    page = visit(server.url, locale="ja-JP")
    expect(page.get_by_role("heading", level=1)).to_have_text("おいちょかぶ")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    tap(page, "English")
    expect(page.get_by_role("heading", level=1)).to_have_text("Oicho-Kabu")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page).to_have_title("Oicho-Kabu")


@pytest.mark.slow
def test_a_switch_that_fails_can_be_repeated_and_brings_the_guide_along(visit, server):
    page = visit(server.url, tolerate=["ERR_FAILED"])
    tap(page, "How to play")
    tap(page, "Close")
    page.route("**/words-ja-*", lambda route: route.abort(), times=1)
    tap(page, "日本語")
    expect(page.get_by_text("That could not be loaded")).to_be_visible()
    tap(page, "日本語")
    tap(page, "遊び方")
    expect(page.locator(".help")).to_contain_text("収益化")
