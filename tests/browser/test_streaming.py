import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    in_menu,
    preferring,
    sit,
    tap,
)
from tests.browser.served import token_of
from tests.support.cards import stacked


def test_streamer_mode_shows_nothing_that_grants_a_seat(stage):
    table = stage("Aiko")
    host, code = table.open("Aiko"), table.room.code

    def assert_hidden():
        shown = re.sub(r"[-\s]", "", host.url + host.content()).upper()
        assert code not in shown
        assert token_of("Aiko").upper() not in shown

    in_menu(host, "TV and streaming").get_by_role("switch", name="Hide secrets").click()
    expect(host).to_have_url(f"{table.site}/table")
    assert_hidden()

    table.send("guest", "sit", name=code)
    table.send("guest", "chat", text=f"join {code} or {code[:4]}-{code[4:]}".lower())
    host.reload()
    tap(host, re.compile("^Chat"))
    expect(host.locator(".chat-log")).to_contain_text("•••••••• or ••••••••")
    assert_hidden()

    host.goto(table.site)
    expect(button(host, re.compile("^Continue"))).to_be_visible()
    assert_hidden()
    tap(host, re.compile("^Continue"))
    expect(button(host, "Start")).to_be_visible()
    assert_hidden()


@pytest.mark.slow
def test_a_streamer_gets_the_filter_and_lets_the_crowd_in_with_one_tap(stage):
    table = stage("Aiko")
    host = table.open("Aiko", script=preferring(streamer=True))
    host.get_by_role("switch", name="Let the crowd play along").click()
    qr = host.get_by_alt_text("QR code of the watch link")
    expect(qr).not_to_have_js_property("naturalWidth", 0)
    guest = table.open()
    guest.get_by_label("Your name").fill("rude one")
    tap(guest, "Sit down")
    expect(guest.get_by_role("alert")).to_contain_text("this room does not allow")

    tap(host, "People").get_by_role("switch", name="Filter names and chat").click()
    expect(host.get_by_role("switch", name="Filter names and chat")).not_to_be_checked()
    sit(guest, "rude one")


def test_a_streamers_face_down_card_shows_only_while_pressed(stage):
    table = stage("Aiko", "Ben").start(stacked(A="7-8")).bet(1, 0, 0, 0)
    page = table.open("Aiko", script=preferring(streamer=True))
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


def test_the_clean_view_is_transparent_and_has_no_controls(stage):
    table = stage("Aiko", seats=4).start()
    page = table.open(url=f"{table.watch_link}?clean", viewport={"width": 1280, "height": 720})
    expect(page.locator(".field")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    backgrounds = page.evaluate("""() => [[document.documentElement], [document.body],
        [document.body, "::before"]].map((of) => getComputedStyle(...of).background)""")
    assert all(background.startswith("rgba(0, 0, 0, 0) none") for background in backgrounds)
