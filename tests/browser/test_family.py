"""A big screen, and one device that is passed round."""

from playwright.sync_api import expect

from tests.browser.playing import button, open_room, play_to_the_end, play_until, sit

TV = {"width": 1920, "height": 1080}
SMALLEST_TEXT = 28

SMALL_TEXTS = """(least) => {
    const screen = document.querySelector(".screen");
    const texts = document.createTreeWalker(screen, NodeFilter.SHOW_TEXT);
    const small = [];
    while (texts.nextNode()) {
        const { data, parentElement: owner } = texts.currentNode;
        const seen = data.trim() && owner.checkVisibility() && owner.offsetWidth > 1;
        if (seen && parseFloat(getComputedStyle(owner).fontSize) < least) small.push(data);
    }
    return small;
}"""
SIZE = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def add_player(page, name):
    button(page, "Add a player on this device").click()
    page.get_by_label("Their name").fill(name)
    button(page, "Add").click()
    expect(page.locator(".place", has_text=name)).to_be_visible()


def assert_readable(screen):
    assert screen.evaluate(SMALL_TEXTS, SMALLEST_TEXT) == []
    assert screen.evaluate(SIZE) == [TV["width"], TV["height"]]


def test_nine_people_two_of_them_on_one_phone_finish_a_match_before_a_tv(visit, server, peer):
    screen = visit(server.url, viewport=TV, locale="ja-JP")
    screen.locator(".big-screen-entry").click()
    screen.locator(".screen-people").wait_for()
    assert_readable(screen)
    code = screen.url.split("/r/")[1].split("?")[0]

    phone = sit(visit(f"{server.url}/r/{code}"), "Aiko")
    expect(button(phone, "Start")).to_be_visible()
    add_player(phone, "おばあちゃん")
    token = phone.evaluate("JSON.parse(localStorage['oichokabu.rooms'])[0].token")
    peer(code, token).send("configure", settings={"seats": 9, "laps": 1, "pace": "instant"})
    expect(screen.locator(".screen-place")).to_have_count(9)
    for name in ("Ben", "Chie", "Dev", "Emi", "Femi", "Gen", "Hana"):
        peer(code).sit(name).play_on()
    expect(screen.locator(".screen-place.empty")).to_have_count(0)
    assert_readable(screen)

    def over():
        assert_readable(screen)
        return screen.locator(".ending").count()

    button(phone, "Start").click()
    play_until(over, phone)
    expect(screen.locator(".rank")).to_have_count(9)
    assert_readable(screen)


def test_a_family_plays_on_one_tablet_with_hidden_cards_behind_a_curtain(visit, server):
    _, tablet = open_room(visit, server, seats=3)
    add_player(tablet, "Ben")
    add_player(tablet, "Chie")
    button(tablet, "Start").click()

    def a_hidden_card_needs_its_player():
        # A short match may pass without one.
        if button(tablet, "Play again").count():
            button(tablet, "Play again").click()
            tablet.locator(".field").wait_for()
        return tablet.get_by_text("Everyone else, look away").count()

    play_until(a_hidden_card_needs_its_player, tablet)
    asked = tablet.locator("[data-key=take]").inner_text()
    hidden = tablet.locator(".slot.secret [data-card]")
    expect(hidden).to_have_count(0)
    tablet.reload()
    expect(button(tablet, asked)).to_be_visible()
    expect(hidden).to_have_count(0)
    play_until(hidden.count, tablet)
    expect(tablet.locator(".curtain")).to_have_count(0)
    play_to_the_end(tablet)
