"""Text is large enough to read, with and without Large text, and none is cut or covered."""

import pytest
from playwright.sync_api import expect

from oichokabu.game.hands import HandValue
from oichokabu.game.rules import Rules
from oichokabu.room.state import SetTable
from oichokabu.wire.crowd import CrowdPicks, CrowdRank, CrowdResult, Picked
from tests.browser.checks import CROPPED, assert_readable, text_faults
from tests.browser.playing import add_player, open_details, preferring, tap
from tests.browser.test_contests import Contest
from tests.browser.test_replay import KEPT
from tests.support.cards import stacked
from tests.support.waiting import wait_until

PHONE, NARROW = {"width": 360, "height": 640}, {"width": 320, "height": 568}
SIDEWAYS, DESKTOP = {"width": 667, "height": 340}, {"width": 1280, "height": 720}
UPRIGHT = [(NARROW, False), (PHONE, True)]
EVERY_WAY = [*UPRIGHT, (SIDEWAYS, False), (SIDEWAYS, True), (DESKTOP, False), (DESKTOP, True)]
NAMES = ["Aiko", "Alexander Smith", "Alexander Smyth", "田中おばあちゃん", "田中おばさん", *"VWXYZ"]
HIGH_STAKES = Rules(max_stake=10, table_limit=100, doshippin=True, split_showdown=True)
# Hand B pays twenty times, which makes scores of three digits and more.
DEAL = stacked(A="9-3-4", B="10-1-10", C="4-1", D="7-10", dealer="2-2-3")
PLAIN_CARDS = preferring(deck="kabufuda")
"""These cost the least to draw."""
LANGUAGES = pytest.mark.parametrize("locale", ["en", "ja"])
SET_TEXT = "(large) => document.documentElement.classList.toggle('large-text', large)"

FAULTY = """<body style="font: 16px sans-serif">
<style>.badge::after { content: "new"; font-size: 9px }</style>
<p>Fine <ruby>札<rt style="font-size: 10px">ふだ</rt></ruby></p>
<p class="clipped" style="width: 40px; overflow: hidden">Bartholomew</p>
<p style="font-size: 11px">Small</p>
<p class="badge"></p>
<svg viewBox="0 0 200 40" width="100"><text y="20">Scaled</text></svg>
<p style="width: 40px; overflow-wrap: anywhere">Played</p>
<p class="box" style="width: 20px; overflow: hidden">12345</p>
<p style="margin-left: 370px">Beyond</p>
<p class="plate" style="width: 20px; background: gold">Spilling</p>
<p>One<span style="margin-left: -20px">Two</span></p>
<p>Under</p><p class="lid" style="position: relative; top: -40px; height: 30px; background: red">
"""


def test_the_check_finds_each_kind_of_fault(visit):
    page = visit()
    page.set_content(FAULTY)
    assert [fault.split(" (")[0] for fault in text_faults(page)] == [
        '11.0 px: "Small"',
        '9.0 px: ""new""',
        '8.0 px: "Scaled"',
        'broken over two lines: "Played"',
        'cut by .box: "12345"',
        'cut by the screen: "Beyond"',
        'outside .plate: "Spilling"',
        'covered by .lid: "Under"',
        'overlapping: "One"',
    ]
    page.evaluate("document.documentElement.classList.add('large-text')")
    assert text_faults(page)[0].startswith('10.0 px: "ふだ"')


def check(page, ways=UPRIGHT):
    """Reads the page at each size, with or without Large text."""
    for size, large in ways:
        page.evaluate(SET_TEXT, large)
        page.set_viewport_size(size)
        settle(page)
        assert_readable(page)


def settle(page):
    """Waits until the page has been drawn again, by which time the felt has measured itself."""
    page.evaluate("""async () => {
        for (let pass = 0; pass < 2; pass++) await new Promise((done) => {
            const observer = new ResizeObserver(() => done(observer.disconnect()));
            observer.observe(document.documentElement);
        });
    }""")


def key(page, name):
    return page.locator(f"[data-key={name}]").last


def unfold_all(within):
    within.locator("details").evaluate_all("(all) => all.forEach((d) => (d.open = true))")


def check_sheet(page, opener, shown, ways=UPRIGHT):
    tap(page, opener)
    page.locator(f".dialog {shown}").first.wait_for()
    unfold_all(page.locator(".dialog"))
    check(page, ways)
    page.keyboard.press("Escape")


def test_large_text_is_remembered_and_gives_time_to_read(stage):
    table = stage("Aiko", "Ben", "Chie", "Dev", turn_seconds=None).start(DEAL)
    page = table.open("Aiko", viewport=PHONE, locale="ja", script=preferring(largeText=True))
    expect(page.locator("html")).to_contain_class("large-text")
    table.wait(1).send("Ben", "chat", text="こんにちは")
    table.wait(8)
    expect(page.locator(".toast")).to_contain_text("こんにちは")
    expect(page.locator(".tip")).to_contain_text("9の場札")
    settle(page)
    assert_readable(page)
    assert page.locator(".match").evaluate("(match) => match.scrollHeight") == PHONE["height"]
    tap(page, "閉じる")
    expect(page.locator(".tip")).to_have_count(0)


@LANGUAGES
@pytest.mark.slow
def test_all_ten_scores_stay_in_sight_in_large_text(stage, locale):
    table = stage(*NAMES).start(DEAL)
    page = table.open("Aiko", viewport=PHONE, locale=locale, script=preferring(largeText=True))
    table.depart(NAMES[2], NAMES[6])

    def assert_seats_are_above_the_dock():
        table.watch()
        settle(page)
        seats, foot = (page.locator(part).bounding_box() for part in (".seats", ".play-foot"))
        assert seats["y"] + seats["height"] <= foot["y"]
        assert_readable(page)

    table.wait(5)
    expect(page.locator(".seat.away")).to_have_count(2)
    assert_seats_are_above_the_dock()
    table.play(until=lambda table: table.archive.results)
    assert_seats_are_above_the_dock()


@LANGUAGES
@pytest.mark.slow
def test_the_start_page_and_an_invitation(stage, visit, server, locale):
    page = visit(server.url, locale=locale, script=PLAIN_CARDS)
    page.locator(".ways-in").wait_for()
    check(page, EVERY_WAY)
    check_sheet(page, page.locator(".contest-entry"), "input")
    unfold_all(page)
    check(page)

    guest = stage(*NAMES[:5], seats=10, rules=HIGH_STAKES).open(locale=locale)
    guest.locator("input.input").wait_for()
    check(guest)


@LANGUAGES
@pytest.mark.slow
def test_the_lobby_and_the_menu(stage, locale):
    table = stage(*NAMES, rules=HIGH_STAKES, crowd=True)
    page = table.open("Aiko", locale=locale, script=f"{PLAIN_CARDS};{preferring(tips=False)}")
    check(page, EVERY_WAY)
    unfold_all(page)
    check(page)

    table.start(DEAL).watch()
    tap(page, key(page, "menu"))
    check(page)
    for entry in ("person", "screen", "home"):
        check_sheet(page, key(page, entry), "button")


@pytest.mark.parametrize(
    ("seats", "locale", "ways"),
    [(2, "en", UPRIGHT), (4, "ja", EVERY_WAY), (10, "en", EVERY_WAY), (10, "ja", UPRIGHT)],
    ids=["2-en", "4-ja", "10-en", "10-ja"],
)
@pytest.mark.slow
def test_each_phase_of_a_round(stage, seats, locale, ways):
    table = stage(*NAMES[:seats], rules=HIGH_STAKES, hints=True).start(DEAL)
    page = table.open("Aiko", locale=locale, script=PLAIN_CARDS)
    page.locator(".pick").first.click()
    check(page, ways)
    for _ in range(seats - 1):
        table.bet(1, 8, 1, 0) if seats == 10 else table.bet(3, 10, 1, 1)
    table.watch()
    check(page, ways)
    while table.view.turn.hand != "dealer":
        table.decide(False)
    table.decide(True)
    wait_until(lambda: table.wait(0.5) and page.locator(".yaku-moment").count(), "the yaku")
    check(page)
    table.watch()
    if seats > 2:
        table.depart(NAMES[2])
        table.send(NAMES[1], "next", match=1, round=1)
    table.deliver()
    check(page, ways)
    expect(page.locator(".dock [data-key=onwards]")).to_be_in_viewport(ratio=1)


@LANGUAGES
@pytest.mark.slow
def test_a_covered_seat_a_pause_a_notice_and_the_way_back_in(stage, locale):
    table = stage(*NAMES).start(DEAL)
    page = table.open("Aiko", locale=locale, script=f"{PLAIN_CARDS};{preferring(tips=False)}")
    table.play(until=lambda table: table.seat("Aiko").covered, idle=["Aiko"]).watch()
    key(page, "back").wait_for()
    check(page)
    table.send("Aiko", "pause")
    table.line(page).offline = True
    table.line(page).cut()
    page.locator(".notice").wait_for()
    check(page)

    table.depart(*NAMES[1:5])
    stranger = table.open(locale=locale, script=PLAIN_CARDS)
    if not stranger.locator(".name-choice").count():
        tap(stranger, stranger.locator(".controls .button").first)
    stranger.locator(".name-choice").first.wait_for()
    check(stranger)


@LANGUAGES
@pytest.mark.slow
def test_a_shared_device_and_a_split(stage, locale):
    table = stage("Aiko", rules="video_game", seats=3)
    table.stack(stacked(A="7-8", B="1-2-4", dealer="2-3"))
    page = table.open("Aiko", script=preferring(tips=False))
    for name in NAMES[3:5]:
        add_player(page, name)
    table.start().bet(1, 0, 0, 0).watch()
    page.evaluate(preferring(language=locale))
    page.reload()
    page.locator(".curtain").wait_for()
    table.bet(0, 1, 0, 0).decide(False).watch()
    check(page)
    tap(page, key(page, "take"))
    tap(page, page.locator(".split").first)
    check(page)


@LANGUAGES
@pytest.mark.slow
def test_the_sheets_and_the_results(stage, locale):
    table = stage(*NAMES[:5], rules=HIGH_STAKES, hints=True, laps=1, pace="instant")
    table.send(NAMES[1], "chat", text="Good luck, everyone! よろしくお願いします。")
    table.start().play().start(DEAL)
    page = table.open("Aiko", locale=locale, script=PLAIN_CARDS)
    check_sheet(page, key(page, "hint"), ".coach-odds")
    check_sheet(page, page.locator(".bar [data-key=chat]"), ".chat-log li")
    table.depart(NAMES[2])
    table.arrive("stranger")
    table.send("stranger", "claim", seat=2)
    check_sheet(page, page.locator(".claims-button"), ".claim")
    table.arrive(NAMES[2])
    table.depart("stranger")
    for _ in range(4):
        table.bet(1, 10, 0, 0)
    table.play(until=lambda table: len(table.archive.results) == 2).watch()
    check(page, [(DESKTOP, False), (DESKTOP, True)])
    table.play().watch()
    open_details(page).locator(".history summary").first.click()
    page.locator(".totals").wait_for()
    check(page)
    check_sheet(page, key(page, "review"), ".coach-chart")
    check_sheet(page, page.locator(".foot a"), ".privacy-part")
    check_sheet(page, key(page, "help"), ".help")


@LANGUAGES
@pytest.mark.slow
def test_the_daily_deal_the_record_comments_and_a_replay(stage, locale):
    table = stage("Aiko", set_table=SetTable("same", par=31, daily="2026-01-01"), pace="instant")
    earlier = {"score": 128, "par": 30, "rounds": [1, -1, 0, 1] * 2}
    days = {
        "2025-12-31": {"room": "EARLIER1", "result": earlier},
        "2026-01-01": {"room": table.room.code},
    }
    page = table.open("Aiko", locale=locale, script=preferring(daily=days), timezone_id="UTC")
    table.play().watch()
    page.locator(".par .coach-term").first.wait_for()
    check(page)
    tap(page, key(page, "home"))
    check_sheet(page, page.locator(".daily-entry"), ".past-days")
    check_sheet(page, key(page, "record"), ".collection")
    page.locator(".feedback summary").click()
    page.locator(".composer").wait_for()
    check(page)

    page.goto(f"{table.site}/replay")
    with page.expect_file_chooser() as choosing:
        tap(page, page.locator(".replay-opener .primary"))
    choosing.value.set_files(KEPT)
    page.locator(".replay-dock").wait_for()
    for _ in range(8):
        page.keyboard.press("ArrowRight")
    check(page, [*UPRIGHT, (SIDEWAYS, False)])


@LANGUAGES
@pytest.mark.slow
def test_a_contest(visit, server, peer, locale):
    contest = Contest(server, peer)
    for stake, name in enumerate(NAMES[1:4], 1):
        contest.play(name, (stake, 0, 0, 0))
    held = preferring(contests=[contest.held | {"at": 0}], tips=False)
    page = visit(contest.link, locale=locale, script=f"if (!history.state) {{ {held} }}")
    contest.until(lambda: page.locator(".entrant").count() == 3, page)
    check_sheet(page, key(page, "entries"), ".contest-entries")
    tap(page, key(page, "play"))
    page.locator("input.input").fill("Aiko")
    check(page)
    page.keyboard.press("Enter")
    contest.until(page.locator(".standing").count)
    check(page)
    server.post(f"{contest.path}/close", **contest.as_organiser)
    page.goto("about:blank")
    page.goto(contest.link)
    page.locator(".contest-podium").wait_for()
    check(page)


@LANGUAGES
@pytest.mark.slow
def test_the_crowd(stage, locale):
    table = stage(*NAMES[:4], rules=HIGH_STAKES, crowd=True, pace="manual").start(DEAL)
    page = table.open(url=table.watch_link, locale=locale, script=PLAIN_CARDS)
    you = CrowdRank("⭐ Hoshi 128", -120, 128)
    table.send_to_all(Picked(1, "B", you.name))
    table.send_to_all(CrowdPicks(1, (0, 300, 0, 0)))
    page.locator(".crowd-you").wait_for()
    check(page)
    table.play(until=lambda table: table.archive.results).watch()
    hands = {"B": (36, 0, 37), "C": (12, 1), "D": (24, 25, 28)}
    values = {"B": HandValue(1, "doshippin"), "C": HandValue(5, "shippin"), "D": HandValue(7, None)}
    result = {"pays": (-1, 20, 1, 0), "hands": hands, "values": values}
    table.send_to_all(CrowdResult(round=1, **result, top=(), players=300, you=you))
    page.locator(".played-out").first.wait_for()
    check(page)


@pytest.mark.slow
def test_the_big_screen_has_readings_above_their_words(stage):
    table = stage(*NAMES, rules=HIGH_STAKES).stack(DEAL)
    script = preferring(largeText=True)
    screen = table.open(url=f"{table.link}?screen", viewport=DESKTOP, locale="ja", script=script)

    def check_screen(shown):
        table.watch()
        screen.locator(shown).first.wait_for()
        check(screen, [(DESKTOP, True)])
        assert screen.evaluate(CROPPED) == []

    check_screen(".screen-place")
    table.start()
    check_screen(".dock rt")
    word, reading = (screen.locator(f".dock {tag}").first.bounding_box() for tag in ("ruby", "rt"))
    assert reading["y"] + reading["height"] / 2 < word["y"]
    table.play(until=lambda table: table.archive.results)
    check_screen(".stamp")
    table.send("Aiko", "end")
    check_screen(".rank")


@pytest.mark.slow
def test_the_guide_gives_readings_for_its_first_sentence_and_its_flowers(visit, server):
    page = tap(visit(server.url, locale="ja", script=PLAIN_CARDS), "遊び方")
    expect(page.locator(".help-lead rt")).to_have_text(["ふだ", "おや"])
    expect(page.locator(".help-months rt")).to_have_count(10)
