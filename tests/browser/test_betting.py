"""Putting a bet together, while everyone else does too."""

import pytest
from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.playing import button, pick, tap
from tests.support.cards import stacked

DEAL = stacked(A="7-8-3", B="2-3-1", dealer="2-5")
THREE = "Aiko", "Ben", "Chie"


def drafted(page):
    return page.locator(".field .hand").evaluate_all(
        "(hands) => hands.map((hand) => Number(hand.querySelector('.staked')?.textContent ?? 0))"
    )


@pytest.mark.slow
def test_a_bet_made_ahead_outlives_a_reload_and_can_be_changed(stage):
    table = stage(*THREE).start(DEAL)
    first, second = table.open("Aiko"), table.open("Ben")
    pick(second, "A")
    tap(second, "Bet 1")
    expect(first.locator(".state", has_text="Ready")).to_have_count(1)
    assert first.locator(".field .chip").count() == 0

    second.reload()
    expect(second.locator(".story")).to_contain_text("Waiting for Aiko…")
    expect(second.locator(".story")).to_contain_text("Your bet is ready: 1 on A.")
    tap(second, "Change my bet")
    expect(first.locator(".state", has_text="Ready")).to_have_count(0)
    pick(second, "B")
    tap(second, "Bet 2")
    expect(button(second, "Change my bet")).to_be_visible()

    table.bet(0, 0, 1, 0).watch()
    expect(first.locator("[data-hand=A] .tray .chip, [data-hand=B] .tray .chip")).to_have_count(2)


def test_the_receipt_for_a_bet_made_ahead_is_no_snapshot_and_reaches_every_tab(stage):
    table = stage(*THREE).start(DEAL)
    page = table.open("Ben")
    tab = page.context.new_page()
    tab.goto(table.link)
    expect(tab.locator(".inviting").first).to_be_visible()
    down = table.deliver().line(page).down
    down.frames.clear()
    down.hold()
    pick(page, "B")
    tap(page, "Bet 1")
    expect(button(page, "Bet 1")).to_be_disabled()

    down.release()
    for each in (page, tab):
        expect(each.locator(".story")).to_contain_text("Your bet is ready: 1 on B.")
    tap(tab, "Change my bet")
    expect(button(page, "Bet 1")).to_be_enabled()
    receipts = down.of("held", "snapshot")
    assert [frame.get("stakes", frame) for frame in receipts] == [[0, 1, 0, 0]] * 2 + [None] * 2


def test_a_bet_that_the_domae_no_longer_allows_is_asked_for_again(stage):
    table = stage(*THREE, rules=Rules(table_limit=10, max_stake=5)).start(DEAL)
    page = table.open("Ben")
    pick(page, "A")
    tap(page, "Make it 5 on this card")
    pick(page, "B")
    tap(page, "Bet 6")
    expect(button(page, "Change my bet")).to_be_visible()

    table.bet(5, 1, 0, 0).watch()
    expect(page.locator(".story")).to_contain_text("Your bet no longer fits")
    expect(page.locator(".domae")).to_contain_text("4 left")
    pick(page, "A")
    tap(page, "Make it 4 on this card")
    tap(page, "Bet 4")
    expect(page.locator("[data-hand=A] .tray .chip")).to_have_text(["5", "4"])


def test_no_bet_past_a_limit_can_be_built(stage):
    page = stage(*"VWXYZ", rules=Rules(table_limit=10)).start(DEAL).open("V")
    for name in "AAAA":
        pick(page, name)
    expect(page.locator(".toast")).to_have_text("The most on one card is 3 points.")
    for name in "BBBCCD":
        pick(page, name)
    expect(page.locator(".toast")).to_contain_text("leaves you 7 points in all")
    assert drafted(page) == [3, 3, 1, 0]
    tap(page, "Undo")
    assert drafted(page) == [3, 3, 0, 0]


def test_ten_points_take_two_taps_and_move_to_another_card_in_one(stage):
    table = stage(*THREE, rules=Rules(one_card=True, max_stake=10)).start(DEAL)
    page = table.open("Aiko")
    pick(page, "A")
    tap(page, "Make it 10 on this card")
    pick(page, "B")
    tap(page, "Bet 10")
    expect(page.locator(".tray .chip")).to_have_text(["10"])
    assert [bet["stakes"] for bet in table.line(page).up.of("bet")] == [[0, 10, 0, 0]]


def test_spaces_that_were_meant_for_the_chat_stake_nothing(stage):
    table = stage(*THREE)
    page = table.open("Ben")
    page.keyboard.type("so")
    table.start(DEAL).watch()
    expect(page.locator(".inviting").first).to_be_visible()
    page.keyboard.type(" who deals first\n")
    assert drafted(page) == [0, 0, 0, 0]


def test_a_double_tap_on_bet_does_not_take_the_bet_back(stage):
    table = stage(*THREE).start(DEAL)
    page = table.open("Ben")
    pick(page, "A")
    button(page, "Bet 1").click()
    button(page, "Change my bet").click(force=True)
    table.wait(1)
    expect(button(page, "Change my bet")).to_be_enabled()
    assert len(table.line(page).up.of("bet_ahead")) == 1
