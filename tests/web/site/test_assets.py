import pytest

from oichokabu.web.site.assets import Bundle
from tests.support.pages import Page


@pytest.mark.parametrize(("accepted", "encoding"), [("br, gzip", "gzip"), ("identity", None)])
async def test_files_are_kept_for_ever_and_compressed_where_welcome(visit, accepted, encoding):
    site = await visit()
    script = Page(await site.get("/")).script
    response = await site.get(script, headers={"Accept-Encoding": accepted})
    assert response.content == (Bundle().folder / script.path[1:]).read_bytes()
    assert response.headers["content-type"].startswith("text/javascript")
    assert response.headers.get("content-encoding") == encoding
    assert "immutable" in response.headers["cache-control"]


@pytest.mark.parametrize("name", ["chunk-OLDER234.js", "", "%2e%2e/site.json", "%00"])
async def test_nothing_but_the_bundle_is_served_and_no_cache_keeps_the_refusal(visit, name):
    response = await (await visit()).get(f"/static/{name}")
    assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")


async def test_a_picture_opened_by_itself_may_run_nothing(visit):
    response = await (await visit()).get(Bundle().icons["icon.svg"])
    assert response.status_code == 200
    assert response.headers["content-security-policy"].startswith("default-src 'none'")
    assert response.headers["x-content-type-options"] == "nosniff"
