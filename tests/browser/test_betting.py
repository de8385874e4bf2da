"""Putting a bet together, while everyone else does too."""

from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.playing import button, open_room, pick, sit
from tests.browser.staged import StagedRound
from tests.support.cards import stacked

DEAL = stacked(A="7-8-3", B="2-3-1", dealer="2-5")


def drafted(page):
    return page.locator(".field .hand").evaluate_all(
        "(hands) => hands.map((hand) => Number(hand.querySelector('.staked')?.textContent ?? 0))"
    )


def two_bettors(visit, server, peer, **settings):
    """Starts a match of three, and gives the two bettors' pages and the first one's name."""
    # At `instant`, a deal that asks for no decision would take the bets off the table at once.
    room, host = open_room(visit, server, seats=3, pace="manual", **settings)
    pages = [host, *(sit(visit(room["link"]), name) for name in ("Ben", "Chie"))]
    button(host, "Start").click()
    expect(host.locator(".field")).to_be_visible()
    first = peer(room["code"]).snapshot["view"]["turn"]["seat"]
    return pages[first], pages[(first + 1) % 3], ["Aiko", "Ben", "Chie"][first]


def test_a_bet_made_ahead_outlives_a_reload_and_can_be_changed(visit, server, peer):
    first, second, slow = two_bettors(visit, server, peer)
    pick(second, "A")
    button(second, "Bet 1").click()
    expect(first.locator(".state", has_text="Ready")).to_have_count(1)
    assert first.locator(".field .chip").count() == 0

    second.reload()
    expect(second.locator(".story")).to_contain_text(f"Waiting for {slow}…")
    expect(second.locator(".story")).to_contain_text("Your bet is ready: 1 on A.")
    button(second, "Change my bet").click()
    expect(first.locator(".state", has_text="Ready")).to_have_count(0)
    pick(second, "B")
    button(second, "Bet 2").click()
    expect(button(second, "Change my bet")).to_be_visible()

    pick(first, "C")
    button(first, "Bet 1").click()
    expect(first.locator("[data-hand=A] .tray .chip, [data-hand=B] .tray .chip")).to_have_count(2)


def test_a_bet_that_the_domae_no_longer_allows_is_asked_for_again(visit, server, peer):
    first, second, _ = two_bettors(visit, server, peer, rules={"table_limit": 10, "max_stake": 5})
    for page in (second, first):
        pick(page, "A")
        button(page, "Make it 5 on this card").click()
        pick(page, "B")
        button(page, "Bet 6").click()
        expect(page.get_by_role("button", name="Bet 6")).to_have_count(0)

    expect(second.locator(".story")).to_contain_text("Your bet no longer fits")
    expect(second.locator(".domae")).to_contain_text("4 left")
    pick(second, "A")
    button(second, "Make it 4 on this card").click()
    button(second, "Bet 4").click()
    expect(first.locator("[data-hand=A] .tray .chip")).to_have_text(["5", "4"])


def test_no_bet_past_a_limit_can_be_built(visit, server):
    page = visit()
    StagedRound(page, server, DEAL, names=list("VWXYZ"), rules=Rules(table_limit=10))
    for name in "AAAA":
        pick(page, name)
    expect(page.locator(".toast")).to_have_text("The most on one card is 3 points.")
    for name in "BBBCCD":
        pick(page, name)
    expect(page.locator(".toast")).to_contain_text("leaves you 7 points in all")
    assert drafted(page) == [3, 3, 1, 0]
    button(page, "Undo").click()
    assert drafted(page) == [3, 3, 0, 0]


def test_ten_points_take_two_taps_and_move_to_another_card_in_one(visit, server):
    page = visit()
    table = StagedRound(page, server, DEAL, rules=Rules(one_card=True, max_stake=10))
    pick(page, "A")
    button(page, "Make it 10 on this card").click()
    pick(page, "B")
    button(page, "Bet 10").click()
    expect(page.locator(".tray .chip")).to_have_text(["10"])
    assert table.moves_received() == [{"type": "bet", "turn": 1, "stakes": [0, 10, 0, 0]}]


def test_spaces_that_were_meant_for_the_chat_stake_nothing(visit, server):
    room, host = open_room(visit, server, seats=3)
    guests = [sit(visit(room["link"]), name) for name in ("Ben", "Chie")]
    for guest in guests:
        guest.keyboard.type("so")
    button(host, "Start").click()
    for guest in guests:
        expect(guest.locator(".field")).to_be_visible()
        guest.keyboard.type(" who deals first\n")
        assert drafted(guest) == [0, 0, 0, 0]


def test_a_double_tap_on_bet_does_not_take_the_bet_back(visit, server, peer):
    _, second, _ = two_bettors(visit, server, peer)
    pick(second, "A")
    second.clock.install(time=0)
    second.clock.pause_at(1)
    button(second, "Bet 1").click()
    button(second, "Change my bet").click(force=True)
    second.clock.run_for(1000)
    expect(button(second, "Change my bet")).to_be_enabled()
