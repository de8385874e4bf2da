"""What people do on the page, in English."""

import json
import re

from playwright.sync_api import expect

from tests.support.waiting import wait_until

HIDDEN = 'Object.defineProperty(document, "hidden", { value: true })'
"""A `script` for `visit` that makes the page a tab in the background."""

_NEXT_MOVE = """(onwards) => {
    if (document.querySelector(".ending")) return "ended";
    const open = (key) => document.querySelector(`.dock [data-key=${key}][aria-disabled=false]`);
    if (document.querySelector(".dock.yours") && document.querySelector(".inviting")) return "pick";
    return ["take", "bet", "stand", onwards && "onwards"].find(open);
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def holding(*rooms):
    """A `script` for `visit` that makes the browser the host of rooms made through the API."""
    visits = json.dumps([{"code": r["code"], "token": r["token"], "playing": True} for r in rooms])
    return f"if (location.host) localStorage['oichokabu.rooms'] ??= {json.dumps(visits)}"


def preferring(**preferences):
    """A `script` for `visit` that gives the browser settings from an earlier visit."""
    stored = {f"oichokabu.{key}": json.dumps(value) for key, value in preferences.items()}
    return f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})"


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").click()
    expect(own_place(page)).to_be_visible()
    return page


def own_place(page):
    return page.locator(".place", has=page.locator(".crest.own"))


def unfold(page, title):
    """Opens the fold with that title, unless it is open."""
    fold = page.locator("summary", has_text=title)
    if not fold.evaluate("(summary) => summary.parentElement.open"):
        fold.click()
    return page


def open_details(page):
    """The rounds, their deal checks and the replay, on the results of any language."""
    page.locator(".ending [data-key=details] > summary").click()
    return page


def end_match(host):
    button(host, "Menu").click()
    button(host, "End the match").click()
    button(host, "End the match").last.click()


def open_room(visit, server, name="Aiko", options=None, **settings):
    """A new room, and the page of its seated host."""
    room = server.create_room(**{"pace": "instant", "laps": 1, **settings})
    room["link"] = f"{server.url}/r/{room['code']}"
    room["watch_link"] = f"{server.url}/w/{room['watch_code']}"
    options = options or {}
    script = f"{holding(room)};{options.get('script', '')}"
    return room, sit(visit(room["link"], **options | {"script": script}), name)


def pick(page, hand):
    button(page, re.compile(f"^Bet 1 more on {hand}")).click()


def move(page, onwards=True):
    """Clicks whatever the page asks for, if anything, and returns what that was."""
    asked = page.evaluate(_NEXT_MOVE, onwards)
    if asked == "pick":
        pick(page, "A")
    elif asked and asked != "ended":
        # Without waiting for it: a result's button goes by itself when the pace says.
        for spot in page.locator(f".dock [data-key={asked}]").evaluate_all(
            "(found) => found.map((e) => e.getBoundingClientRect())"
        ):
            page.mouse.click(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
    return asked


def play_until(condition, *pages, onwards=True):
    def step():
        if not (met := condition()):
            for page in pages:
                move(page, onwards)
        return met

    wait_until(step, "play to get there", seconds=120)


def play_to_the_end(*pages):
    play_until(lambda: all(page.locator(".ending").count() for page in pages), *pages)
