import pytest

from oichokabu.web.site.extras import draw_qr
from tests.support.pages import Page

FORWARDED = {
    "X-Forwarded-Host": "example.com",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Prefix": "/kabu",
}


@pytest.mark.parametrize(
    ("peer", "trusted", "forwarded", "visitor"),
    [
        ("127.0.0.1", None, "203.0.113.5", "203.0.113.5"),
        ("::ffff:127.0.0.1", None, "203.0.113.5:4711", "203.0.113.5"),
        ("::1", None, "[2001:db8::1]:4711", "2001:db8::1"),
        ("127.0.0.1", None, "198.51.100.1, 203.0.113.5", "203.0.113.5"),
        ("127.0.0.1", None, "198.51.100.1, unknown", "unknown"),
        ("192.168.1.9", None, "203.0.113.5", "192.168.1.9"),
        ("127.0.0.1", "none", "203.0.113.5", "127.0.0.1"),
        ("10.0.0.2", "10.0.0.0/8", "198.51.100.1, 203.0.113.5, 10.0.0.3", "203.0.113.5"),
    ],
)
async def test_forwarded_addresses_are_believed_from_trusted_proxies_only(
    visit, peer, trusted, forwarded, visitor
):
    site = await visit(peer=peer, **({"trusted_proxies": trusted} if trusted else {}))
    response = await site.get("/api/visitor", headers={"X-Forwarded-For": forwarded})
    assert response.json() == visitor


@pytest.mark.parametrize(
    ("peer", "root"),
    [("127.0.0.1", "https://example.com/kabu/"), ("192.168.1.9", "http://localhost:8000/")],
)
async def test_only_a_trusted_proxy_names_the_sites_address(visit, peer, root):
    site = await visit(peer=peer)
    assert Page(await site.get("/", headers=FORWARDED)).config["share_root"] == root


@pytest.mark.parametrize("prefix", ["/kabu", "/games/かぶ"])
async def test_a_prefix_works_whether_or_not_the_proxy_strips_it(visit, prefix):
    site = await visit(public_url=f"https://example.com{prefix}")
    kept, stripped = await site.get(f"{prefix}/r/ABCD2345"), await site.get("/r/ABCD2345")
    assert kept.text == stripped.text
    assert Page(kept).root.path == f"{prefix}/"
    assert (await site.get(Page(kept).script)).status_code == 200
    assert (await site.get(f"{prefix}/api/visitor")).status_code == 200


async def test_the_bare_prefix_leads_to_the_start_page(visit):
    site = await visit(public_url="https://example.com/kabu")
    assert Page(await site.get("/kabu", follow_redirects=True)).root.path == "/kabu/"


@pytest.mark.parametrize("path", ["/", "/r/ABCD2345/qr.svg"])
async def test_a_long_prefix_is_refused(visit, path):
    site = await visit()
    response = await site.get(path, headers={"X-Forwarded-Prefix": "/a" * 4000})
    assert (response.status_code, "X-Forwarded-Prefix" in response.text) == (400, True)


async def test_the_watch_links_qr_code_never_holds_an_invitation(visit):
    site = await visit()
    drawing = await site.get("/w/ABCD2345EFGH/qr.svg")
    assert drawing.content == draw_qr("http://localhost:8000/w/ABCD2345EFGH")
    assert (await site.get("/w/ABCD2345/qr.svg")).status_code == 404
