import pytest

from oichokabu.web.site.extras import draw_qr
from oichokabu.web.site.lan import likeliest_address
from tests.support.pages import Page

LOCAL = "http://localhost:8000/"
LAN = "http://192.168.1.20:8000/"
PUBLIC = "https://example.com/kabu/"


@pytest.mark.parametrize(
    ("visited", "settings", "shared", "reach"),
    [
        (LOCAL, {}, LOCAL, "machine"),
        ("http://[::1]:8000/", {"host": "::1"}, "http://[::1]:8000/", "machine"),
        (LOCAL, {"host": "0.0.0.0"}, LAN, "network"),
        ("http://0.0.0.0:8000/", {"host": "0.0.0.0"}, LAN, "network"),
        ("http://den.local:8000/", {"host": "0.0.0.0"}, "http://den.local:8000/", "network"),
        (LOCAL, {"host": "0.0.0.0", "peer": "172.17.0.1"}, LOCAL, "machine"),
        (LOCAL, {"public_url": PUBLIC}, PUBLIC, "public"),
        (LOCAL, {"public_url": LAN}, LAN, "network"),
        ("https://tunnel.example.com/", {}, "https://tunnel.example.com/", "public"),
    ],
)
async def test_invitations_carry_the_address_that_most_friends_can_reach(
    visit, visited, settings, shared, reach
):
    site = await visit(visited, **settings)
    page = Page(await site.get("/"))
    assert (page.config["share_root"], page.config["reach"]) == (shared, reach)
    assert page.preview("image").startswith(shared)
    assert (await site.get("/r/abcd-o345/qr.svg")).content == draw_qr(f"{shared}r/ABCD0345")


async def test_what_is_no_code_gets_no_qr_code(visit):
    assert (await (await visit()).get("/r/hello/qr.svg")).status_code == 404


def test_the_wifi_is_preferred_to_vpns_and_containers():
    useless = [("lo", "127.0.0.1"), ("en5", "169.254.3.4")]
    virtual = [("docker0", "172.17.0.1"), ("utun3", "10.8.0.2"), ("virbr0", "192.168.122.1")]
    assert likeliest_address([*useless, *virtual, ("wlan0", "10.0.0.7")]) == "10.0.0.7"
    assert likeliest_address(useless) is None
