import re

from playwright.sync_api import expect

from tests.browser.playing import button, open_room, sit

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data; }"


def test_the_host_gets_a_link_a_code_and_a_qr_code_to_share(visit, server):
    page = visit(server.url, script=SHARE_SHEET)
    button(page, re.compile("^Invite friends")).click()
    page.keyboard.type("Aiko\n")
    expect(page.locator(".place.taken")).to_contain_text("Aiko")

    code = page.url[-8:]
    expect(page.locator(".code")).to_have_text(f"{code[:4]}-{code[4:]}")
    expect(page.get_by_text("This link works on this computer only")).to_be_visible()
    expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    button(page, "Share").click()
    assert page.evaluate("shared.url") == f"{server.url}/r/{code}"


def test_the_hosts_settings_reach_the_guests(visit, server):
    room, host = open_room(visit, server)
    guest = sit(visit(room["link"]), "Ben")
    host.get_by_role("group", name="Seats").get_by_label("5").click()
    expect(guest.locator(".place")).to_have_count(5)
    host.get_by_label("CPU level for seat 4").select_option("strong")
    expect(guest.locator(".place").nth(3)).to_contain_text("CPU: Strong")
    expect(guest.locator(".place").nth(2)).to_contain_text("CPU: Normal")

    host.get_by_label("Kansai").click()
    host.get_by_label("30 s").click()
    host.get_by_label("Fast").click()
    host.get_by_role("switch", name="Hints").click()
    expect(guest.locator(".summary dd")).to_have_text(
        ["Everyone deals once: 5 rounds in all.", "Kansai", "30 s", "Fast", "On"]
    )
    expect(button(guest, "Start")).to_have_count(0)


def test_names_stay_as_typed_and_bad_ones_are_refused_with_the_reason(visit, server, peer):
    room = server.create_room(seats=6)
    page = visit(f"{server.url}/r/{room['code']}")
    for name, reason in (("　 ", "Please enter a name."), ("あ" * 21, "up to 20 characters")):
        page.get_by_label("Your name").fill(name)
        button(page, "Sit down").click()
        expect(page.get_by_role("alert")).to_contain_text(reason)
        expect(page.get_by_label("Your name")).to_have_value(name)

    names = ["山田　太郎", "👨‍👩‍👧", "<b>x</b>", "\u202eevil"]
    for name in names:
        peer(room["code"]).sit(name)
    sit(page, "<b>x</b>")
    shown = page.locator(".place.taken .name").all_text_contents()
    assert shown == [*names[:3], "evil", "<b>x</b>\u00a0(2)"]

    button(page, "Change name").click()
    page.get_by_label("Your name").fill("Chie")
    page.keyboard.press("Enter")
    expect(page.locator(".place.taken").last).to_contain_text("Chie")


def test_the_enter_that_confirms_a_conversion_submits_nothing(visit, server, peer):
    room = server.create_room()
    peer(room["code"], room["token"]).sit("Aiko")
    page = visit(f"{server.url}/r/{room['code']}")
    keyboard = page.context.new_cdp_session(page)

    def convert_then_send(box, first, second):
        box.fill(first)
        safari = {"key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
        keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **safari})
        page.keyboard.insert_text(second)
        page.keyboard.press("Enter")

    convert_then_send(page.get_by_label("Your name"), "山田", "太郎")
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "山田太郎"])
    button(page, "Chat").click()
    convert_then_send(page.get_by_label("Message"), "今日は", "晴れ")
    expect(page.locator(".chat-log li > bdi")).to_have_text(["今日は晴れ"])
