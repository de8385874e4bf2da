"""Records and reviews are worked on one at a time, behind queues of a bounded length."""

import asyncio
import threading
from pathlib import Path

import httpx
import pytest

from oichokabu.web import judging
from tests.support.waiting import PATIENCE, eventually

RECORD = (Path(__file__).parents[1] / "records/version-1.json").read_bytes()


class HeldWork:
    """Stands between the route and the real verifier, and holds each record until it is let go."""

    def __init__(self, verifier):
        self.let_go, self.at_once, self._running = threading.Event(), 0, 0
        self._verifier = verifier

    def __call__(self, events):
        self._running += 1
        self.at_once = max(self.at_once, self._running)
        self.let_go.wait(PATIENCE)
        try:
            return self._verifier(events)
        finally:
            self._running -= 1


@pytest.fixture
def held(monkeypatch):
    monkeypatch.setattr(judging, "replay", work := HeldWork(judging.replay))
    yield work
    work.let_go.set()


async def test_a_classroom_gets_its_replays_the_rest_a_quick_429_and_tables_play_on(
    server, table, held
):
    async with httpx.AsyncClient(base_url=server.url, trust_env=False, timeout=PATIENCE) as http:

        async def open_replays(address, people, turned_away):
            headers = {"X-Forwarded-For": address}
            posts = (
                http.post("/api/verify", content=RECORD, headers=headers) for _ in range(people)
            )
            asked = [*map(asyncio.create_task, posts)]
            await eventually(lambda: sum(each.done() for each in asked) == turned_away)
            return asked

        school = await open_replays("127.0.2.1", 50, turned_away=2)
        others = await open_replays("127.0.2.2", 20, turned_away=4)
        refused = [each.result() for each in school + others if each.done()]
        assert {(each.status_code, each.headers["Retry-After"]) for each in refused} == {(429, "2")}

        _, (player,) = await table([server])
        await player.send("start")
        await player.play()

        held.let_go.set()
        answers = await asyncio.gather(*school, *others)
        assert [each.json()["flaw"] for each in answers if each.is_success] == [None] * 64
        assert held.at_once == 1
        assert (await http.post("/api/verify", content=RECORD)).is_success


def test_a_body_of_far_too_many_values_is_refused_without_being_parsed(server, monkeypatch):
    monkeypatch.setattr(judging, "read_events", None)
    refused = server.post("/api/verify", content=b"[" + b"[[]]," * 400_000 + b"[]]")
    assert (refused.status_code, refused.json()["detail"][0]["type"]) == (422, "no_record")
