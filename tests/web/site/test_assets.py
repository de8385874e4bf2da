import pytest

from oichokabu.web.site.assets import Assets, client_folder
from oichokabu.web.site.stylesheets import JOINED, join_stylesheets
from tests.support.pages import Page


def assets_of(folder, files):
    for name, text in {"index.html": "", **files}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return Assets(folder)


@pytest.mark.parametrize(("accepted", "encoding"), [("br, gzip", "gzip"), ("gzip;q=0", None)])
async def test_files_are_kept_for_ever_and_compressed_where_welcome(visit, accepted, encoding):
    site = await visit()
    response = await site.get(
        Page(await site.get("/")).script, headers={"Accept-Encoding": accepted}
    )
    assert response.content == (client_folder() / "main.js").read_bytes()
    assert response.headers["content-type"].startswith("text/javascript")
    assert response.headers.get("content-encoding") == encoding
    assert "immutable" in response.headers["cache-control"]


async def test_a_page_of_another_version_gets_files_that_no_cache_may_keep(visit):
    response = await (await visit()).get("/static/0123456789ab/main.js")
    assert (response.status_code, response.headers["cache-control"]) == (200, "no-store")


@pytest.mark.parametrize("name", ["missing.js", "index.html", "%2e%2e/package.json", "%00"])
async def test_nothing_but_the_clients_files_is_served(visit, name):
    site = await visit()
    response = await site.get(Page(await site.get("/")).script.join(name))
    assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")


def test_the_address_of_every_file_changes_when_any_file_does(tmp_path):
    first = assets_of(tmp_path, {"main.js": "1", "deep/a.css": "1"}).path
    assert assets_of(tmp_path, {}).path == first
    assert assets_of(tmp_path, {"deep/a.css": "2"}).path != first


def test_static_imports_are_preloaded_and_lazy_ones_are_not(tmp_path):
    files = {
        "main.js": 'import {\n  a,\n} from "./deep/a.js";\nimport "./b.js";\nimport("./lazy.js");',
        "deep/a.js": '/** @import { T } from "../lazy.js" */\nexport * from "../c.js";',
        "b.js": 'import * as main from "./main.js";',
        "c.js": "",
        "lazy.js": "",
    }
    assert assets_of(tmp_path, files).imports_of("main.js") == ["deep/a.js", "b.js", "c.js"]


def test_the_pages_stylesheets_are_joined_in_order_and_still_find_their_pictures():
    link = '<link rel="stylesheet" href="{{static}}%s">\n'
    sheets = {
        "table/felt.css": 'url("../base/hemp.svg") url(#fade) url("data:,x")',
        "base/page.css": "url(waves.svg)",
    }
    template, styles = join_stylesheets("".join(link % name for name in sheets), sheets.get)
    assert template == link % JOINED
    assert styles == 'url("table/../base/hemp.svg") url(#fade) url("data:,x")\nurl(base/waves.svg)'


async def test_a_picture_opened_by_itself_may_run_nothing(visit):
    site = await visit()
    response = await site.get(Page(await site.get("/")).script.join("icons/icon.svg"))
    assert response.headers["content-security-policy"].startswith("default-src 'none'")
    assert response.headers["x-content-type-options"] == "nosniff"
