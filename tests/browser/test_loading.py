"""What fails to load can be tried again: the page by a reload, and the rest without one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, holding, open_details, play_to_the_end, play_until, sit

FAILURES = ["ERR_FAILED", "502"]


@pytest.mark.parametrize("script", ["chunk", "words"])
def test_a_page_whose_script_failed_says_so_and_starts_at_the_second_try(visit, server, script):
    page = visit(tolerate=[*FAILURES, "Failed to fetch"])
    page.route(f"**/{script}-*.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded", timeout=10_000)
    page.unroute(f"**/{script}-*.js")
    button(page, re.compile("Try again")).click()
    expect(button(page, "How to play")).to_be_visible()


def test_the_guide_opens_at_the_second_try_when_its_script_failed(visit, server):
    page = visit(server.url, tolerate=FAILURES)
    page.route("**/help-*.js", lambda route: route.fulfill(status=502), times=1)
    with page.expect_request("**/help-*.js") as failed:
        button(page, "How to play").click()
    # The latest Chromium would also try a failed import again, but older browsers do not.
    assert failed.value.resource_type == "fetch"
    expect(page.get_by_text("That could not be loaded")).to_be_visible()
    button(page, "How to play").click()
    expect(page.locator(".help")).to_be_visible()


def test_the_comments_arrive_by_themselves_after_a_failure(visit, server):
    page = visit(server.url, tolerate=FAILURES, viewport={"width": 1280, "height": 800})
    page.route("**/panel-*.js", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        button(page, "Ratings and comments").click()
    expect(page.locator(".voices")).to_be_in_viewport()


def test_the_coach_and_the_deals_check_recover_in_a_match(visit, server):
    room = server.create_room(seats=2, laps=2, pace="instant")
    page = visit(tolerate=FAILURES, script=holding(room))
    lost = re.compile(r"/(hint|report)-\w+\.js")
    page.route(lost, lambda route: route.abort())
    page.goto(f"{server.url}/r/{room['code']}")
    button(sit(page, "Aiko"), "Start").click()
    play_until(lambda: "Round 1/" not in page.locator(".progress").inner_text(), page)
    play_until(lambda: page.locator(".dock.yours .hint").count(), page)
    button(page, "Hint").click()
    expect(page.get_by_text("That could not be loaded")).to_be_visible()

    page.unroute(lost)
    button(page, "Hint").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    play_to_the_end(page)
    expect(open_details(page).get_by_role("img", name="Deal verified")).to_have_count(4)
