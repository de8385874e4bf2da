"""The account of what the server stores."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import tap

NOTICE = "Write to <b>me@example.com</b>\n" + "x" * 200


def read_and_go_back(page):
    address = page.url
    tap(page, page.locator("footer").get_by_role("link", name="Privacy").last)
    sheet = page.get_by_role("dialog", name="Privacy")
    expect(sheet).to_contain_text("deleted 30 days after its last use")
    expect(sheet).to_contain_text("it goes after 1 day.")
    expect(sheet).to_contain_text("Comments and their nicknames are public")
    expect(sheet).not_to_contain_text("Cloudflare")
    page.go_back()
    expect(sheet).to_have_count(0)
    assert page.url == address
    page.clock.run_for(1000)


@pytest.mark.slow
def test_every_page_leads_to_it_and_nobody_leaves_their_table(stage):
    table = stage("Aiko", "Ben")
    page = table.open("Aiko")
    read_and_go_back(page)
    table.start().watch()
    expect(page.get_by_role("link", name="Privacy")).to_have_count(0)
    read_and_go_back(tap(page, "Menu"))
    assert len(table.line(page).sockets) == 1
    for path in ("", "replay", "r/nothing"):
        page.goto(f"{table.site}/{path}")
        read_and_go_back(page)


def test_it_states_this_servers_settings_and_notice_in_japanese_too(visit, start_node, tmp_path):
    (tmp_path / "notice.txt").write_text(NOTICE)
    settings = {"room_days": 0.5, "no_feedback": True, "notice": tmp_path / "notice.txt"}
    node = start_node(share=True, run_folder=tmp_path, **settings)
    page = visit(f"{node.url}/privacy", locale="ja")
    sheet = page.get_by_role("dialog", name="プライバシー")
    expect(sheet.locator("h3")).to_have_text(
        ["部屋", "大会", "IPアドレス", "このブラウザに残るもの", "運営者から"]
    )
    expect(sheet).to_contain_text("最後に使ってから12時間で削除されます")
    expect(sheet).not_to_contain_text("一度も対戦していない部屋")
    expect(sheet).to_contain_text("Cloudflareを経由")
    assert sheet.locator("p").last.inner_text() == NOTICE
    assert_fits(page)
    assert_accessible(page)
