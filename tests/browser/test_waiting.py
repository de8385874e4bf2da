"""The table does not wait for someone who is not there, and says what will happen."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import (
    add_player,
    button,
    confirm,
    in_menu,
    open_person,
    sit,
    tap,
    top_sheet,
)
from tests.support.cards import stacked


def test_a_guest_is_told_beforehand_that_start_and_resume_will_come(stage):
    table = stage("Aiko", "Ben", turn_seconds=None)
    page = table.open("Ben")
    note, story = page.locator(".action-bar .note"), page.locator(".story")
    expect(note).to_contain_text("After 3 minutes of silence, you can start.")
    table.depart("Aiko")
    expect(note).to_contain_text("The host is away.")
    table.arrive("Aiko")

    table.start(stacked()).send("Aiko", "pause")
    expect(story).to_contain_text("If they are silent for 45 s, you can resume.")
    table.fire_next()
    tap(page, "Resume")
    table.deliver()
    assert (table.room.paused, table.seat("Aiko").covered) == (None, "slow")

    table.send("Aiko", "end")
    expect(note).to_contain_text("After 45 s of silence, you can start.")


def test_a_covered_player_is_told_of_a_pause(stage):
    table = stage("Aiko", "Ben", laps=2).start(stacked())
    page = table.open("Ben")
    table.play(until=lambda table: table.seat("Ben").covered, idle=["Ben"])
    table.send("Aiko", "pause")
    expect(page.locator(".story")).to_have_text(
        "The host has paused the matchA CPU is playing for you"
    )
    tap(page, "Take my seat back")
    expect(page.locator(".story")).to_contain_text("you can resume")


def test_the_role_goes_only_to_someone_who_is_there_and_after_asking(stage):
    table = stage("Aiko", "Ben")
    table.depart("Ben")
    page = table.open("Aiko")
    expect(top_sheet(open_person(page, "Ben"))).to_contain_text("cannot be made host")
    expect(button(page, "Make host")).to_have_count(0)
    table.arrive("Ben")
    tap(page, "Make host")
    assert table.deliver().room.host == "Aiko"
    tap(page, button(page, "Make host").last)
    assert table.deliver().room.host == "Ben"


@pytest.mark.slow
def test_a_cpu_that_covers_one_sharer_leaves_the_other_their_controls(stage):
    table = stage("Aiko", "Ben", seats=3, laps=3, pace="manual").stack(*[stacked(A="7-8")] * 9)
    phone = table.open("Ben")
    add_player(phone, "Chie")
    chie = table.room.seats[2].person
    table.start()
    while not (table.seat(chie).covered and table.room.match.round.is_over):
        if table.room.match.round.is_over:
            for person in ("Aiko", "Ben", chie):
                table.send(person, "next")
        elif table.mover != chie:
            table.move()
        else:
            table.fire_next()
    table.watch()
    tap(phone, "Next")
    table.deliver().send("Aiko", "next")
    table.watch()
    assert table.seat(chie).covered == "slow"
    expect(phone.locator(".dock")).not_to_contain_text("playing for you")
    expect(phone.locator("[data-key=take]")).to_contain_text("Ben")
    tap(phone, "Rejoin")
    tap(phone, phone.get_by_role("dialog").get_by_role("button", name="is back"))
    assert table.deliver().seat(chie).covered is None


def test_a_sharer_may_resume_after_the_phones_owner_has_left(stage):
    table = stage("Aiko", "Ben", seats=3)
    phone = table.open("Ben")
    add_player(phone, "Chie")
    table.start(stacked()).send("Ben", "leave")
    table.send("Aiko", "pause")
    table.fire_next()
    tap(phone, "Resume")
    assert table.deliver().room.paused is None


@pytest.mark.slow
def test_at_a_big_screen_the_next_to_sit_can_start_and_a_fifth_guest_sits_down(stage):
    table = stage(host="TV", seats=4)
    screen = table.open("TV", f"{table.link}?screen")
    expect(screen.locator(".screen-next")).to_have_text("The first to sit down runs the room.")
    table.arrive("Aiko")
    table.send("Aiko", "sit", name="Aiko")
    table.send("Aiko", "leave")
    table.arrive(*"BCDE")
    for name in "BCDE":
        table.send(name, "sit", name=name)
    assert table.room.host == "B"
    sit(table.open(), "Fifth")
    expect(screen.locator(".screen-place:not(.empty)")).to_have_count(5)


@pytest.mark.slow
def test_a_host_who_becomes_the_big_screen_in_a_match_passes_the_role_on(stage):
    table = stage("Aiko", "Ben").start(stacked())
    confirm(in_menu(table.open("Aiko"), "TV and streaming"), "Become the big screen")
    assert table.deliver().room.host == "Ben"
