"""The round tells its own story."""

import re

import pytest
from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from oichokabu.wire.frames import Spectators
from tests.browser.playing import HIDDEN, button, pick, preferring
from tests.browser.staged import STEP_MS, StagedRound
from tests.support.cards import stacked

DEAL = stacked(A="7-8-3", B="2-3-1", C="10-2-5", D="4-1-6", dealer="2-5")

SPY_ON_AUDIO = """window.notes = 0;
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (at) { notes += 1; start.call(this, at); }"""
NO_AUTOPLAY = """Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" })"""
SPY_ON_WAKE_LOCK = """if (navigator.wakeLock)
    navigator.wakeLock.request = async (kind) => { window.awake = kind; return null; }"""
SPY_ON_MOTION = """window.moved = new Set();
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
    moved.add(this.classList[0]);
    return animate.apply(this, how);
}"""


def story(page):
    return page.locator(".story")


def stop_time(page):
    """From now on the page's timers run only by `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def hand(page, name):
    return page.locator(f"[data-hand={name}]")


def test_it_is_plain_who_sees_who_decides_and_what_the_rules_forced(visit, server):
    page = visit()
    table = StagedRound(page, server, DEAL, dealer=1)
    table.bet(1, 0, 1, 0)
    table.bet(1, 1, 0, 0)
    expect(story(page)).to_contain_text("Chie is deciding for A…")
    expect(story(page)).to_contain_text("You ride along")
    expect(page.locator(".seat.to-play")).to_contain_text("Chie")
    expect(page.locator(".field .mark")).to_have_text(["Backers only", "Only you see"])
    expect(hand(page, "C").locator(".card").last).to_have_attribute("data-art", "back")

    table.decide(True)
    button(page, "Stand").click()
    expect(hand(page, "C").locator(".mark")).to_have_text("0–3: draws")
    expect(hand(page, "dealer").locator(".mark")).to_have_text("7–9: stands")
    expect(story(page)).to_contain_text("You broke even")
    button(page, "Explain: B").click()
    expect(story(page)).to_contain_text("B: 2 + 3 → 5 Goke")
    expect(story(page)).to_contain_text("Loses: lower than the dealer's 7 Shichiken.")


def test_the_showdown_goes_hand_by_hand_and_a_yaku_has_its_moment(visit, server):
    page = visit(reduced_motion="no-preference", script=SPY_ON_MOTION)
    stop_time(page)
    table = StagedRound(page, server, DEAL, names=["Aiko", "Ben"], pace="normal")
    table.bet(2, 0, 0, 1)
    table.decide(True)
    table.decide(False)
    shown = []
    while ["You won 3 points"] not in shown:
        page.clock.run_for(400)
        if (now := page.locator(".yaku-moment b, .line").all_inner_texts()) not in shown[-1:]:
            shown.append(now)

    assert shown[-4:] == [
        ["Dealer: 2 + 5 → 7 Shichiken"],
        ["A: 7 + 8 + 3 → 8 Oicho"],
        ["シッピン", "D: 4 + 1 → Shippin"],
        ["You won 3 points"],
    ]
    assert page.evaluate("[...moved].sort()") == ["chip", "slot"]
    expect(page.get_by_role("log")).to_contain_text("Wins: higher than the dealer's 7 Shichiken.")


def test_the_table_keeps_the_servers_time_and_a_receipt_does_not_hurry_it(visit, server):
    page = visit()
    stop_time(page)
    table = StagedRound(page, server, DEAL, names=["Aiko", "Ben"], pace="normal")
    table.bet(1, 1, 0, 0)
    table.send_snapshot()
    table.send(Spectators(7))
    expect(page.get_by_label("7 watching")).to_be_attached()
    page.clock.run_for(2 * STEP_MS - 1)
    expect(page.locator(".field .card")).to_have_count(5)
    page.clock.run_for(1)
    expect(page.locator(".field .card")).to_have_count(6)


def test_the_dealer_splits_and_the_showdown_says_which_cards_each_hand_met(visit, server):
    page = visit()
    deal = stacked(A="2-3", B="2-3", dealer="2-4-4")
    table = StagedRound(page, server, deal, dealer=0, rules="video_game")
    table.bet(1, 0, 0, 0)
    table.bet(0, 2, 0, 0)
    table.decide(False)
    table.decide(False)
    button(page, "Settle B before drawing").click()
    button(page, "Settle A before drawing").click()
    expect(page.locator(".toast")).to_contain_text("To settle every hand now, do not draw.")
    button(page, "Settle, draw").click()

    expect(page.locator(".field .mark")).to_have_text(["vs 3 cards", "vs 2 cards"])
    assert table.moves_received()[0]["settle"] == ["B"]
    button(page, "Explain: B").click()
    expect(story(page)).to_contain_text("Loses: lower than the dealer's 6 Roppō.")
    expect(hand(page, "dealer").locator(".plaque")).to_have_text("2 + 46Roppō")
    button(page, "Explain: A").click()
    expect(story(page)).to_contain_text("Wins: higher than the dealer's 0 Buta.")


def test_a_retreat_is_offered_by_name_and_may_be_given_up_without_a_warning(visit, server):
    page = visit(locale="ja")
    deal = stacked(A="4-6-9", dealer="2-5")
    StagedRound(page, server, deal, names=["Aiko", "Ben"], rules="video_game").bet(1, 0, 0, 0)
    expect(button(page, "逃げる")).to_be_visible()
    expect(story(page)).to_contain_text("点は動きません")
    button(page, "引く").click()
    expect(hand(page, "A").locator(".stamp")).to_have_text("勝")


def test_doshippin_has_its_moment(visit, server):
    page = visit()
    stop_time(page)
    deal = stacked(A="10-1-10", dealer="2-5")
    table = StagedRound(page, server, deal, ["Aiko", "Ben"], rules="video_game", pace="normal")
    table.bet(2, 0, 0, 0)
    while not page.locator(".yaku-moment").count():
        page.clock.run_for(STEP_MS)
    expect(page.locator(".yaku-moment")).to_have_text("ドシッピンDoshippin×20")
    expect(page.locator(".takings")).to_have_text("+40")


def test_the_games_words_carry_their_readings_where_they_are_first_met(visit, server):
    page = visit(locale="ja")
    StagedRound(page, server, DEAL, rules=Rules(table_limit=20))
    readings = page.locator("ruby").evaluate_all("(all) => all.map((ruby) => ruby.textContent)")
    assert {"親おや", "場札ばふだ", "胴前どうまえ"} <= set(readings)
    page.locator(".pick").first.click()
    page.locator("[data-key=bet]").click()
    expect(page.locator(".course ruby", has_text="決め札")).to_have_text("決め札きめふだ")


def test_reduced_motion_moves_nothing(visit, server):
    page = visit(script=SPY_ON_MOTION)
    StagedRound(page, server, DEAL, names=["Aiko", "Ben"], pace="fast").bet(1, 0, 0, 0)
    expect(button(page, "Draw")).to_be_visible()
    assert page.evaluate("moved.size + document.getAnimations().length") == 0


@pytest.mark.parametrize("script", ["", HIDDEN], ids=["play moves on", "in the background"])
def test_the_table_catches_up_at_once(visit, server, script):
    page = visit(script=script)
    stop_time(page)
    table = StagedRound(page, server, DEAL, dealer=1, pace="normal")
    table.bet(1, 0, 1, 0)
    table.bet(1, 1, 0, 0)
    if not script:
        table.decide(True)
    expect(hand(page, "C").locator(".card")).to_have_count(2)


def test_drawing_on_a_yaku_asks_first(visit, server):
    page = visit()
    table = StagedRound(page, server, DEAL, names=["Aiko", "Ben"])
    table.bet(0, 0, 0, 1)
    button(page, "Draw").click()
    expect(page.get_by_role("dialog")).to_contain_text("You hold Shippin")
    button(page, "Cancel").click()
    button(page, "Draw").click()
    assert table.moves_received() == []
    button(page, "Draw anyway").click()
    expect(hand(page, "D").locator(".card")).to_have_count(3)


def test_three_taps_on_draw_take_one_card_and_leave_the_next_choice(visit, server):
    page = visit()
    stop_time(page)
    table = StagedRound(page, server, DEAL, names=["Aiko", "Ben"])
    table.bet(1, 1, 0, 0)
    table.answering = False
    draw = button(page, "Draw")
    draw.click()
    page.clock.run_for(1000)
    draw.click(force=True)
    table.decide(True)
    expect(story(page)).to_contain_text("B: 2 + 3")
    draw.click(force=True)

    page.clock.run_for(1000)
    expect(draw).to_be_enabled()
    assert table.moves_received() == [{"type": "decide", "turn": 2, "draw": True}]


def test_the_countdown_ignores_the_devices_clock(visit, server):
    page = visit(
        script="const now = Date.now; window.off = 5; Date.now = () => now() + off * 60000"
    )
    StagedRound(page, server, DEAL, turn_seconds=45)
    page.evaluate("off = -5")
    expect(page.get_by_role("timer")).to_have_text(re.compile("^(3.|4[0-4])$"))


def test_the_deck_changes_mid_round_and_is_remembered(visit, server):
    page = visit()
    StagedRound(page, server, DEAL)
    button(page, "Menu").click()
    page.get_by_label("Kabufuda").check()
    expect(hand(page, "A").locator(".card")).to_have_attribute("data-art", "kabufuda")
    page.reload()
    expect(hand(page, "A").locator(".card")).to_have_attribute("data-art", "kabufuda")


def test_sound_is_off_at_first_and_remembered(visit, server):
    page = visit(script=SPY_ON_AUDIO)
    StagedRound(page, server, DEAL)
    pick(page, "A")
    assert page.evaluate("notes") == 0
    button(page, "Sound").click()
    page.reload()
    pick(page, "A")
    assert page.evaluate("notes") > 0


def test_the_sound_button_shows_off_while_the_browser_holds_sound_back(visit, server):
    page = visit(script=f"{SPY_ON_AUDIO};{NO_AUTOPLAY};{preferring(sound=True)}")
    StagedRound(page, server, DEAL)
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("notes") == 0
    button(page, "Sound").click()
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("notes") > 0


def test_the_screen_stays_awake_and_the_rooms_rules_are_one_tap_away(visit, server):
    page = visit(script=SPY_ON_WAKE_LOCK)
    StagedRound(page, server, DEAL, rules="strong_dealer")
    assert page.evaluate("awake") == "screen"
    button(page, "How to play").click()
    expect(page.get_by_text("What differs from Standard")).to_be_in_viewport()
