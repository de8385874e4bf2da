import re

from playwright.sync_api import expect

from tests.browser.playing import button, open_room, own_place, sit


def test_chat_and_reactions_reach_the_invited_and_can_be_muted(visit, server, peer):
    room, host = open_room(visit, server, seats=2)
    friend = peer(room["code"]).sit("Ben")
    watcher = visit(room["watch_link"])
    button(host, "Start").click()
    expect(watcher.locator(".field")).to_be_visible()

    friend.send("react", reaction="clap")
    expect(host.get_by_role("log")).to_contain_text("Ben: Well played")
    friend.send("chat", text="<i>hello</i>")
    button(host, "Chat, with new messages").click()
    expect(host.locator(".chat-log")).to_contain_text("<i>hello</i>")
    assert "hello" not in watcher.content()
    expect(button(watcher, "Chat")).to_have_count(0)

    box = host.get_by_label("Message", exact=True)
    box.fill("x" * 141)
    button(host, "Send").click()
    expect(host.get_by_text("A message can have up to 140 characters.")).to_be_visible()
    expect(box).to_have_value("x" * 141)

    host.get_by_role("switch", name="Mute chat").click()
    expect(host.locator(".chat-log")).not_to_contain_text("hello")
    host.get_by_role("switch", name="Mute chat").click()
    button(host, "Thank you").click()
    friend.play_until(lambda event: event.get("reaction") == "thanks")


def test_a_message_that_showed_beside_the_table_is_no_longer_new(visit, server, peer):
    room, host = open_room(visit, server, options={"viewport": {"width": 1280, "height": 800}})
    peer(room["code"]).sit("Ben").send("chat", text="hello")
    expect(button(host, "Chat, with new messages")).to_be_visible()
    button(host, "Start").click()
    expect(host.locator(".chat-log")).to_contain_text("hello")
    host.set_viewport_size({"width": 390, "height": 750})
    expect(button(host, "Chat")).to_be_visible()


def test_the_host_removes_a_person_and_locks_the_room(visit, server):
    room, host = open_room(visit, server)
    guest = sit(visit(room["link"]), "Ben")
    witness = sit(visit(room["link"]), "Chie")
    host.locator(".place", has_text="Ben").click()
    button(host, "Remove Ben").click()
    button(host, "Remove").click()
    expect(guest.get_by_role("main")).to_contain_text("The host has removed you")
    expect(witness.locator(".toast")).to_have_text("Ben was removed by the host.")

    latecomer = visit(room["link"])
    expect(button(latecomer, "Sit down")).to_be_visible()
    button(host, "Menu").click()
    host.get_by_text("People", exact=True).click()
    host.get_by_role("switch", name="Lock the room").click()
    expect(latecomer.get_by_role("main")).to_contain_text("The host has locked this room")
    expect(button(latecomer, "Sit down")).to_have_count(0)
    expect(witness.locator(".toast")).to_have_text("The host has locked the room.")
    expect(witness.get_by_role("img", name="The room is locked")).to_be_visible()
    own_place(witness).click()
    button(witness, "Stand up").click()
    expect(witness.get_by_text("you cannot sit down again")).to_be_visible()
    button(witness, "Stand up").last.click()
    expect(host.locator(".toast")).to_have_text("Chie left the table.")


def test_a_draft_outlives_the_start_and_the_end_of_a_match(visit, server, peer):
    room = server.create_room(pace="instant")
    host = peer(room["code"], room["token"]).sit("Aiko")
    page = visit(f"{server.url}/r/{room['code']}", viewport={"width": 1280, "height": 800})
    button(sit(page, "Ben"), "Chat").click()
    page.get_by_label("Message").fill("good")
    host.send("start")
    expect(page.locator(".side")).to_be_visible()
    page.keyboard.type(" luck")
    page.keyboard.press("Escape")
    page.get_by_label("Message").press("End")
    host.send("end")
    expect(page.locator(".ending")).to_be_visible()
    page.keyboard.type(" to all\n")
    expect(page.locator(".chat-log li > bdi")).to_have_text(["good luck to all"])


def test_chat_stands_still_while_it_is_read_and_tells_unnamed_guests_apart(visit, server, peer):
    room, host = open_room(visit, server)
    guests = [peer(room["code"]) for _ in range(11)]
    for number in range(30):
        guests[number % 10].send("chat", text=f"line {number}")
    button(host, re.compile("^Chat")).click()
    lines = host.locator(".chat-log li")
    expect(lines).to_have_count(30)
    assert len(set(lines.locator(".name").all_inner_texts())) > 5
    lines.first.scroll_into_view_if_needed()
    read = lines.first.inner_text(), lines.first.bounding_box()
    guests[10].send("chat", text="the latest")
    expect(button(host, "New messages ↓")).to_be_visible()
    assert (lines.first.inner_text(), lines.first.bounding_box()) == read
    button(host, "New messages ↓").click()
    expect(lines.last).to_contain_text("the latest")
