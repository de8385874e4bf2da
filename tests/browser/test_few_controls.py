"""The screens around the table keep few things in sight, and fold the rest away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, holding, in_menu, preferring, sit, tap, unfold
from tests.support.table import result_up

SMALL_PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
SHARE_SHEET = "navigator.share = async () => {}"
TEN = ["Aiko", *(f"Kid{number}" for number in range(1, 10))]

_CONTROLS = """() => [...([...document.querySelectorAll(".dialog")].pop() ?? document)
    .querySelectorAll("button, input, select, textarea, summary, a[href]")]
    .filter((control) => control.checkVisibility())
    .map((control) => control.ariaLabel ?? (control.innerText.trim() || control.name))"""


def controls(page):
    """The names of those that are not folded away, on the top sheet if there is one."""
    return page.evaluate(_CONTROLS)


def assert_ways_to_play_are_on_the_first_screen(page):
    ways = page.locator(".ways-in button")
    expect(ways).to_have_count(5)
    for way in ways.all():
        expect(way).to_be_in_viewport(ratio=1)


def test_a_first_visit_is_offered_large_text_which_is_then_remembered(visit, server):
    page = visit(server.url, viewport=SMALL_PHONE)
    assert_ways_to_play_are_on_the_first_screen(page)
    assert len(controls(page)) <= 15
    expect(page.locator("summary").first).to_contain_text("Easy · 4 seats · Standard")

    switch = page.get_by_role("switch", name="Large text")
    expect(switch).to_be_in_viewport(ratio=1)
    switch.click()
    page.reload()
    expect(switch).to_be_checked()
    expect(page.locator("html")).to_have_class(re.compile("large-text"))
    assert_ways_to_play_are_on_the_first_screen(page)


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en", "ja"])
def test_the_start_page_stays_short_for_someone_with_a_record_and_many_rooms(stage, server, locale):
    table = stage("Aiko")
    rooms = [server.create_room() for _ in range(4)]
    script = preferring(largeText=True)
    page = table.open("Aiko", locale=locale, viewport=SMALL_PHONE, script=script)
    table.start().play().watch()
    expect(page.locator(".ending .record-line")).to_be_visible()
    page.evaluate(f"delete localStorage['oichokabu.rooms']; {holding(*rooms)}")
    page.goto(server.url)
    expect(page.locator(".continue-row > .button")).to_contain_text("3")
    expect(page.locator(".record-line")).to_have_count(2)
    assert len(controls(page)) <= 15
    assert_ways_to_play_are_on_the_first_screen(page)


def test_a_full_lobby_and_the_menu_have_few_controls_even_for_the_host(stage):
    table = stage(*TEN, crowd=True)
    page = table.open("Aiko", viewport=SMALL_PHONE, script=SHARE_SHEET)

    def assert_lobby_is_short():
        for size in (DESKTOP, SMALL_PHONE):
            page.set_viewport_size(size)
            assert len(controls(page)) <= 12, controls(page)
            expect(button(page, "Start")).to_be_in_viewport(ratio=1)

    assert_lobby_is_short()
    table.start().watch()
    assert len(controls(in_menu(page))) <= 10
    tap(page, "Leave")
    expect(page.locator(".explained")).to_contain_text(
        ["A CPU plays for you until you are back", "for good", "scores as they stand"]
    )
    tap(page, "End the match")
    table.watch().start().play(until=result_up).send("Aiko", "end")
    table.watch()
    tap(page, "To the lobby")
    expect(button(page, "Correct…")).to_be_visible()
    assert_lobby_is_short()


def test_someone_alone_sees_nothing_about_other_people_until_they_look_for_it(stage):
    page = in_menu(stage("Aiko", seats=4).start().open("Aiko"))
    assert controls(page) == [
        "Close",
        "Pause",
        "Large text",
        "Sound",
        "TV and streaming",
        "Leave",
        "Cards, language and more",
        "Privacy",
    ]
    tap(unfold(page, "Cards, language and more"), "People")
    expect(button(page, "Add a player on this device")).to_be_visible()


@pytest.mark.slow
def test_with_large_text_from_the_invitation_a_match_alone_waits_for_a_tap(stage):
    table = stage(host="Aiko", seats=4)
    page = table.open("Aiko")
    page.get_by_role("switch", name="Large text").click()
    tap(sit(page, "Aiko"), "Start")
    table.deliver().play(until=result_up).wait(60)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Round 1/")
    expect(button(page, "Next")).to_be_visible()
