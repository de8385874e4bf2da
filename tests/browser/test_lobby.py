import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    TAP_GUARD_MS,
    button,
    in_menu,
    open_person,
    sit,
    tap,
    top_sheet,
    unfold,
)

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"


def test_the_host_gets_a_link_a_code_and_a_qr_code_to_share(visit, server):
    page = visit(server.url, script=SHARE_SHEET)
    tap(page, re.compile("^Invite friends"))
    page.keyboard.type("Aiko\n")
    expect(page.locator(".place.taken")).to_contain_text("Aiko")

    code = page.url[-8:]
    expect(page.locator(".code")).to_have_text(f"{code[:4]}-{code[4:]}")
    expect(page.get_by_text("This link works on this computer only")).to_be_visible()
    expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    tap(page, "Share")
    assert page.evaluate("shared.url") == f"{server.url}/r/{code}?openExternalBrowser=1"


def test_the_hosts_settings_reach_the_guests(stage):
    table = stage("Aiko", "Ben", seats=4)
    host, guest = table.open("Aiko"), table.open("Ben")
    unfold(host, "Match settings").get_by_role("group", name="Seats").get_by_label("5").click()
    expect(guest.locator(".place")).to_have_count(5)
    unfold(host.locator(".levels"), "Seat by seat").get_by_role(
        "group", name="Seat 4"
    ).get_by_label("Strong").click()
    expect(guest.locator(".place").nth(3)).to_contain_text("CPU: Strong")
    expect(guest.locator(".place").nth(2)).to_contain_text("CPU: Normal")

    host.get_by_label("Kansai").click()
    host.get_by_label("30 s").click()
    host.get_by_label("Fast").click()
    host.get_by_role("switch", name="Hints").click()
    expect(guest.locator(".summary dd")).to_have_text(["5", "Kansai", "30 s", "Fast", "On"])
    expect(button(guest, "Start")).to_have_count(0)


def test_names_stay_as_typed_and_bad_ones_are_refused_with_the_reason(stage):
    table = stage(host="Aiko", seats=6)
    page = table.open()
    for name, reason in (("　 ", "Please enter a name."), ("あ" * 21, "up to 20 characters")):
        page.get_by_label("Your name").fill(name)
        tap(page, "Sit down")
        expect(page.get_by_role("alert")).to_contain_text(reason)
        expect(page.get_by_label("Your name")).to_have_value(name)

    names = ["山田　太郎", "👨‍👩‍👧", "<b>x</b>", "\u202eevil"]
    for name in names:
        table.send(name, "sit", name=name)
    sit(page, "<b>x</b>")
    shown = page.locator(".place.taken .name").all_text_contents()
    assert shown == [*names[:3], "evil", "<b>x</b> (2)"]

    tap(open_person(page, "<b>x</b> (2)"), "Change name")
    page.get_by_label("Your name").fill("\u3164")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Please enter a name.")
    expect(page.locator(".place.taken")).to_have_count(5)
    page.get_by_label("Your name").fill("Chie")
    page.keyboard.press("Enter")
    expect(page.locator(".place.taken").last).to_contain_text("Chie")


def test_the_enter_that_confirms_a_conversion_submits_nothing(stage):
    page = stage("Aiko").open()
    keyboard = page.context.new_cdp_session(page)

    def convert_then_send(box, first, second):
        box.fill(first)
        safari = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **safari})
        page.keyboard.insert_text(second)
        page.keyboard.press("Enter")

    convert_then_send(page.get_by_label("Your name"), "山田", "太郎")
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "山田太郎"])
    tap(page, "Chat")
    convert_then_send(page.get_by_label("Message"), "今日は", "晴れ")
    expect(page.locator(".chat-log li > bdi")).to_have_text(["今日は晴れ"])


def test_a_guest_is_told_each_rule_that_differs_before_sitting_down(stage):
    table = stage("Aiko", seats=4, laps=5)
    host, guest = table.open("Aiko"), table.open()
    unfold(host, "Match settings").get_by_label("Video game").click()
    expect(guest.locator(".differences li")).to_have_count(6)
    unfold(host, "Change the rules one by one")
    unfold(host, "Betting").get_by_role("group", name="Table limit").get_by_label("20").click()
    expect(guest.locator(".differences")).to_contain_text("Table limit (dō-mae): 20")
    expect(guest.locator(".differences li")).to_have_count(7)
    expect(host.get_by_role("radio", name=re.compile("^Your own.*dō-mae"))).to_be_checked()
    expect(host.get_by_text("Video game", exact=True)).to_have_count(1)
    expect(host.locator(".settings-line")).to_contain_text("Your own")
    for part in (".settings-line", ".summary"):
        expect(guest.locator(part)).to_contain_text("The host's own")

    host.get_by_role("group", name="Seats").get_by_label("10").click()
    expect(guest.locator(".place")).to_have_count(10)
    rounds = host.get_by_role("group", name="Rounds")
    expect(rounds.locator(".segment")).to_have_text(["10", "20", "30"])
    expect(rounds.get_by_label("30")).to_be_checked()


@pytest.mark.slow
def test_back_closes_one_sheet_at_a_time_and_then_leaves(visit, server):
    page = visit(server.url)
    tap(page, re.compile("^Play now"))
    in_menu(page, "TV and streaming").get_by_role("switch", name="Hide secrets").click()
    for left in (1, 0):
        page.go_back()
        expect(page.locator(".dialog")).to_have_count(left)
    expect(page).to_have_url(f"{server.url}/table")
    tap(page, "Menu")
    tap(page, "Close")
    page.go_back()
    expect(button(page, re.compile("^Play now"))).to_be_visible()


def test_the_second_tap_of_two_does_not_reach_a_sheet_that_has_just_opened(stage):
    host = stage("Aiko").start().open("Aiko")
    tap(host, "Menu")
    button(host, "Leave").click(trial=True)
    under_the_finger = button(host, "Leave").evaluate("""(opener) => {
        opener.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
        const { x, y } = [...document.querySelectorAll(".danger")].pop().getBoundingClientRect();
        return document.elementFromPoint(x + 20, y + 20).className;
    }""")
    assert "tap-shield" in under_the_finger
    host.clock.run_for(TAP_GUARD_MS)
    tap(host, button(top_sheet(host), "Close"))
    expect(host.locator(".dialog")).to_have_count(1)
