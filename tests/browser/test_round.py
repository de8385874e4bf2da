"""The round tells its own story."""

import pytest
from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.playing import HIDDEN, button, more_in_menu, pick, preferring, tap
from tests.support.cards import stacked
from tests.support.waiting import wait_until

DEAL = stacked(A="7-8-3", B="2-3-1", C="10-2-5", D="4-1-6", dealer="2-5")
TWO, THREE = ("Aiko", "Ben"), ("Aiko", "Ben", "Chie")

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


def hand(page, name):
    return page.locator(f"[data-hand={name}]")


def test_it_is_plain_who_sees_who_decides_and_what_the_rules_forced(stage):
    table = stage(*THREE).start(DEAL, dealer=1)
    page = table.open("Aiko")
    table.bet(1, 0, 1, 0).bet(1, 1, 0, 0).watch()
    expect(story(page)).to_contain_text("Chie is deciding for A…")
    expect(story(page)).to_contain_text("You ride along")
    expect(page.locator(".seat.to-play")).to_contain_text("Chie")
    expect(page.locator(".field .mark")).to_have_text(["Backers only", "Only you see"])
    expect(hand(page, "C").locator(".card").last).to_have_attribute("data-art", "back")

    table.decide(True).watch()
    tap(page, "Stand")
    table.watch()
    expect(hand(page, "C").locator(".mark")).to_have_text("0–3: draws")
    expect(hand(page, "dealer").locator(".mark")).to_have_text("7–9: stands")
    expect(story(page)).to_contain_text("You broke even")
    tap(page, "Explain: B")
    expect(story(page)).to_contain_text("B: 2 + 3 → 5 Goke")
    expect(story(page)).to_contain_text("Loses: lower than the dealer's 7 Shichiken.")


def test_standing_on_five_loses_to_seven(stage):
    table = stage("Aiko", "Ben").start(stacked(A="7-8", dealer="2-5"))
    page = table.bet(1, 0, 0, 0).open("Aiko")
    tap(page, "Stand")
    table.watch()
    expect(page.locator(".story")).to_contain_text("You lost 1 point")


def test_the_showdown_goes_hand_by_hand_and_a_yaku_has_its_moment(stage):
    table = stage(*TWO).start(DEAL)
    page = table.open("Aiko", reduced_motion="no-preference", script=SPY_ON_MOTION)
    table.bet(2, 0, 0, 1).decide(True).decide(False)
    shown = []
    while ["You won 3 points"] not in shown:
        table.wait(0.4)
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


def test_the_table_keeps_the_servers_time_and_a_snapshot_does_not_hurry_it(stage):
    table = stage(*TWO).start(DEAL)
    page = table.open("Aiko")
    down = table.line(page).down
    table.bet(1, 1, 0, 0)
    bet, first_card, *_ = down.of("update")[-1]["timing"]["events"]
    table.send("Aiko", "pass_host", person="Ben")
    assert down.frames[-1]["type"] == "snapshot"
    table.wait((bet + first_card - 1) / 1000)
    expect(page.locator(".field .card")).to_have_count(5)
    table.wait(0.001)
    expect(page.locator(".field .card")).to_have_count(6)


def test_the_dealer_splits_and_the_showdown_says_which_cards_each_hand_met(stage):
    table = stage(*THREE, rules="video_game")
    table.start(stacked(A="2-3", B="2-3", dealer="2-4-4"), dealer=0)
    page = table.bet(1, 0, 0, 0).bet(0, 2, 0, 0).decide(False).decide(False).open("Aiko")
    tap(page, "Settle B before drawing")
    tap(page, "Settle A before drawing")
    expect(page.locator(".toast")).to_contain_text("To settle every hand now, do not draw.")
    tap(page, "Settle, draw")
    table.watch()

    expect(page.locator(".field .mark")).to_have_text(["vs 3 cards", "vs 2 cards"])
    assert table.line(page).up.of("decide")[0]["settle"] == ["B"]
    tap(page, "Explain: B")
    expect(story(page)).to_contain_text("Loses: lower than the dealer's 6 Roppō.")
    expect(hand(page, "dealer").locator(".plaque")).to_have_text("2 + 46Roppō")
    tap(page, "Explain: A")
    expect(story(page)).to_contain_text("Wins: higher than the dealer's 0 Buta.")


@pytest.mark.slow
def test_a_retreat_is_offered_by_name_and_may_be_given_up_without_a_warning(stage):
    table = stage(*TWO, rules="video_game").start(stacked(A="4-6-9", dealer="2-5"))
    page = table.bet(1, 0, 0, 0).open("Aiko", locale="ja")
    expect(button(page, "逃げる")).to_be_visible()
    expect(story(page)).to_contain_text("点は動きません")
    tap(page, "引く")
    table.watch()
    expect(hand(page, "A").locator(".stamp")).to_have_text("勝")


@pytest.mark.slow
def test_doshippin_has_its_moment(stage):
    table = stage(*TWO, rules="video_game").start(stacked(A="10-1-10", dealer="2-5"))
    page = table.open("Aiko")
    table.bet(2, 0, 0, 0)
    wait_until(lambda: table.wait(1) and page.locator(".yaku-moment").count())
    expect(page.locator(".yaku-moment")).to_have_text("ドシッピンDoshippin×20")
    expect(page.locator(".takings")).to_have_text("+40")


def test_the_games_words_carry_their_readings_where_they_are_first_met(stage):
    page = stage(*THREE, rules=Rules(table_limit=20)).start(DEAL).open("Aiko", locale="ja")
    readings = page.locator("ruby").evaluate_all("(all) => all.map((ruby) => ruby.textContent)")
    assert {"親おや", "場札ばふだ", "胴前どうまえ"} <= set(readings)
    page.locator(".pick").first.click()
    page.locator("[data-key=bet]").click()
    expect(page.locator(".course ruby", has_text="決め札")).to_have_text("決め札きめふだ")


def test_reduced_motion_moves_nothing(stage):
    table = stage(*TWO).start(DEAL)
    page = table.open("Aiko", script=SPY_ON_MOTION)
    table.bet(1, 0, 0, 0).watch()
    expect(button(page, "Draw")).to_be_visible()
    assert page.evaluate("moved.size + document.getAnimations().length") == 0


@pytest.mark.parametrize("script", ["", HIDDEN], ids=["play moves on", "in the background"])
def test_the_table_catches_up_at_once(stage, script):
    table = stage(*THREE).start(DEAL, dealer=1)
    page = table.open("Aiko", script=script)
    table.bet(1, 0, 1, 0).bet(1, 1, 0, 0).deliver()
    if not script:
        expect(hand(page, "C").locator(".card")).to_have_count(1)
        table.decide(True)
    expect(hand(page, "C").locator(".card")).to_have_count(2)


def test_drawing_on_a_yaku_asks_first(stage):
    table = stage(*TWO).start(DEAL).bet(0, 0, 0, 1)
    page = table.open("Aiko")
    tap(page, "Draw")
    expect(page.get_by_role("dialog")).to_contain_text("You hold Shippin")
    tap(page, "Cancel")
    tap(page, "Draw")
    assert table.line(page).up.of("decide") == []
    tap(page, "Draw anyway")
    expect(hand(page, "D").locator(".card")).to_have_count(3)


def test_three_taps_on_draw_take_one_card_and_leave_the_next_choice(stage):
    table = stage(*TWO, pace="instant").start(DEAL).bet(1, 1, 0, 0)
    page = table.open("Aiko")
    line, draw = table.line(page), button(page, "Draw")
    line.up.hold()
    draw.click()
    table.wait(1)
    draw.click(force=True)
    line.up.release()
    expect(story(page)).to_contain_text("B: 2 + 3")
    draw.click(force=True)

    table.wait(1)
    expect(draw).to_be_enabled()
    assert [(move["turn"], move["draw"]) for move in line.up.of("decide")] == [(2, True)]


def test_the_countdown_ignores_the_devices_clock(stage):
    table = stage(*THREE, pace="instant", turn_seconds=45).start(DEAL)
    page = table.open("Aiko")
    page.evaluate("() => { const wrong = Date.now() - 300_000; Date.now = () => wrong }")
    table.wait(3)
    expect(page.get_by_role("timer")).to_have_text("42")


@pytest.mark.slow
def test_the_deck_changes_mid_round_and_is_remembered(stage):
    page = stage(*THREE).start(DEAL).open("Aiko")
    more_in_menu(page).get_by_label("Kabufuda").check()
    expect(hand(page, "A").locator(".card")).to_have_attribute("data-art", "kabufuda")
    page.reload()
    expect(hand(page, "A").locator(".card")).to_have_attribute("data-art", "kabufuda")


def test_sound_is_off_at_first_and_remembered(stage):
    page = stage(*THREE).start(DEAL).open("Aiko", script=SPY_ON_AUDIO)
    pick(page, "A")
    assert page.evaluate("notes") == 0
    tap(page, "Sound")
    page.reload()
    pick(page, "A")
    assert page.evaluate("notes") > 0


@pytest.mark.slow
def test_saved_sound_shows_as_on_and_plays_from_the_first_tap(stage):
    script = f"{SPY_ON_AUDIO};{NO_AUTOPLAY};{preferring(sound=True)}"
    page = stage(*THREE).start(DEAL).open("Aiko", script=script)
    expect(button(page, "Sound")).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("notes") == 0
    pick(page, "A")
    assert page.evaluate("notes") > 0


@pytest.mark.slow
def test_the_screen_stays_awake_and_the_rooms_rules_are_one_tap_away(stage):
    table = stage(*THREE, rules="strong_dealer").start(DEAL)
    page = table.open("Aiko", script=SPY_ON_WAKE_LOCK)
    assert page.evaluate("awake") == "screen"
    tap(page, "How to play")
    expect(page.get_by_text("What differs from Standard")).to_be_in_viewport()
