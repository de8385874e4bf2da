"""What fails to load can be tried again: the page by a reload, and the rest without one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    check_deals,
    tap,
    unfold,
)
from tests.support.waiting import wait_until

FAILURES = ["ERR_FAILED", 502]


@pytest.mark.parametrize("script", ["chunk", "words"])
def test_a_page_whose_script_failed_says_so_and_starts_at_the_second_try(visit, server, script):
    page = visit(tolerate=FAILURES)
    page.route(f"**/{script}-*.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    page.unroute(f"**/{script}-*.js")
    tap(page, re.compile("Try again"))
    expect(button(page, "How to play")).to_be_visible()


@pytest.mark.slow
def test_the_guide_opens_at_the_second_try_when_its_script_failed(visit, server):
    page = visit(server.url, tolerate=FAILURES)
    page.route("**/help-*.js", lambda route: route.fulfill(status=502), times=1)
    with page.expect_request("**/help-*.js") as failed:
        tap(page, "How to play")
    # The latest Chromium would also try a failed import again, but older browsers do not.
    assert failed.value.resource_type == "fetch"
    expect(page.get_by_text("That could not be loaded")).to_be_visible()
    tap(page, "How to play")
    expect(page.locator(".help")).to_be_visible()


def test_the_comments_arrive_by_themselves_after_a_failure(visit, server):
    page = visit(server.url, tolerate=FAILURES, viewport={"width": 1280, "height": 800})
    page.route("**/panel-*.js", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        unfold(page, "Ratings and comments")
    wait_until(lambda: page.clock.run_for(1000) or page.locator(".voices").count())
    expect(page.get_by_label("Your comment")).to_be_visible()


@pytest.mark.slow
def test_the_coach_and_the_deals_check_recover_in_a_match(stage):
    table = stage("Aiko", laps=2, pace="instant")
    page = table.open("Aiko", tolerate=FAILURES)
    lost = re.compile(r"/(hint|report)-\w+\.js")
    page.route(lost, lambda route: route.abort())
    with page.expect_event("requestfailed"):
        table.start().play(until=lambda table: table.archive.results)
    tap(page, "Hint")
    expect(page.get_by_text("That could not be loaded")).to_be_visible()

    page.unroute(lost)
    tap(page, "Hint")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    table.play().watch()
    expect(check_deals(page).get_by_role("img", name="Deal verified")).to_have_count(4)
