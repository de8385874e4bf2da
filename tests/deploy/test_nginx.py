import asyncio

import httpx
import pytest

from oichokabu.web.limits import GUESSES_PER_ADDRESS
from oichokabu.web.site.extras import draw_qr
from tests.support.client import Client
from tests.support.pages import Page

pytestmark = pytest.mark.slow


@pytest.fixture
def site(proxy):
    with httpx.Client(base_url=proxy.url, verify=proxy.trust, trust_env=False) as client:
        yield client


async def enter(proxy, code, token=None):
    origin = proxy.url.removesuffix("/kabu/")
    client = await Client.open(proxy, code, ssl=proxy.trust, origin=origin)
    await client.send("hello", protocol=1, token=token)
    await client.frame("snapshot")
    return client


def test_pages_links_and_the_qr_code_work_behind_tls_under_a_path(proxy, site):
    code = site.post("api/rooms", json={}).json()["code"]
    response = site.get(f"r/{code}")
    page = Page(response)
    assert page.root == page.config["share_root"] == proxy.url
    assert f"wss://127.0.0.1:{proxy.port}" in response.headers["content-security-policy"]
    assert [link for link in page.links if site.get(link).status_code != 200] == []
    assert site.get(f"r/{code}/qr.svg").content == draw_qr(f"{proxy.url}r/{code}")
    assert site.get(proxy.url.rstrip("/"), follow_redirects=True).url == proxy.url
    assert all(site.get(link).is_success for link in Page(site.get("docs")).links)
    assert Page(site.get(proxy.plain_url)).root == f"{proxy.plain_url}/"


def test_a_link_preview_gets_a_title_and_a_picture_and_no_seat(site):
    code = site.post("api/rooms", json={}).json()["code"]
    before = site.get(f"api/rooms/{code}").json()
    page = Page(site.get(f"r/{code}", headers={"User-Agent": "facebookexternalhit/1.1"}))
    assert "invited" in page.preview("title")
    assert site.get(page.preview("image")).content.startswith(b"\x89PNG")
    assert site.get(f"api/rooms/{code}").json() == before


def test_each_visitor_behind_the_proxy_has_limits_of_their_own(proxy, site):
    """The test stands in for a tunnel on this machine, which names its visitor."""

    def guess(visitor):
        return site.get("api/rooms/00000000", headers={"X-Forwarded-For": visitor}).status_code

    assert any(guess("203.0.113.1") == 429 for _ in range(3 * GUESSES_PER_ADDRESS.burst))
    assert [guess("203.0.113.2"), guess("203.0.113.2")] == [404, 404]


async def test_a_match_goes_on_while_the_nodes_restart_in_turn(proxy, site):
    room = site.post("api/rooms", json={"pace": "instant", "laps": 1}).json()
    people = [await enter(proxy, room["code"], token) for token in (room["token"], None)]
    for person in people:
        await person.sit("P")
    await people[0].send("start")
    await people[0].until(lambda view: view["turn"])

    for node in proxy.nodes:
        await asyncio.to_thread(node.stop)
        assert [site.get("readyz").status_code for _ in range(4)] == [200] * 4
        before, people = people, [await enter(proxy, room["code"], p.token) for p in people]
        await asyncio.gather(*(person.close() for person in before))
        await asyncio.to_thread(node.start)

    first, second = await asyncio.gather(*(person.play() for person in people))
    assert first["ending"] == second["ending"]
    assert len(first["results"]) == 4
    assert room["code"] not in proxy.log
    await asyncio.gather(*(person.close() for person in people))
