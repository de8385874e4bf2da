from playwright.sync_api import expect

from tests.browser.playing import button
from tests.support.cards import stacked


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tab_to(page, target):
    expect(target).to_be_enabled()
    for _ in range(30):
        if target.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}.")


def test_a_round_is_played_by_keyboard_and_told_to_a_screen_reader(stage):
    table = stage("Aiko", "Ben").start(stacked(B="7-8-3", dealer="2-5"))
    page = table.open("Aiko")
    tab_to(page, page.locator("[data-hand=B] button"))
    press(page, "Enter", "Space")
    tab_to(page, button(page, "Bet 2"))
    press(page, "Enter")
    table.watch()

    expect(page.locator(".story")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("B: 7 + 8 → 5 Goke")
    tab_to(page, button(page, "Draw"))
    press(page, "Enter")
    table.watch()
    expect(button(page, "Next")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("You won 2 points")


def test_a_dialog_holds_the_focus_and_gives_it_back(stage):
    page = stage("Aiko").open("Aiko")
    opener = button(page, "Menu")
    tab_to(page, opener)
    press(page, "Enter", "Tab", "Shift+Tab")
    expect(page.get_by_role("dialog").get_by_role("link", name="Privacy")).to_be_focused()
    press(page, "Tab")
    expect(button(page, "Close")).to_be_focused()
    press(page, "Escape")
    expect(opener).to_be_focused()
