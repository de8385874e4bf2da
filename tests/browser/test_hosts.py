"""The page on a server that its host has set up in another way."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import open_room, play_to_the_end, tap
from tests.support.node import Node
from tests.support.processes import RedisServer, free_port


@pytest.mark.slow
def test_a_match_outlives_redis_and_the_server_going_away(visit, clock, secrets, tmp_path):
    with RedisServer(tmp_path) as redis, Node(redis.url, clock, secrets) as node:
        _, page = open_room(
            visit, node, seats=2, options={"tolerate": ["WebSocket", "ERR_CONNECTION_REFUSED"]}
        )
        tap(page, "Start")
        expect(page.locator(".field")).to_be_visible()

        redis.kill()
        expect(page.locator(".notice")).to_contain_text("cannot save moves just now")
        redis.start()
        expect(page.locator(".notice")).to_have_count(0)

        node.stop()
        expect(page.locator(".notice")).to_contain_text("Reconnecting")
        node.start()
        page.clock.run_for(200)
        expect(page.locator(".notice")).to_have_count(0)
        play_to_the_end(page)


@pytest.mark.slow
def test_the_page_works_under_a_path_prefix(visit, redis_server, clock, secrets):
    port = free_port()
    root = f"http://127.0.0.1:{port}/kabu/"
    node = Node(redis_server.url, clock, secrets, public_url=root)
    node.port = port
    with node:
        page, addresses = visit(), []
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url.replace("ws", "http", 1)))
        page.goto(root)
        tap(page, re.compile("^Invite friends"))
        page.keyboard.type("Aiko\n")
        expect(page.locator(".link")).to_have_text(re.compile(f"^{root}r/.{{8}}$"))
        page.reload()
        expect(page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
        tap(page, "How to play")
        expect(page.get_by_role("dialog")).to_be_visible()
        page.close()
    assert [address for address in addresses if not address.startswith(root)] == []
