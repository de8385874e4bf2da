import re

from playwright.sync_api import expect

from tests.browser.playing import button

BUDGET_BYTES = 150_000


def test_a_first_visit_up_to_the_first_deal_stays_within_the_budget(visit, server):
    page, requests = visit(), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(server.url, wait_until="networkidle")
    button(page, re.compile("^Play now")).click()
    expect(page.locator(".field .card").first).to_have_attribute("data-art", "hanafuda")

    sizes = [request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    print(f"{total} bytes in {len(sizes)} responses")
    assert 50_000 < total <= BUDGET_BYTES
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
