import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import button, tap
from tests.support.waiting import wait_until

KEPT = Path(__file__).parents[1] / "records/version-1.json"
EVENTS = json.loads(KEPT.read_bytes())["events"]
RESULTS = [event for event in EVENTS if event["type"] == "round_settled"]
DESKTOP = {"width": 1280, "height": 800}


def open_file(page, saved):
    with page.expect_file_chooser() as choosing:
        tap(page, "Open a record")
    choosing.value.set_files({"name": "match.json", "mimeType": "text/plain", "buffer": saved})


def shown(page, hand):
    return page.locator(f".table [data-hand={hand}] .card")


def test_a_saved_record_steps_by_keyboard_with_the_followed_seats_cards_and_review(visit, server):
    page = visit(f"{server.url}/replay", viewport=DESKTOP)
    open_file(page, KEPT.read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    expect(page.locator(".seat .name")).to_have_text(["山田　花子", "表 <b>x</b>", "CPU 1"])
    expect(page.locator(".replay-review .coach-decision").first).to_be_visible()
    assert_accessible(page)
    assert_fits(page)

    # Seat 0 backs hand A in each round that it does not deal, and seat 1 never does.
    result = next(result for result in RESULTS if result["dealer"] != 0)
    for _ in range(result["round"] - 1):
        page.keyboard.press("PageDown")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    hidden = shown(page, "A").nth(1)
    expect(hidden).to_have_attribute("data-card", str(result["hands"]["A"]["cards"][1]))
    points = sum(card // 4 + 1 for card in result["hands"]["A"]["cards"][:2]) % 10
    expect(page.locator(".table [data-hand=A] .plaque b")).to_have_text(str(points))
    page.get_by_label("Follow").select_option("1")
    expect(hidden).to_have_attribute("data-art", "back")
    tap(page, "Review the whole match")
    expect(page.get_by_role("dialog").locator(".coach-sum")).to_be_visible()
    page.keyboard.press("Escape")

    button(page, "Next round").focus()
    page.keyboard.press("End")
    expect(page.locator(".seat .score")).to_contain_text([str(s) for s in EVENTS[-1]["scores"]])
    expect(page.locator(".seat .name").nth(1)).to_have_text("CPU 2")
    page.keyboard.press("Home")
    expect(page.locator(".seat .score")).to_have_text(["30"] * 3)


@pytest.mark.slow
def test_a_bad_file_is_explained_and_a_changed_card_is_caught(visit, server):
    page, saved = visit(f"{server.url}/replay", tolerate=[422]), KEPT.read_bytes()
    for content, words in [
        (b"hello", "not the record"),
        (saved[:5000], "damaged or cut off"),
        (saved.replace(b'"version":1', b'"version":3'), "newer version"),
    ]:
        open_file(page, content)
        expect(page.get_by_role("alert")).to_contain_text(words)

    record = json.loads(saved)
    void = [*EVENTS[:7], {**EVENTS[-1], "scores": [30] * 3, "winners": [0, 1, 2], "early": True}]
    void[-1]["players"] = EVENTS[0]["players"]
    open_file(page, json.dumps({**record, "events": void}).encode())
    tap(page, "Next round")
    expect(page.locator(".story")).to_contain_text("ended the match early")
    expect(shown(page, EVENTS[6]["hand"]).nth(1)).to_have_attribute("data-art", "back")
    tap(page, "Menu")
    open_file(page, b"hello")
    expect(page.get_by_role("dialog")).to_contain_text("not the record")
    page.keyboard.press("Escape")
    expect(page.locator(".story")).to_contain_text("ended the match early")
    tap(page, "Menu")

    revealed = [event for event in record["events"] if event["type"] == "dealer_revealed"]
    revealed[2]["card"] ^= 1
    record["events"].insert(3, {"type": "of_a_later_release"})
    open_file(page, json.dumps(record).encode())
    expect(page.get_by_role("dialog", name="This record does not check out")).to_contain_text(
        "Round 3: Card 1 of the dealer"
    )
    assert_accessible(page)


def test_a_replays_link_keeps_the_seat_and_the_step_and_a_phone_sees_its_label(stage):
    table = stage(host="Aiko", seats=10, rules="video_game").start().play()
    link = f"{table.site}/replay?room={table.room.watch_code}&match=1&seat=7&step=40"
    page = table.open(url=link, permissions=["clipboard-read", "clipboard-write"])
    page.locator(".field").wait_for()
    expect(page.get_by_text("Replay", exact=True)).to_be_in_viewport()
    assert_fits(page)
    page.keyboard.press("ArrowRight")
    tap(page, "Menu")
    tap(page, "Copy a link to this replay")
    copied = link.replace("step=40", "step=41")
    wait_until(lambda: page.evaluate("navigator.clipboard.readText()") == copied)
