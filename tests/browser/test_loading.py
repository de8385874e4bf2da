"""What loads on demand can be loaded again after a failure, without a reload."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, holding, play_to_the_end, play_until, preferring, sit

FAILURES = ["ERR_FAILED", "502"]


def test_the_guide_opens_at_the_second_try_when_one_of_its_imports_failed(visit, server):
    page = visit(server.url, tolerate=FAILURES)
    page.route("**/help/figures.js", lambda route: route.fulfill(status=502), times=1)
    with page.expect_request("**/help/figures.js") as failed:
        button(page, "How to play").click()
    # The latest Chromium would also try a failed import again, but older browsers do not.
    assert failed.value.resource_type == "fetch"
    expect(page.get_by_text("That could not be loaded")).to_be_visible()
    button(page, "How to play").click()
    expect(page.locator(".help")).to_be_visible()


def test_the_comments_arrive_by_themselves_after_a_failure(visit, server):
    page = visit(server.url, tolerate=FAILURES, viewport={"width": 1280, "height": 800})
    page.route("**/feedback/comments.js", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        button(page, "Ratings and comments").click()
    expect(page.locator(".voices")).to_be_in_viewport()


def test_the_deck_the_coach_and_the_deals_check_recover_in_a_match(visit, server):
    room = server.create_room(seats=2, laps=2, pace="instant")
    page = visit(tolerate=FAILURES, script=f"{holding(room)};{preferring(deck='kabufuda')}")
    lost = re.compile(r"/(kabufuda|coach/hint|fairness/check)\.js")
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
    expect(page.get_by_role("img", name="Deal verified")).to_have_count(4)
    page.get_by_text("Round 1", exact=True).click()
    expect(page.locator(".past-cards .card").first).to_have_attribute("data-art", "kabufuda")
