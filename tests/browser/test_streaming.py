import re

from playwright.sync_api import expect

from tests.browser.playing import button, open_room, preferring, sit, unfold
from tests.browser.staged import StagedRound
from tests.support.cards import stacked


def test_streamer_mode_shows_nothing_that_grants_a_seat(visit, server, peer):
    room, host = open_room(visit, server)
    code = room["code"]

    def assert_hidden():
        shown = re.sub(r"[-\s]", "", host.url + host.content()).upper()
        assert code not in shown
        assert room["token"].upper().replace("-", "") not in shown

    button(host, "Menu").click()
    host.get_by_role("switch", name="Streamer mode").click()
    expect(host).to_have_url(f"{server.url}/table")
    assert_hidden()

    guest = peer(code).sit(code)
    guest.send("chat", text=f"join {code} or {code[:4]}-{code[4:]}".lower())
    host.reload()
    button(host, re.compile("^Chat")).click()
    expect(host.locator(".chat-log")).to_contain_text("•••••••• or ••••••••")
    assert_hidden()

    host.goto(server.url)
    expect(button(host, re.compile("^Continue"))).to_be_visible()
    assert_hidden()
    button(host, re.compile("^Continue")).click()
    expect(button(host, "Start")).to_be_visible()
    assert_hidden()


def test_a_streamer_gets_the_filter_and_lets_the_crowd_in_with_one_tap(visit, server):
    room, host = open_room(visit, server, options={"script": preferring(streamer=True)})
    host.get_by_role("switch", name="Let the crowd play along").click()
    qr = host.get_by_alt_text("QR code of the watch link")
    expect(qr).not_to_have_js_property("naturalWidth", 0)
    guest = visit(room["link"])
    guest.get_by_label("Your name").fill("casino.win")
    button(guest, "Sit down").click()
    expect(guest.get_by_role("alert")).to_contain_text("this room does not allow")

    button(host, "Menu").click()
    unfold(host, "People").get_by_role("switch", name="Filter names and chat").click()
    expect(host.get_by_role("switch", name="Filter names and chat")).not_to_be_checked()
    sit(guest, "casino.win")


def test_a_streamers_face_down_card_shows_only_while_pressed(visit, server):
    page = visit(script=preferring(streamer=True))
    StagedRound(page, server, stacked(A="7-8"), names=["Aiko", "Ben"]).bet(1, 0, 0, 0)
    second_card = page.locator("[data-hand=A] .card").nth(1)
    expect(page.locator(".line")).to_have_text("A: 7 + ?")
    expect(second_card).to_have_attribute("data-art", "back")
    assert "Goke" not in page.content()

    button(page, re.compile("^Peek")).hover()
    page.mouse.down()
    expect(page.locator(".line")).to_have_text("A: 7 + 8 → 5 Goke")
    expect(second_card).to_have_attribute("data-card", "28")
    page.mouse.up()
    expect(second_card).to_have_attribute("data-art", "back")


def test_the_clean_view_is_transparent_and_has_no_controls(visit, server):
    room, host = open_room(visit, server)
    button(host, "Start").click()
    page = visit(f"{room['watch_link']}?clean", viewport={"width": 1280, "height": 720})
    expect(page.locator(".field")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    backgrounds = page.evaluate("""() => [[document.documentElement], [document.body],
        [document.body, "::before"]].map((of) => getComputedStyle(...of).background)""")
    assert all(background.startswith("rgba(0, 0, 0, 0) none") for background in backgrounds)
