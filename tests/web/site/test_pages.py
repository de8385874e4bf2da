import pytest

from oichokabu.version import RELEASED, VERSION
from tests.support.pages import Page

ROOM_PATHS = [
    "/r/ABCD2345",
    "/r/ａｂｃｄ－２３４５。",
    "/r/abcd 2345/?utm_source=x",
    "/r/ABCD2345/and/more",
    "/r/a%2Fb",
    "/r/a%0Ab",
    "/r/%ff{{config}}<script>",
    "/r/",
    "/w/ABCD2345EFGH",
    "/table",
    "/replay",
]


@pytest.mark.parametrize("path", ["/", *ROOM_PATHS])
async def test_the_page_finds_its_root_from_any_address_however_typed(visit, path):
    site = await visit()
    response = await site.get(path)
    assert Page(response).root == "http://localhost:8000/"
    assert "{{" not in response.text
    assert response.headers["cache-control"] == "no-store"
    assert ("x-robots-tag" in response.headers) == (path != "/")
    assert (await site.head(path)).status_code == 200


async def test_everything_that_the_page_links_to_is_served(visit):
    site = await visit()
    page = Page(await site.get("/r/ABCD2345"))
    manifest = await site.get("/manifest.webmanifest")
    icons = [manifest.url.join(icon["src"]) for icon in manifest.json()["icons"]]
    for link in [*page.links, page.preview("image"), *icons, "/favicon.ico", "/robots.txt"]:
        assert (await site.get(link)).status_code == 200, link


@pytest.mark.parametrize("path", ["/table", "/replay"])
async def test_a_stray_slash_leads_to_the_page_under_the_same_prefix(visit, path):
    site = await visit(public_url="http://localhost:8000/kabu")
    response = await site.get(f"/kabu{path}/?a=1", follow_redirects=True)
    assert (response.status_code, response.url.raw_path) == (200, f"/kabu{path}?a=1".encode())


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        ("ja-JP,ja;q=0.9,en;q=0.8", "ja"),
        ("en-GB,ja;q=0.5", "en"),
        ("fr, en;q=0.2, JA;q=0.7", "ja"),
        ("ja;q=0", "en"),
        ("fr", "en"),
        ("ja;q=lots,,;", "en"),
    ],
)
async def test_the_language_follows_the_browser(visit, accepted, language):
    site = await visit()
    page = Page(await site.get("/", headers={"Accept-Language": accepted}))
    assert page.html["lang"] == language


async def test_an_invitation_unfurls_in_both_languages_when_the_reader_is_unknown(visit):
    title = Page(await (await visit()).get("/r/ABCD2345")).preview("title")
    assert "invited" in title
    assert "お誘い" in title


async def test_the_page_is_told_the_version_and_whether_feedback_is_on(visit):
    config = Page(await (await visit(no_feedback=True)).get("/")).config
    assert (config["version"], config["released"], config["feedback"]) == (VERSION, RELEASED, False)


async def test_the_policy_is_strict_and_names_the_sockets_origin(visit):
    site = await visit("http://192.168.1.20:8000", public_url="https://example.com/kabu/")
    headers = (await site.get("/")).headers
    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert policy["default-src"] == "'none'"
    assert policy["script-src"] == policy["style-src"] == "'self'"
    assert {"ws://192.168.1.20:8000", "wss://example.com"} < set(policy["connect-src"].split())
    assert headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize("host", ['x"><b>junk', "x; junk *", "[junk", "[1.2]", ""])
async def test_a_malformed_host_header_reaches_neither_page_nor_policy(visit, host):
    response = await (await visit()).get("/", headers={"Host": host})
    assert Page(response).config["share_root"] == "http://127.0.0.1:8000/"
    assert "junk" not in response.text + response.headers["content-security-policy"]
