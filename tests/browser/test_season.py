"""A group's totals, their corrections, and sharing a result."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.playing import button, confirm, tap
from tests.support.waiting import wait_until

SHARE_SHEET = """navigator.canShare = ({ files }) => files[0].type === "image/png";
navigator.share = async ({ text, files: [file] }) => {
    const { width, height } = await createImageBitmap(file);
    window.shared = { text, width, height };
}"""
NOTE_COPIES = """addEventListener("copy", () => (window.copied = document.activeElement.value))"""


def rows(page):
    return page.locator(".totals tbody th")


def test_a_host_plays_without_an_absent_friend_and_puts_the_totals_right(stage):
    table = stage("Aiko", "Ben", "Hana", laps=1, pace="instant").start().play()
    table.depart("Hana")
    host = table.open("Aiko")
    expect(host.locator("h2", has_text=re.compile("Totals|Scores by"))).to_have_text(
        ["Totals", "Scores by round"]
    )
    tap(host, "Play again")
    expect(host.get_by_role("dialog")).to_contain_text("Away: Hana")
    tap(host, "Keep their seats")
    table.deliver().send("Aiko", "end")
    assert table.seat("Hana").away
    table.watch()
    tap(tap(host, "To the lobby"), "Start")
    tap(host, "Play without them")
    expect(host.locator(".seat .name")).to_have_text(["You", "Ben", "CPU 1"])
    table.deliver().play().watch()

    tap(host, "To the lobby")
    expect(rows(host)).to_have_count(4)
    confirm(tap(host, "Correct…"), "Leave the last match out")
    expect(host.locator(".toast")).to_have_text("The host left the last match out of the totals.")
    expect(host.locator(".totals tbody td:nth-child(2)")).to_have_text(["1"] * 3)

    table.arrive("Hana's new phone")
    table.send("Hana's new phone", "sit", name="ｈａｎａ")
    expect(host.get_by_text("seems to have an earlier row")).to_be_visible()
    assert_fits(host)
    tap(tap(host, "Join them"), "Cancel")
    tap(host, "Correct…")
    expect(button(host, "Leave the last match out")).to_be_disabled()
    tap(tap(tap(host, "Join two rows"), re.compile(r"^Hana \(1")), re.compile(r"\(0 played"))
    tap(host, button(host, "Join them").last)
    expect(host.locator(".toast")).to_contain_text("The host added Hana's earlier totals to")
    assert {row.person for row in table.room.standings} == {"Aiko", "Ben", "Hana's new phone"}

    confirm(tap(host, "Correct…"), "Begin a new season")
    expect(host.locator(".toast")).to_have_text("The host began a new season.")
    expect(rows(host)).to_have_count(0)


@pytest.mark.slow
def test_a_result_is_shared_as_a_picture_or_copied_and_never_holds_the_invitation(stage):
    table = stage("Aiko", "Ben")
    code = table.room.code
    table.send("Ben", "rename", name=code.lower())
    table.start().play()
    plain_http = table.link.replace("127.0.0.1", "game.test")
    phone = table.open("Aiko", script=SHARE_SHEET, timezone_id="UTC")
    laptop = table.open("Ben", plain_http, script=NOTE_COPIES, timezone_id="UTC")
    day = datetime.fromtimestamp(table.now / 1000, UTC)

    def shared(page, name):
        # The day of a match that the page did not see end comes with its record.
        def dated():
            return str(day.year) in str(tap(page, "Share the result").evaluate(f"window.{name}"))

        wait_until(dated)
        return page.evaluate(f"window.{name}")

    picture, copied = shared(phone, "shared"), shared(laptop, "copied")
    expect(laptop.locator(".toast")).to_contain_text("The result is copied.")
    expect(button(laptop, "Correct…")).to_have_count(0)
    assert picture["width"] == 1080 < picture["height"] * 2
    score = str(table.room.ending.scores[0]).replace("-", "−")
    for text in (picture["text"], copied):
        assert f"\n{day:%B} {day.day}, {day.year}\n" in text
        assert re.search(rf"\n(1st|2nd) Aiko  {score}.*\n\nTotals\n1st .* 1 win \(", text, re.S)
        assert text.endswith(f"/replay?room={table.room.watch_code}&match=1")
        assert code not in text.upper()
