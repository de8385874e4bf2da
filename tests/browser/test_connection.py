import re

from playwright.sync_api import expect

from tests.browser.playing import button, holding, open_room, play_to_the_end, sit
from tests.browser.relay import Relay
from tests.support.processes import RedisServer, Server
from tests.support.tunnel import WORKING, program, stand_in
from tests.support.waiting import wait_until


def seated_behind_a_relay(visit, server):
    room = server.create_room()
    page = visit(script=holding(room))
    relay = Relay(page)
    page.goto(f"{server.url}/r/{room['code']}")
    return room, sit(page, "Aiko"), relay


def test_a_line_that_dies_silently_is_noticed_and_dialled_again(visit, server, peer):
    room, page, relay = seated_behind_a_relay(visit, server)
    relay.drop = lambda frame: True
    peer(room["code"]).sit("Ben")
    expect(page.get_by_text("Connection lost. Reconnecting…")).to_be_visible(timeout=15_000)
    # A socket that has lost a frame stays dead, as on a real line.
    dead = relay.sockets
    relay.drop = lambda frame: relay.sockets <= dead
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "Ben"])
    expect(page.locator(".notice")).to_have_count(0)


def test_a_gap_in_the_updates_is_mended_by_reconnecting(visit, server, peer):
    room, page, relay = seated_behind_a_relay(visit, server)
    relay.drop = lambda frame: frame["type"] == "update" and "Ben" in str(frame)
    peer(room["code"]).sit("Ben")
    peer(room["code"]).sit("Chie")
    expect(page.locator(".place.taken .name")).to_have_text(["Aiko", "Ben", "Chie"])
    assert relay.sockets == 2


def test_a_match_outlives_redis_and_the_server_going_away(visit, tmp_path):
    with (
        RedisServer(tmp_path / "redis") as redis,
        Server(tmp_path / "node", redis_url=redis.url) as node,
    ):
        _, page = open_room(
            visit, node, seats=2, options={"tolerate": ["WebSocket", "ERR_CONNECTION"]}
        )
        button(page, "Start").click()
        expect(page.locator(".field")).to_be_visible()

        redis.kill()
        expect(page.locator(".notice")).to_contain_text("cannot save moves just now")
        redis.start()
        expect(page.locator(".notice")).to_have_count(0)

        node.kill()
        expect(page.locator(".notice")).to_contain_text("Reconnecting")
        node.start()
        expect(page.locator(".notice")).to_have_count(0)
        play_to_the_end(page)


def test_the_page_works_under_a_path_prefix(visit, redis_server, tmp_path):
    node = Server(tmp_path, redis_url=redis_server.url)
    root = f"{node.url}/kabu/"
    node.options += ["--public-url", root]
    with node:
        page, addresses = visit(), []
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url.replace("ws", "http", 1)))
        page.goto(root)
        button(page, re.compile("^Invite friends")).click()
        page.keyboard.type("Aiko\n")
        expect(page.locator(".link")).to_have_text(re.compile(f"^{root}r/.{{8}}$"))
        page.reload()
        expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
        button(page, "How to play").click()
        expect(page.get_by_role("dialog")).to_be_visible()
        page.close()
    assert [address for address in addresses if not address.startswith(root)] == []


def test_the_page_does_not_dial_again_after_close_code_1008(visit, server):
    page = visit()
    page.route_web_socket(
        re.compile("/ws/"), lambda socket: socket.on_message(lambda _: socket.close(code=1008))
    )
    page.goto(f"{server.url}/r/{server.create_room()['code']}")
    expect(page.get_by_role("heading")).to_have_text("The server closed the connection")
    expect(button(page, "Try again")).to_be_visible()


def test_the_hosts_open_invitation_follows_a_tunnel_to_its_new_address(visit, tmp_path):
    with Server(tmp_path, "--share", env={"PATH": stand_in(tmp_path, WORKING)}) as server:
        wait_until(lambda: "trycloudflare" in server.log)
        _, host = open_room(visit, server)
        link, picture = host.locator(".ticket .link"), host.locator(".ticket img")
        expect(link).to_contain_text("trycloudflare")
        first, drawn = link.inner_text(), picture.screenshot()
        program(first).kill()
        expect(link).not_to_have_text(first)
        expect(link).to_contain_text("trycloudflare")
        wait_until(lambda: picture.screenshot() != drawn)
        host.close()
