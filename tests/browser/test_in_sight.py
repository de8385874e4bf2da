"""What is needed stays in sight, and what is secret does not."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import CROPPED
from tests.browser.playing import HIDDEN, add_player, button, in_menu, pick, preferring, tap
from tests.support.cards import stacked
from tests.support.waiting import wait_until

NO_TIPS = preferring(tips=False)
HELP = ".bar [aria-label='How to play']"
TV = {"width": 1280, "height": 720}
SMALL_SCREENS = [{"width": 320, "height": 550}, {"width": 667, "height": 320}]

COVERED = """([over, under]) => [...document.querySelectorAll(under)].filter((element) => {
    const [a, b] = [document.querySelector(over), element].map((e) => e.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}).map((element) => element.className)"""


def sharing_a_phone(stage, deal):
    """Aiko has bet on A, and Ben deals."""
    table = stage("Aiko").stack(deal)
    phone = table.open("Aiko", script=NO_TIPS)
    add_player(phone, "Ben")
    table.start().watch()
    tap(phone, phone.locator("[data-key=take]"))
    pick(phone, "A")
    tap(phone, "Bet 1")
    return table.watch(), phone


def test_a_bettors_card_is_hidden_as_soon_as_the_dealers_turn_begins(stage):
    table, phone = sharing_a_phone(stage, stacked(A="7-8", dealer="2-3"))
    tap(phone, phone.locator("[data-key=take]"))
    secret = phone.locator(".slot.secret")
    expect(secret).to_have_count(1)
    button(phone, "Stand").click()
    assert table.deliver().view.turn.hand == "dealer"
    expect(secret).to_have_count(0)


@pytest.mark.slow
def test_a_sharer_with_no_choice_can_look_at_their_card(stage):
    table, phone = sharing_a_phone(stage, stacked(A="3-5", dealer="2-3"))
    secret, take = phone.locator(".slot.secret [data-card]"), phone.locator("[data-key=take]")
    expect(take).to_contain_text("Ben")
    expect(secret).to_have_count(0)
    tap(phone, "My card")
    tap(phone, phone.get_by_role("dialog").get_by_role("button", name="Aiko"))
    table.wait(5)
    expect(secret).to_have_count(1)
    expect(phone.locator(".curtain")).to_have_count(0)
    tap(phone, "Hide them again")
    expect(secret).to_have_count(0)
    tap(phone, take)
    expect(button(phone, "Stand")).to_be_visible()
    expect(secret).to_have_count(0)


def test_a_dealer_who_chooses_a_split_still_sees_who_stood(stage):
    table = stage("Aiko", "Ben", "Chie", rules="video_game")
    table.start(stacked(A="7-8", B="3-5", dealer="2-3")).bet(1, 0, 0, 0).bet(0, 1, 0, 0)
    page = table.decide(False).open("Chie")
    tap(page, "Settle A before drawing")
    expect(page.locator("[data-hand=A] .mark")).to_have_text(["Stood", "Settle now"])
    expect(page.locator("[data-hand=B] .mark")).to_have_text(["7–9: stands", "After drawing"])


def test_neither_a_tip_nor_a_long_message_covers_a_score_or_a_card(stage):
    table = stage("Aiko", "Ben", "Chie", "Dev").start(stacked(), dealer=0)
    page = table.open("Aiko")
    table.send("Ben", "chat", text="長い話 " * 35)
    for size in SMALL_SCREENS:
        page.set_viewport_size(size)
        for over in (".tip", ".toast"):
            expect(page.locator(over)).to_be_visible()
            assert page.evaluate(COVERED, [over, ".score, .felt .card, .dock"]) == []
        assert page.evaluate(COVERED, [".tip", "[data-key=menu]"]) == []


@pytest.mark.parametrize("large", [False, True])
def test_the_news_of_the_rules_leaves_the_button_that_it_points_to_in_sight(stage, large):
    table = stage("Aiko", "Ben", rules="video_game")
    page = table.open("Ben", script=preferring(largeText=large))
    table.start(stacked())
    for size in SMALL_SCREENS:
        page.set_viewport_size(size)
        expect(page.locator(".toast")).to_contain_text("Tap ?")
        expect(page.locator(HELP)).to_be_visible()
        assert page.evaluate(COVERED, [".toast", f"{HELP}, .score"]) == []


@pytest.mark.slow
def test_a_tv_that_crops_its_edges_loses_nothing(stage):
    table = stage(*"ABCDEFGHIJ", rules="video_game", crowd=True, pace="instant")
    screen = table.open(url=f"{table.link}?screen", viewport=TV)
    for step, shown in [(table.deliver, ".screen-place"), (table.start, ".score")]:
        step()
        expect(screen.locator(shown)).to_have_count(10)
        assert screen.evaluate(CROPPED) == []
    table.play(until=lambda table: table.archive.results).send("A", "end")
    expect(screen.locator(".rank")).to_have_count(10)
    assert screen.evaluate(CROPPED) == []


@pytest.mark.slow
def test_a_big_screen_shows_the_rules_and_asks_for_no_tap(stage):
    table = stage("Aiko", "Ben", rules="kansai").stack(stacked(A="7-8", dealer="2-5"))
    screen = table.open(url=f"{table.link}?screen", viewport=TV)
    expect(screen.locator(".screen-rules")).to_have_text("Rules: Kansai7 or more may draw")
    table.start()
    expect(screen.locator(".toast")).to_have_text("Rules: Kansai")
    table.send("Ben", "rename", name="Benjamin Franklin")
    expect(screen.locator(".toast")).to_contain_text("Benjamin")
    assert screen.evaluate(COVERED, [".toast", ".screen-code"]) == []
    table.play(until=lambda table: table.archive.results).watch()
    expect(screen.locator(".story .line")).to_contain_text("won 1 point")
    expect(screen.locator(".story .detail")).to_be_empty()


@pytest.mark.slow
def test_with_a_crowd_a_big_screen_leads_with_the_code_that_gives_no_seat(stage):
    table = stage("Aiko", "Ben", crowd=True)
    code, watch_code = table.room.code, table.room.watch_code
    screen = table.open(url=f"{table.link}?screen")
    assert watch_code in screen.locator(".screen-invitation img").get_attribute("src")
    seats = screen.locator("figure", has_text="Players only")
    assert code in seats.locator("img").get_attribute("src")

    host = table.open("Aiko", permissions=["clipboard-read", "clipboard-write"])
    in_menu(host, "TV and streaming", "Copy big-screen link")
    expect(host.locator(".toast")).to_have_text("Link copied.")
    link = host.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"/w/{watch_code}?screen")
    screen.goto(f"{table.watch_link}?screen")
    expect(screen.locator(".screen-invitation")).to_contain_text("Viewers")
    assert code not in screen.content()


@pytest.mark.parametrize("order", [1, -1], ids=["invitation first", "watch link first"])
@pytest.mark.slow
def test_a_browser_has_one_vote_on_both_links_and_is_told_what_it_means(visit, server, peer, order):
    room = server.create_room(seats=2, laps=1, crowd=True, pace="manual", turn_seconds=None)
    players = peer(room["code"], room["token"]).sit("Aiko"), peer(room["code"]).sit("Ben")
    players[0].send("start")
    first, second = [f"/r/{room['code']}", f"/w/{room['watch_code']}"][::order]
    page = visit(server.url + first, script=HIDDEN)
    story, you = page.locator(".story"), page.locator(".crowd-you")
    expect(story).to_contain_text("A pick stakes 1 point")
    page.get_by_role("button", name="Pick D").click()
    expect(you).to_contain_text("You are ")
    name = you.inner_text()

    page.goto(server.url + second)
    wait_until(lambda: page.clock.run_for(100) or you.count(), "the same name")
    expect(you).to_have_text(name)
    expect(story).to_contain_text("You picked D")

    for player in players:
        player.play_on()
    wait_until(lambda: server.clock.advance(1) or page.locator(".lean b").count(), "the result")
    expect(story).to_contain_text("No player bet on D, so the basic strategy plays it")
    expect(you).to_contain_text("No. 1 of 1")
