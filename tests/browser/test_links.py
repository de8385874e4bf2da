"""The links that a page offers, as the server's address changes."""

from playwright.sync_api import expect

from oichokabu.config import Config
from oichokabu.web.site import address_news
from oichokabu.web.site.tunnel_state import TunnelState, write_tunnel_state
from oichokabu.wire.address import Address
from tests.browser.playing import in_menu, open_room, tap
from tests.support.waiting import wait_until

FIRST, SECOND = "https://first.trycloudflare.com/", "https://second.trycloudflare.com/"
NOTE_COPIES = "if (location.host) navigator.clipboard.writeText = (text) => (window.copied = text)"


def test_a_lobby_holds_a_tunnels_link_back_and_then_follows_it_without_asking(
    visit, start_node, tmp_path, monkeypatch
):
    monkeypatch.setattr(address_news, "LOOK_EVERY_SECONDS", 0.01)
    room, host = open_room(visit, start_node(share=True, run_folder=tmp_path), crowd=True)
    in_menu(host, "TV and streaming")
    expect(host.locator(".withheld")).to_contain_text(["opened too early"] * 2)
    expect(host.locator(".ticket").or_(host.get_by_role("button", name="Copy"))).to_have_count(0)

    asked, drawn = [], []
    host.on("request", lambda request: asked.append(request.url))
    for root in (FIRST, SECOND):
        write_tunnel_state(Config(run_folder=tmp_path), TunnelState(root, None))
        links = [f"{root}r/{room['code']}", f"{root}w/{room['watch_code']}"]
        expect(host.locator(".ticket .link")).to_have_text(links)
        drawn.append(host.locator(".ticket img").first.get_attribute("src"))
    assert drawn[0] != drawn[1]
    assert [url for url in asked if "/qr.svg" not in url] == []
    write_tunnel_state(Config(run_folder=tmp_path), TunnelState(SECOND, "tunnel_down"))
    expect(host.locator(".caution")).to_contain_text("down just now")


def test_a_lobby_and_a_big_screen_say_what_keeps_phones_out(stage):
    table = stage("Aiko", crowd=True)
    lobby, screen = table.open("Aiko"), table.open(url=f"{table.link}?screen")
    invitation = screen.locator(".screen-invitation")
    for obstacle, advice in [("wsl", "start it with --share"), ("container", "--public-url")]:
        table.send_to_all(Address(f"{table.site}/", "machine", obstacle))
        expect(lobby.locator(".caution")).to_contain_text(advice)
        expect(invitation).to_contain_text(advice)
    table.send_to_all(Address(f"{table.site}/", "machine", "tunnel_opening"))
    expect(invitation).to_contain_text("about 20 seconds")
    expect(screen.locator("img")).to_have_count(0)
    table.send_to_all(Address(FIRST, "public", None))
    expect(invitation).to_contain_text("enter the code at first.trycloudflare.com")
    expect(screen.locator("img")).to_have_count(2)


def test_the_watch_link_leaves_lines_browser_and_the_clean_view_takes_custom_css(stage):
    table = stage("Aiko")
    host = in_menu(table.open("Aiko", script=NOTE_COPIES), "TV and streaming")
    tap(host, "Copy watch link")
    assert wait_until(lambda: host.evaluate("window.copied")) == (
        f"{table.watch_link}?openExternalBrowser=1"
    )
    source = table.open(url=f"{table.watch_link}?clean")
    expect(source.get_by_role("link")).to_have_count(0)
    source.add_style_tag(content="h1 { color: rgb(1, 2, 3) !important }")  # As OBS adds it.
    expect(source.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")
