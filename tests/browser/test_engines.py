"""Two friends on phones and a spectator, in the engines of Safari and Firefox."""

import pytest
from fastapi import Response

from oichokabu.web.site.assets import HashedFiles
from tests.browser.engines import WIDTH, firefox, webkit
from tests.browser.sources import CLIENT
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
_NOTE_ERRORS = """window.errors = [];
for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, (e) => errors.push(`${type}: ${e.message ?? e.reason}`), true);
"""
_MOVES = (
    *(f".dock [data-key={key}][aria-disabled=false]" for key in ("bet", "stand")),
    ".play:has(.dock.yours) .inviting .pick",
)
_PLAY_AGAIN = "[data-key=again][aria-disabled=false]"


@pytest.fixture(autouse=True)
def _pages_note_their_errors(monkeypatch):
    """WebKit's driver cannot run a script first, so this goes into the page's own first one."""
    serve = HashedFiles.get_response

    async def get_response(self, path, scope):
        if not path.startswith("guard-"):
            return await serve(self, path, scope)
        guard = (CLIENT / "bundle/static" / path).read_text("utf-8")
        return Response(_NOTE_ERRORS + guard, media_type="text/javascript")

    monkeypatch.setattr(HashedFiles, "get_response", get_response)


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
        room = server.create_room(seats=2, laps=1, pace="instant", turn_seconds=None)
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
            assert page.run("() => window.errors") == []
            content, window = page.run("() => [document.body.scrollWidth, innerWidth]")
            assert content <= window == WIDTH


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_friends_play_a_match_and_a_rematch_with_the_host_walking_off_in_between(server, engine):
    with engine() as new_page:
        party = Party(server, new_page)
        tap(party.host, "[data-key=start]")
        party.play_to_the_end()
        party.assert_nothing_went_wrong()
        assert texts(party.friend, "[data-key=again]") == []
        party.host.open("about:blank")

        server.clock.advance(45)
        tap(party.friend, _PLAY_AGAIN)
        party.host.open(party.link)
        party.play_to_the_end()
        party.assert_nothing_went_wrong()
        totals = [texts(page, ".totals tbody tr > *") for page in party.pages]
        assert totals[0] == totals[1] == totals[2]
        assert sorted(totals[0][::4]) == ["Aiko", "Ben"]
        assert totals[0][1::4] == ["2", "2"]
