"""The right person and the right figure, and nothing lost without a word."""

import json
import re

import pytest
from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.playing import add_player, pick, preferring, tap
from tests.browser.test_replay import DESKTOP, KEPT, open_file
from tests.support.cards import stacked
from tests.support.table import result_up

KIDS = [f"Kid{number}" for number in range(1, 11)]
CUT = """() => [...document.querySelectorAll(".score > *, .kept, .rank > b")].filter((part) => {
    const owner = part.closest(".seat, .name, .rank").getBoundingClientRect();
    const { left, right } = part.getBoundingClientRect();
    return left < owner.left - 0.5 || right > owner.right + 0.5 || right === left;
}).map((part) => part.textContent)"""


def heavy_loss(stage, names):
    """The dealer pays 20 times everyone's 10 points."""
    table = stage(*names, rules=Rules(doshippin=True, max_stake=10), pace="manual")
    table.start(stacked(A="10-10-1", dealer="2-5"))
    for _ in names[1:]:
        table.bet(10, 0, 0, 0)
    return table.play(until=result_up)


@pytest.mark.slow
def test_no_number_is_cut_at_ten_seats_and_only_a_winner_sees_the_seal(stage):
    table = heavy_loss(stage, KIDS)
    page = table.open("Kid10")
    expect(page.locator(".seat.own .score")).to_have_text("−1770−1800")
    for width, height in [(320, 568), (360, 740), (667, 375), (700, 900), (900, 700), (1100, 800)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(CUT) == [], width

    table.send("Kid1", "end")
    page.set_viewport_size({"width": 320, "height": 568})
    table.watch()
    expect(page.locator(".rank .kept")).to_have_text(KIDS[:-1])
    assert page.evaluate(CUT) == []
    expect(page.locator(".podium h2")).to_have_text("9 players share the win")
    expect(page.locator(".victory")).to_have_count(0)
    expect(table.open("Kid1").locator(".victory")).to_be_visible()


def test_a_retreat_has_its_own_stamp(stage):
    table = stage("Aiko", "Ben", rules=Rules(retreat=True), pace="manual")
    table.start(stacked(A="4-6", dealer="2-5")).play(until=result_up)
    expect(table.open("Aiko").locator(".stamp")).to_have_text("Retreat")


@pytest.mark.slow
def test_a_dropped_bet_is_explained_on_a_shared_phone_and_after_a_reload(stage):
    table = stage("Aiko", "Ben", seats=4, rules=Rules(table_limit=10, max_stake=5))
    add_player(page := table.open("Ben"), "Chie")
    table.start(stacked()).watch()
    for name, hand in [("Ben", "A"), ("Chie", "B")]:
        pick(tap(page, f"I am {name}"), hand)
        tap(tap(page, "Make it 5 on this card"), "Bet 5")
        table.watch()
    table.bet(5, 1, 0, 0).watch()
    for _ in range(2):
        tap(page, "I am Ben")
        expect(page.locator(".story")).to_contain_text("Your bet no longer fits")
        page.reload()


def test_a_replay_credits_each_round_to_its_player_and_keeps_its_place(stage):
    table = stage("Aiko", "Ben", laps=2).start()
    table.play(until=lambda table: len(table.view.results) == 2)
    table.send("Aiko", "remove", person="Ben")
    results = table.play().view.results
    link = f"{table.site}/replay?room={table.room.watch_code}&match=1"
    page = table.open(url=link, viewport=DESKTOP)
    dealers = [["Aiko", "Ben" if r.round < 3 else "CPU 1"][r.dealer] for r in results]
    expect(page.locator(".history summary .name")).to_have_text(dealers)

    page.get_by_label("Follow").select_option("1")
    tap(page, "Next round")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Round 2/4")
    expect(page.get_by_label("Follow")).to_have_value("1")
    tap(page, "Review the whole match")
    review = page.get_by_role("dialog", name=re.compile("Review: .?Ben"))
    expect(review.locator("h4")).to_contain_text(["Round 1", "Round 2"])
    expect(review.locator("h4")).to_have_count(2)


@pytest.mark.slow
def test_a_chosen_file_can_be_tried_again_and_outlives_a_reload(visit, server):
    page = visit(f"{server.url}/replay", viewport=DESKTOP, tolerate=["ERR_FAILED"])
    page.route("**/api/verify", lambda route: route.abort(), times=1)
    open_file(page, KEPT.read_bytes())
    tap(tap(page, "Try again"), "Next round")
    page.reload()
    expect(page.locator("h1")).to_contain_text("Round 2/6")

    tap(page, "Review the whole match")
    review = page.get_by_role("dialog").locator(".coach-decisions")
    expect(review).to_contain_text("Few bets are the very best, so up to 0.25 is fine")
    losses = re.findall(r"This costs ([\d.]+) points", text := review.inner_text())
    assert re.search(rf"{sum(map(float, losses)):.2f}( points)? in all", text)
    page.keyboard.press("Escape")

    record = json.loads(KEPT.read_bytes())
    record["events"][-1]["scores"][0] += 1
    page.clock.run_for(500)
    open_file(tap(page, "Menu"), json.dumps(record).encode())
    expect(page.get_by_role("dialog")).to_contain_text("After round 6: The score of")
    expect(page.get_by_role("dialog").locator(".problem")).to_contain_text("山田　花子")


def test_the_start_page_teaches_the_chosen_rules(visit, server):
    page = visit(server.url, script=preferring(solo={"rules": "video_game"}))
    tap(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("What differs from Standard")
