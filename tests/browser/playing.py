"""What people do on the page, in English."""

import json
import re

from playwright.sync_api import Locator, expect

from tests.support.waiting import wait_until

TAP_GUARD_MS = 450
"""For this long after a tap, the page takes another for the second half of a double tap."""

HIDDEN = 'Object.defineProperty(document, "hidden", { value: true })'
"""A `script` for `visit` that makes the page a tab in the background."""

_NEXT_MOVE = """(onwards) => {
    const open = (key) => document.querySelector(`.dock [data-key=${key}][aria-disabled=false]`);
    if (document.querySelector(".dock.yours") && document.querySelector(".inviting")) return "pick";
    return ["take", "bet", "stand", onwards && "onwards"].find(open);
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def tap(page, target):
    """Clicks a locator or the button of that name, and lets the page's guard against a double tap
    run out. A bare `click()` leaves it up."""
    (target if isinstance(target, Locator) else button(page, target)).click()
    page.clock.run_for(TAP_GUARD_MS)
    return page


def holding(*rooms):
    """A `script` for `visit` that makes the browser hold these rooms' tokens."""
    visits = json.dumps([{"code": r["code"], "token": r["token"], "playing": True} for r in rooms])
    return f"if (location.host) localStorage['oichokabu.rooms'] ??= {json.dumps(visits)}"


def preferring(**preferences):
    """A `script` for `visit` that gives the browser settings from an earlier visit."""
    stored = {f"oichokabu.{key}": json.dumps(value) for key, value in preferences.items()}
    return f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})"


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    tap(page, "Sit down")
    expect(own_place(page)).to_be_visible()
    return page


def files_fetched(page):
    """A list that grows with the address of each request."""
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    return addresses


def own_place(page):
    return page.locator(".place", has=page.locator(".crest.own"))


def unfold(page, title):
    """Opens the fold with that title, unless it is open."""
    fold = page.locator("summary", has_text=title)
    if not fold.evaluate("(summary) => summary.parentElement.open"):
        fold.click()
    return page


def open_details(page):
    """The rounds and the replay, on the results of any language."""
    page.locator(".ending [data-key=details] > summary").click()
    return page


def check_deals(page):
    """Asks on the results how the deals' checks went."""
    open_details(page).locator(".deal-check").click()
    return page


def confirm(page, name):
    """Taps a button, and then the one of the same name that asks whether it was meant."""
    tap(page, name)
    return tap(page, button(page, name).last)


def in_menu(page, *names):
    """Opens the menu, and taps one entry after another on the sheet that is on top."""
    tap(page, "Menu")
    for name in names:
        tap(page, button(top_sheet(page), name))
    return page


def top_sheet(page):
    return page.get_by_role("dialog").last


def open_person(page, name):
    """From the lobby, the sheet of what can be done about one person."""
    tap(page, "People")
    return tap(page, page.locator(".people .entry", has=page.get_by_text(name, exact=True)))


def more_in_menu(page):
    return unfold(in_menu(page), "Cards, language and more")


def end_match(host):
    in_menu(host, "Leave", "End the match")


def add_player(page, name):
    tap(page, "Add a player on this device")
    page.get_by_label("Their name").fill(name)
    tap(page, "Add")
    expect(page.locator(".place", has_text=name)).to_contain_text("This device")


def open_room(visit, server, name="Aiko", options=None, **settings):
    """A new room on a real server, and the page of its seated host."""
    room = server.create_room(**{"pace": "instant", "laps": 1, **settings})
    room["link"] = f"{server.url}/r/{room['code']}"
    room["watch_link"] = f"{server.url}/w/{room['watch_code']}"
    options = options or {}
    script = f"{holding(room)};{options.get('script', '')}"
    return room, sit(visit(room["link"], **options | {"script": script}), name)


def start_shortest_match(host):
    """From the lobby: two seats, two rounds, no pauses."""
    unfold(host, "Match settings").get_by_role("group", name="Seats").get_by_label("2").click()
    host.get_by_role("group", name="Rounds").get_by_label("2", exact=True).click()
    host.get_by_label("Instant").click()
    return tap(host, "Start")


def pick(page, hand):
    button(page, re.compile(f"^Bet 1 more on {hand}")).click()


def move(page, onwards=True):
    """Taps whatever the page asks for, if anything."""
    if (asked := page.evaluate(_NEXT_MOVE, onwards)) == "pick":
        pick(page, "A")
    elif asked:
        tap(page, page.locator(f".dock [data-key={asked}]"))


def play_until(condition, *pages, onwards=True):
    def step():
        if not (met := condition()):
            for page in pages:
                move(page, onwards)
        return met

    wait_until(step, "play to get there")


def play_to_the_end(*pages):
    play_until(lambda: all(page.locator(".ending").count() for page in pages), *pages)
    for page in pages:
        page.clock.run_for(TAP_GUARD_MS)
