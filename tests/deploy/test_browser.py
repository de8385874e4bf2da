import pytest
from playwright.sync_api import expect

from tests.browser.chromium import Visitors, chromium
from tests.browser.playing import own_place, sit

pytestmark = pytest.mark.slow


@pytest.fixture
def visit():
    with chromium() as browser, Visitors(browser) as visitors:
        yield visitors.visit


def test_friends_meet_in_a_browser_behind_tls_under_a_path(proxy, visit):
    host = visit(proxy.url.rstrip("/"), ignore_https_errors=True)
    host.get_by_role("button", name="Invite friends").click()
    host.get_by_label("Your name").fill("Host")
    host.keyboard.press("Enter")
    link = host.locator(".ticket .link").inner_text()
    assert link.startswith(f"{proxy.url}r/")
    assert host.url == link
    host.locator(".ticket img").evaluate("(image) => image.decode()")

    friend = sit(visit(f"{link}/?from=chat", ignore_https_errors=True), "Friend")
    expect(host.get_by_text("Friend", exact=True)).to_be_visible()
    friend.reload()
    expect(own_place(friend)).to_be_visible()
