"""One situation, staged for real pages. The room's socket, summary and records are answered here.

    table = stage("Aiko", "Ben").start(stacked(A="7-8", dealer="2-5"))
    page = table.open("Aiko")
    table.bet(1, 0, 0, 0).watch()
    tap(page, "Stand")

No time passes by itself. `wait` and `watch` move the room's clock and all the pages'.
"""

import re
from unittest.mock import patch

from oichokabu.game.deal import first_dealer, round_secret, sealed_deal
from oichokabu.records.format import encode_record, make_record
from oichokabu.room import matches
from oichokabu.room.pace import showing
from oichokabu.web.rooms import RoomSummary
from oichokabu.wire.events import MatchStarted
from oichokabu.wire.frames import Pong
from tests.browser.line import Line
from tests.browser.playing import TAP_GUARD_MS, holding
from tests.browser.served import ServedTable, token_of

_KEEPALIVE_MS = 4000
_API = re.compile(r"/api/rooms/(\w+)(?:/matches/(\d+))?$")


class Stage(ServedTable):
    """The first of `names` is host. All are here and seated, and need no page to play.

    All of `Table` works here too: `send`, `move`, `play`, `depart`, `view` and so on.
    """

    def __init__(self, visit, site, *names, **settings):
        self._visit, self.site = visit, site
        self._lines, self._deals, self._dealers = {}, {}, {}
        self._shown_by = 0
        super().__init__(*names, **{"seats": max(2, len(names)), "pace": "normal", **settings})
        self.link, self.watch_link = (
            f"{site}/r/{self.room.code}",
            f"{site}/w/{self.room.watch_code}",
        )

    def open(self, name=None, url=None, *, line=None, script="", **options):
        """A new browser at the invitation link, or at `url`. `options` go to `visit`.

        With a `name` it has that person's token, and they are away once its sockets have closed.
        """
        if name:
            script = f"{holding({'code': self.room.code, 'token': token_of(name)})};{script}"
        page = self._visit(script=script, **options)
        line = self._lines[page.context] = line or Line()
        page.context.route_web_socket(re.compile("/ws/"), lambda route: line.accept(route, self))
        page.context.route(_API, self._answer_request)
        page.goto(url or self.link)
        page.locator("#app main:not([data-key=waiting])").wait_for()
        self.deliver()
        return page

    def line(self, page):
        return self._lines[page.context]

    def stack(self, *deals, dealer=-1):
        """Fixes the next rounds' cards and, before a match, its first dealer's seat.

        These deals have no seal. All others are the real ones, which follow from `seed`.
        """
        room, match = self.room, self.room.match
        dealt, last = (match.round.number, match.rounds) if match else (0, room.chain_length)
        for number, deal in enumerate(deals, dealt + 1):
            secret = round_secret(room.root_secret, number, last)
            self._deals[secret], self._dealers[secret] = deal, dealer
        return self

    def start(self, *deals, dealer=-1):
        """With `deals`, the last seat deals first, so seat 0 is first to bet."""
        self.stack(*deals, dealer=dealer)
        return super().start()

    def bet(self, *stakes):
        """Plays the open turn for the person who has it, as `decide` does."""
        self.send(self.mover, "bet", turn=self.room.turn, stakes=stakes)
        return self

    def decide(self, draw, settle=()):
        self.send(self.mover, "decide", turn=self.room.turn, draw=draw, settle=settle)
        return self

    def wait(self, seconds):
        end = self.now + round(seconds * 1000)
        self.deliver()
        while self.now < end:
            self.send_to_all(Pong())
            step = min(end, self.now + _KEEPALIVE_MS, self.room.deadline or end) - self.now
            for context in self._lines:
                context.clock.run_for(step)
            super().wait(step / 1000)
            self.deliver()
        return self

    def watch(self):
        """Waits until the pages have acted out the last move, and are ready for a tap."""
        self.deliver()
        return self.wait(max(self._shown_by - self.now, TAP_GUARD_MS) / 1000)

    def deliver(self):
        """Returns once the pages and the room have nothing more to say to each other."""
        carried = None
        while carried != (carried := self._frames_carried()):
            # Frames move only during a call to Playwright, and in order with it.
            for context in self._lines:
                for page in context.pages:
                    page.evaluate("0")
        return self

    def act(self, action):
        with patch.multiple(matches, sealed_deal=self._deal, first_dealer=self._dealer):
            return super().act(action)

    def show(self, before, events):
        super().show(before, events)
        if needed := showing(self.room, events):
            self._shown_by = self.now + needed

    def _answer_request(self, route):
        code, asked = _API.search(route.request.url).groups()
        if code not in (self.room.invitation, self.room.watch_code):
            route.fallback()
        elif asked is None:
            route.fulfill(json=RoomSummary.of(self.room).model_dump())
        elif 0 < (number := int(asked)) <= self.room.matches_finished:
            starts = [at for at, event in enumerate(self.events) if type(event) is MatchStarted]
            record = make_record(number, self.events[starts[number - 1] :], self.now)
            route.fulfill(body=encode_record(record), content_type="application/json")
        else:
            route.fulfill(status=404, json={})

    def _frames_carried(self):
        return sum(len(line.up.frames) + len(line.down.frames) for line in self._lines.values())

    def _deal(self, secret, entropy):
        return self._deals.get(secret) or sealed_deal(secret, entropy)

    def _dealer(self, secret, entropy, seats):
        return self._dealers.get(secret, first_dealer(secret, entropy, seats)) % seats
