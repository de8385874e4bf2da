import re

from playwright.sync_api import expect

from oichokabu.hub.tokens import person_of
from tests.browser.playing import button, open_person, tap


def test_chat_and_reactions_reach_the_invited_and_can_be_muted(stage):
    table = stage("Aiko", "Ben").start()
    host, watcher = table.open("Aiko"), table.open(url=table.watch_link)
    expect(watcher.locator(".field")).to_be_visible()

    table.send("Ben", "react", reaction="clap")
    expect(host.get_by_role("log")).to_contain_text("Ben: Well played")
    table.send("Ben", "chat", text="<i>hello</i>")
    tap(host, "Chat, with new messages")
    expect(host.locator(".chat-log")).to_contain_text("<i>hello</i>")
    table.deliver()
    assert "hello" not in watcher.content()
    expect(button(watcher, "Chat")).to_have_count(0)

    box = host.get_by_label("Message", exact=True)
    box.fill("x" * 141)
    tap(host, "Send")
    expect(host.get_by_text("A message can have up to 140 characters.")).to_be_visible()
    expect(box).to_have_value("x" * 141)

    host.get_by_role("switch", name="Mute chat").click()
    expect(host.locator(".chat-log")).not_to_contain_text("hello")
    host.get_by_role("switch", name="Mute chat").click()
    tap(host, "Thank you")
    assert table.deliver().events[-1].reaction == "thanks"


def test_a_message_that_showed_beside_the_table_is_no_longer_new(stage):
    table = stage("Aiko", "Ben")
    host = table.open("Aiko", viewport={"width": 1280, "height": 800})
    table.send("Ben", "chat", text="hello")
    expect(button(host, "Chat, with new messages")).to_be_visible()
    tap(host, "Start")
    expect(host.locator(".chat-log")).to_contain_text("hello")
    host.set_viewport_size({"width": 390, "height": 750})
    expect(button(host, "Chat")).to_be_visible()


def test_the_host_removes_a_person_and_locks_the_room(stage):
    table = stage("Aiko", "Ben", "Chie", seats=4)
    host, guest, witness = map(table.open, ("Aiko", "Ben", "Chie"))
    tap(open_person(host, "Ben"), "Remove Ben")
    tap(host, "Remove")
    expect(host.get_by_role("dialog")).to_contain_text("They still have the link")
    tap(host, "Cancel")
    expect(guest.get_by_role("main")).to_contain_text("The host has removed you")
    expect(witness.locator(".toast")).to_have_text("Ben was removed by the host.")

    latecomer = table.open()
    expect(button(latecomer, "Sit down")).to_be_visible()
    tap(host, "People").get_by_role("switch", name="Lock the room").click()
    expect(latecomer.get_by_role("main")).to_contain_text("The host has locked this room")
    expect(button(latecomer, "Sit down")).to_have_count(0)
    expect(witness.locator(".toast")).to_have_text("The host has locked the room.")
    expect(witness.get_by_role("img", name="The room is locked")).to_be_visible()
    open_person(witness, "Chie")
    expect(witness.get_by_text("you cannot sit down again")).to_be_visible()
    tap(witness, "Give up my seat")
    expect(host.locator(".toast")).to_have_text("Chie left the table.")


def test_a_draft_outlives_the_start_and_the_end_of_a_match(stage):
    table = stage("Aiko", "Ben")
    page = tap(table.open("Ben", viewport={"width": 1280, "height": 800}), "Chat")
    page.get_by_label("Message").fill("good")
    table.start()
    expect(page.locator(".side")).to_be_visible()
    page.keyboard.type(" luck")
    page.keyboard.press("Escape")
    page.get_by_label("Message").press("End")
    table.send("Aiko", "end")
    expect(page.locator(".ending")).to_be_visible()
    page.keyboard.type(" to all\n")
    expect(page.locator(".chat-log li > bdi")).to_have_text(["good luck to all"])


def test_chat_stands_still_while_it_is_read_and_tells_unnamed_guests_apart(stage):
    table = stage("Aiko")
    for number in range(30):
        table.send(person_of(str(number % 10)), "chat", text=f"line {number}")
    host = table.open("Aiko")
    tap(host, re.compile("^Chat"))
    lines = host.locator(".chat-log li")
    expect(lines).to_have_count(30)
    assert len(set(lines.locator(".name").all_inner_texts())) > 5
    lines.first.scroll_into_view_if_needed()
    read = lines.first.inner_text(), lines.first.bounding_box()
    table.send(person_of("10"), "chat", text="the latest")
    expect(button(host, "New messages ↓")).to_be_visible()
    assert (lines.first.inner_text(), lines.first.bounding_box()) == read
    tap(host, "New messages ↓")
    expect(lines.last).to_contain_text("the latest")
