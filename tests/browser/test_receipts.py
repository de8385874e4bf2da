"""Every command ends as done or as visibly failed, and nothing that came is missed."""

import json

from playwright.sync_api import expect

from tests.browser.playing import button, tap, unfold

LOST = "The connection dropped, so that may not have arrived."


def say(page, text):
    page.get_by_label("Message", exact=True).fill(text)
    tap(page, "Send")


def test_a_line_sent_as_the_signal_drops_arrives_once_or_comes_back(stage):
    table = stage("Aiko", "Ben")
    line = table.line(page := tap(table.open("Aiko"), "Chat"))
    box = page.get_by_label("Message", exact=True)

    line.go_dead()
    say(page, "one")
    expect(page.locator(".chat-log .sending")).to_contain_text("one")
    say(page, "two")
    table.wait(7)
    expect(box).to_have_value("one two")
    expect(page.get_by_role("alert")).to_contain_text(LOST)
    assert [frame["text"] for frame in line.up.of("chat")] == ["one", "two"]
    assert not table.view.chat

    # This one arrives, but the page stays offline for too long to know.
    line.down.hold()
    say(page, "three")
    table.deliver()
    line.offline = True
    line.cut()
    line.down.release()
    table.wait(3)
    expect(box).to_have_value("three")
    line.offline = False
    table.wait(4)
    expect(box).to_have_value("")
    expect(page.locator(".chat-log bdi")).to_have_text(["three"])
    expect(page.locator(".chat .problem")).to_have_count(0)

    table.send("Ben", "react", reaction="clap")
    expect(page.locator(".toast")).to_have_text("Ben: 👏 Well played")


def test_a_lost_order_is_reported_and_chat_that_was_missed_is_marked(stage):
    table = stage("Aiko", "Ben").start()
    line = table.line(page := table.open("Aiko"))
    line.go_dead()
    table.send("Ben", "chat", text="still there?")
    tap(tap(page, "Menu"), "Pause")
    table.wait(7)
    expect(page.locator(".toast")).to_contain_text(LOST)
    expect(button(page, "Chat, with new messages")).to_be_visible()
    assert len(line.up.of("pause")) == 1
    assert table.view.paused is None

    table.wait(4)
    line.down.hold()
    tap(tap(page, "Menu"), "Pause")
    table.deliver()
    line.cut()
    line.down.release()
    table.wait(0.2).wait(3)
    expect(button(page, "Resume")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)


def test_house_rules_switched_on_a_slow_line_all_hold(stage):
    table = stage("Aiko", "Ben")
    line = table.line(page := unfold(table.open("Aiko"), "Match settings"))
    line.down.hold()
    unfold(page, "Change the rules one by one")
    unfold(page, "Special hands")
    for name in ("Retreat on 4 and 6", "Doshippin"):
        page.get_by_role("switch", name=name).click()
    table.deliver()
    line.down.release()
    rules = table.deliver().view.rules
    assert (rules.retreat, rules.doshippin) == (True, True)

    refusal = {"type": "error", "code": "unavailable", "reason": "server_full", "message": ""}
    line.up.lose(lambda frame: frame["type"] == "configure")
    line.down.change = lambda pong: [refusal | {"id": pong["id"] - 1}, pong]
    page.get_by_role("switch", name="Doshippin").click()
    expect(page.locator(".toast")).to_contain_text("The server is full")
    expect(page.get_by_role("switch", name="Doshippin")).to_be_checked()
    expect(page.locator(".notice")).to_have_count(0)


def test_a_pick_that_meets_an_outage_is_reported_and_the_snapshot_ends_the_banner(stage):
    table = stage("Aiko", "Ben", crowd=True).start()
    line = table.line(page := table.open(url=table.watch_link))
    outage = {"type": "error", "code": "unavailable", "reason": None, "message": ""}
    line.up.lose(lambda frame: frame["type"] == "pick")
    tap(page, page.get_by_role("button", name="Pick B"))
    table.deliver()
    (socket,), (sent,) = line.sockets, line.up.of("pick")
    socket.send_frame(json.dumps(outage | {"id": sent["id"]}))
    expect(page.locator(".toast")).to_contain_text("cannot save")
    expect(page.locator(".notice")).to_contain_text("cannot save")
    socket.send_frame(json.dumps(line.down.of("snapshot")[-1]))
    expect(page.locator(".notice")).to_have_count(0)
