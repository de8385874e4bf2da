"""The links that a page is given, and what the clean view lets OBS add."""

import io

import pytest
import segno

from oichokabu.config import Config
from oichokabu.web.site import addresses, lan
from oichokabu.web.site.tunnel_state import OPENING, TunnelState, write_tunnel_state
from tests.support.machine import WSL_2
from tests.support.pages import Page

LOCAL = "http://localhost:8000/"
LAN = "http://192.168.1.20:8000/"
TUNNEL = "https://calm-river.trycloudflare.com/"
WATCH = "/w/ABCD2345EFGH"


def qr_code(link):
    drawing = io.BytesIO()
    segno.make_qr(link, mask=2).save(drawing, kind="svg", scale=8, light="#fff", omitsize=True)
    return drawing.getvalue()


async def assert_offers(site, root, reach, obstacle):
    config = Page(await site.get("/")).config
    assert (config["share_root"], config["reach"], config["obstacle"]) == (root, reach, obstacle)
    assert (await site.get("/share-root")).json() == root
    for path in ("r/ABCD2345", "w/ABCD2345EFGH"):
        drawing = (await site.get(f"/{path}/qr.svg")).content
        assert drawing == qr_code(f"{root}{path}?openExternalBrowser=1")


@pytest.mark.parametrize(
    ("where", "visited", "peer", "offered"),
    [
        ({}, LOCAL, "127.0.0.1", (LAN, "network", None)),
        ({"kernel": WSL_2}, LOCAL, "127.0.0.1", (LOCAL, "machine", "wsl")),
        ({"kernel": WSL_2, "wsl_mode": "mirrored"}, LOCAL, "127.0.0.1", (LAN, "network", None)),
        ({"container": True}, LOCAL, "127.0.0.1", (LOCAL, "machine", "container")),
        ({"container": True}, LOCAL, "172.17.0.1", (LOCAL, "machine", "container")),
        ({"container": True}, LAN, "172.17.0.1", (LAN, "network", None)),
    ],
)
async def test_no_page_offers_the_inner_address_of_wsl_or_a_container(
    visit, machine, monkeypatch, where, visited, peer, offered
):
    monkeypatch.setattr(addresses, "lan_address", lan.lan_address)
    machine.become(**where)
    await assert_offers(await visit(visited, peer, host="0.0.0.0"), *offered)


@pytest.mark.parametrize(
    ("state", "offered"),
    [
        (OPENING, (LOCAL, "machine", "tunnel_opening")),
        (TunnelState(TUNNEL, None), (TUNNEL, "public", None)),
        (TunnelState(TUNNEL, "tunnel_down"), (TUNNEL, "public", "tunnel_down")),
    ],
)
async def test_a_page_is_told_how_the_tunnel_is_doing(visit, tmp_path, state, offered):
    write_tunnel_state(Config(run_folder=tmp_path), state)
    await assert_offers(await visit(share=True, run_folder=tmp_path), *offered)


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        (f"{WATCH}?clean", True),
        (f"{WATCH}?openExternalBrowser=1&clean=", True),
        (WATCH, False),
        ("/w/ABCD2345?clean", False),
        ("/r/ABCD2345?clean", False),
        ("/?clean", False),
    ],
)
async def test_only_the_clean_view_takes_styles_from_outside(visit, path, allowed):
    header = (await (await visit()).get(path)).headers["content-security-policy"]
    policy = dict(rule.split(" ", 1) for rule in header.split("; "))
    assert ("'unsafe-inline'" in policy["style-src"]) == ("https:" in header) == allowed
    assert policy["script-src"] == "'self'"
