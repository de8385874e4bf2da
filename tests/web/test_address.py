"""The `address` frame, by which an open page follows the server to a new address."""

import pytest

from oichokabu.config import Config
from oichokabu.web.site import address_news
from oichokabu.web.site.tunnel_state import OPENING, TunnelState, write_tunnel_state
from tests.support.client import Client
from tests.support.processes import Server
from tests.support.tunnel import StandIn

FIRST, SECOND = "https://first.trycloudflare.com/", "https://second.trycloudflare.com/"


@pytest.fixture(autouse=True)
def _look_often(monkeypatch):
    monkeypatch.setattr(address_news, "LOOK_EVERY_SECONDS", 0.01)


async def address(client):
    frame = await client.frame("address")
    return frame["root"], frame["reach"], frame["obstacle"]


async def test_pages_on_every_worker_follow_a_tunnel_and_others_hear_nothing(
    start_node, join, tmp_path
):
    first, second = (start_node(share=True, run_folder=tmp_path) for _ in range(2))
    room = first.create_room()
    bot = await join(first, room["code"])
    pages = [
        await join(first, room["code"], address=True),
        await join(second, room["watch_code"], address=True),
    ]
    for page, node in zip(pages, (first, second), strict=True):
        assert await address(page) == (f"{node.url}/", "machine", "tunnel_opening")
        assert page.frames[0]["type"] == "snapshot"
    for state in [
        TunnelState(FIRST, None),
        TunnelState(FIRST, "tunnel_down"),
        OPENING,
        TunnelState(SECOND, None),
    ]:
        write_tunnel_state(Config(run_folder=tmp_path), state)
        for page, node in zip(pages, (first, second), strict=True):
            root, _, obstacle = await address(page)
            assert (root, obstacle) == (state.root or f"{node.url}/", state.obstacle)
    await bot.ping()
    assert "address" not in [frame["type"] for frame in bot.frames]


async def test_a_page_on_a_laptop_follows_it_to_another_wifi(start_node, join, machine):
    node = start_node(host="0.0.0.0")
    code = node.create_room()["code"]
    page = await join(node, code, address=True)
    assert await address(page) == (f"http://192.168.1.20:{node.port}/", "network", None)
    proxy = {
        "X-Forwarded-Host": "example.com",
        "X-Forwarded-Proto": "https",
        "X-Forwarded-Prefix": "/kabu",
    }
    guest = await Client.open(node, code, additional_headers=proxy)
    await guest.send("hello", protocol=1, address=True)
    assert await address(guest) == ("https://example.com/kabu/", "public", None)
    machine.address = "10.0.0.7"
    assert await address(page) == (f"http://10.0.0.7:{node.port}/", "network", None)
    await guest.ping()
    assert [frame["type"] for frame in guest.frames].count("address") == 1
    await guest.close()


@pytest.mark.slow
async def test_real_workers_get_the_link_once_it_has_been_held(tmp_path, join):
    cloudflared = StandIn(tmp_path / "bin")
    with Server(
        tmp_path, "--share", "--workers", "2", env={"PATH": str(cloudflared.folder)}
    ) as server:
        code = server.create_room()["code"]
        pages = [await join(server, code, address=True) for _ in range(8)]
        for page in pages:
            while (told := await address(page))[2]:
                assert "trycloudflare" not in told[0]
            assert told == (cloudflared.tunnel(1).root, "public", None)
