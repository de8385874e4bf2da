import re

import pytest
from playwright.sync_api import expect

MOST_REQUESTS = 8
MOST_BYTES = 90_000


@pytest.mark.parametrize("invited", [False, True])
def test_a_first_visit_stays_within_the_budget(visit, server, invited):
    """In Japanese, whose words weigh more, and with all that loads unasked after the button."""
    path = f"/r/{server.create_room()['code']}" if invited else "/"
    page, requests = visit(locale="ja-JP"), []
    page.on("request", lambda request: requests.append(request))
    page.goto(server.url + path)
    expect(page.locator("main .button.primary").first).to_be_visible()
    page.clock.run_for(2000)
    page.wait_for_load_state("networkidle")

    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{total} bytes in {len(sizes)} responses")
    # A browser with a window asks for the icon and the manifest too.
    scripted = [r.url for r in requests if not re.search("icon|manifest", r.url)]
    assert len(scripted) + 2 <= MOST_REQUESTS, scripted
    assert 30_000 < total <= MOST_BYTES
    assert all(request.url.startswith(server.url) for request in requests)


def test_the_browser_finds_it_fit_for_a_home_screen(visit, server):
    page = visit(server.url)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"].startswith(server.url)


def test_a_browser_that_is_too_old_is_told_so(visit, server):
    page = visit(server.url, script="CSS.supports = () => false")
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_role("main")).to_have_count(0)
