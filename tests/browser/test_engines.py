"""Two friends on phones and a spectator, in the engines of Safari and Firefox."""

import pytest

from tests.browser.engines import WIDTH, firefox, webkit
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow

_PLACE_OF = """(selector) => {
    const found = document.querySelector(selector);
    found?.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found?.getBoundingClientRect() ?? {};
    const place = [Math.round(x + width / 2), Math.round(y + height / 2)];
    return found?.contains(document.elementFromPoint(...place)) ? place : null;
}"""
_TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent)"
_MOVES = (
    *(f".dock [data-key={key}][aria-disabled=false]" for key in ("bet", "stand")),
    ".play:has(.dock.yours) .inviting .pick",
)
_PLAY_AGAIN = "[data-key=again][aria-disabled=false]"


def try_to_tap(page, selector):
    if place := page.run(_PLACE_OF, selector):
        page.tap(*place)
    return place


def tap(page, selector):
    wait_until(lambda: try_to_tap(page, selector), selector)


def texts(page, selector):
    return page.run(_TEXTS, selector)


def sit(page, name):
    tap(page, ".name-form input")
    page.type(name)
    tap(page, ".name-form button")
    wait_until(lambda: texts(page, ".crest.own"), f"{name} to sit")


class Party:
    def __init__(self, server, new_page):
        room = server.create_room(seats=2, laps=1, pace="instant")
        self.link = f"{server.url}/r/{room['code']}"
        self.pages = self.host, self.friend, self.spectator = [new_page() for _ in range(3)]
        self.host.open(server.url)
        visit = {"code": room["code"], "token": room["token"], "playing": True}
        self.host.run("(v) => { localStorage['oichokabu.rooms'] = JSON.stringify([v]) }", visit)
        self.host.open(self.link)
        # Another name for the server gives the friend a storage of their own.
        self.friend.open(self.link.replace("127.0.0.1", "localhost"))
        self.spectator.open(f"{server.url}/w/{room['watch_code']}")
        sit(self.host, "Aiko")
        sit(self.friend, "Ben")

    def play_to_the_end(self):
        def over():
            for page in (self.host, self.friend):
                any(try_to_tap(page, move) for move in _MOVES)
            return all(texts(page, ".ending") for page in self.pages)

        wait_until(lambda: all(texts(page, ".field") for page in self.pages), "the deal")
        wait_until(over, "the match to end")

    def assert_nothing_went_wrong(self):
        for page in self.pages:
            assert page.errors() == []
            content, window = page.run("() => [document.body.scrollWidth, innerWidth]")
            assert content <= window == WIDTH


@pytest.mark.timeout(400)
def test_friends_play_a_match_and_a_rematch_with_the_host_walking_off_in_between(server):
    # In one test, so that the two rooms wait out their absent hosts together.
    with webkit() as in_webkit, firefox() as in_firefox:
        parties = []
        for new_page in (in_webkit, in_firefox):
            parties.append(party := Party(server, new_page))
            tap(party.host, "[data-key=start]")
            party.play_to_the_end()
            party.assert_nothing_went_wrong()
            assert texts(party.friend, "[data-key=again]") == []
            party.host.open("about:blank")

        for party in parties:
            wait_until(lambda p=party: try_to_tap(p.friend, _PLAY_AGAIN), "a rematch", seconds=90)
            party.host.open(party.link)
            party.play_to_the_end()
            party.assert_nothing_went_wrong()
            totals = [texts(page, ".totals tbody tr > *") for page in party.pages]
            assert totals[0] == totals[1] == totals[2]
            assert sorted(totals[0][::4]) == ["Aiko", "Ben"]
            assert totals[0][1::4] == ["2", "2"]
