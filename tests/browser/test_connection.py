from playwright.sync_api import expect

from oichokabu.wire.frames import Status
from tests.browser.playing import button


def test_a_line_that_dies_silently_is_noticed_and_dialled_again(stage):
    table = stage("Aiko")
    page = table.open("Aiko")
    table.line(page).go_dead()
    table.send("Ben", "sit", name="Ben")
    table.wait(6.4)
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko"])
    expect(page.locator(".notice")).to_have_count(0)
    table.wait(0.1)
    expect(page.get_by_text("Connection lost. Reconnecting…")).to_be_visible()
    table.wait(0.2)
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "Ben"])
    expect(page.locator(".notice")).to_have_count(0)


def test_a_gap_in_the_updates_is_mended_by_reconnecting(stage):
    table = stage("Aiko", seats=3)
    line = table.line(page := table.open("Aiko"))
    line.down.lose(lambda frame: frame["type"] == "update" and "Ben" in str(frame))
    for name in ("Ben", "Chie"):
        table.send(name, "sit", name=name)
    table.wait(0.2)
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "Ben", "Chie"])
    assert len(line.sockets) == 2


def test_the_page_says_when_moves_cannot_be_saved_and_while_the_server_is_away(stage):
    table = stage("Aiko").start()
    line = table.line(page := table.open("Aiko"))
    table.send_to_all(Status(available=False))
    expect(page.locator(".notice")).to_contain_text("cannot save moves just now")
    table.send_to_all(Status(available=True))
    expect(page.locator(".notice")).to_have_count(0)

    line.offline = True
    line.cut()
    table.wait(10)
    expect(page.locator(".notice")).to_contain_text("Reconnecting")
    line.offline = False
    table.wait(4)
    expect(page.locator(".notice")).to_have_count(0)


def test_the_page_does_not_dial_again_after_close_code_1008(stage):
    table = stage("Aiko")
    line = table.line(page := table.open("Aiko"))
    line.cut(1008)
    expect(page.get_by_role("heading")).to_have_text("The server closed the connection")
    expect(button(page, "Try again")).to_be_visible()
    table.wait(15)
    assert len(line.sockets) == 1
