import json
import re

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import button, holding, open_room, play_to_the_end, play_until, sit
from tests.browser.sources import with_sources
from tests.cpu.positions import DRAW, STANDARD, bet, position
from tests.support.waiting import PATIENCE, wait_until

SMALL_PHONE = {"viewport": {"width": 375, "height": 550}}
# Under these rules every hand has a choice, whatever is dealt.
HEADS_UP = {"seats": 2, "rules": {"must_draw_low": False, "may_draw_high": True}}
COACH_FILES = """performance.getEntriesByType("resource")
    .filter(({ name }) => /static.(hint|review)-/.test(name)).length"""
OPEN_REVIEW = """async (played) => {
    await (await import("/client/coach/review.js")).openReview({ ...played, levels: () => [] });
}"""
REVIEW = re.compile("Review your play")


def my_turn(page, control):
    return page.locator(f".dock.yours [data-key={control}]").count()


def figure(text):
    return float(text.replace("−", "-").lstrip("±").rstrip("%"))


def switch_to_japanese(page):
    """Through the menu, over the dialog that is open."""
    page.locator("[data-key=menu]").dispatch_event("click")
    page.get_by_label("日本語").click()
    page.keyboard.press("Escape")


def started(visit, server, **settings):
    room, page = open_room(visit, server, **{"options": SMALL_PHONE, **HEADS_UP, **settings})
    button(page, "Start").click()
    return room, page


def open_hint(page, choices):
    assert_fits(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= 550
    button(page, "Hint").click()
    rows = page.locator(".coach-odds tbody tr")
    expect(rows.locator("th")).to_have_text([re.compile(f"^{name}") for name in choices])
    for row in rows.all():
        assert sum(map(figure, row.locator(".coach-share").all_inner_texts())) == 100
    expect(page.locator(".coach-advice")).to_have_text(re.compile(r"^[A-Z].{20,}\.$"))
    assert_fits(page)
    assert_accessible(page)


def test_a_lone_player_gets_hints_in_either_language_and_can_follow_them(visit, server):
    _, page = started(visit, server)
    play_until(lambda: my_turn(page, "bet"), page)
    assert page.evaluate(COACH_FILES) == 0
    open_hint(page, ["A", "B", "C", "D"])
    assert page.evaluate(COACH_FILES) > 0
    backed = page.locator(".coach-odds .advised").count()
    page.locator(".dialog .primary[aria-disabled=false]").click()
    expect(page.locator(".slot.secret")).to_have_count(backed)
    open_hint(page, ["Stand", "Draw"])
    switch_to_japanese(page)
    expect(page.locator(".coach-advice")).to_have_text(re.compile("。$"))
    assert_fits(page)


@pytest.mark.parametrize("hints", [False, True])
def test_among_friends_hints_are_the_hosts_setting(visit, server, hints):
    room, host = open_room(visit, server, hints=hints, **HEADS_UP)
    pages = host, sit(visit(room["link"]), "Ben")
    button(host, "Start").click()
    page = wait_until(lambda: next((p for p in pages if my_turn(p, "bet")), None), "a bet")
    expect(button(page, "Hint")).to_have_count(int(hints))


def test_a_hint_closes_when_its_turn_is_over(visit, server):
    room, page = started(visit, server)
    play_until(lambda: my_turn(page, "bet"), page)
    button(page, "Hint").click()
    expect(page.locator(".coach-odds")).to_be_visible()
    other_tab = visit(room["link"], script=holding(room))
    play_until(lambda: my_turn(other_tab, "stand"), other_tab)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_player_reviews_their_own_match_and_a_spectator_has_none(visit, server):
    room, page = started(visit, server)
    spectator = visit(room["watch_link"])
    answers = []
    page.on("response", lambda answer: answer.url.endswith("/review") and answers.append(answer))
    play_to_the_end(page)
    expect(spectator.locator(".ending")).to_be_visible()
    expect(button(spectator, REVIEW)).to_have_count(0)
    button(page, REVIEW).click()
    expect(page.locator(".coach-decision")).to_have_count(3)
    luck, skill, result = map(figure, page.locator(".coach-term b").all_inner_texts())
    assert luck + skill == pytest.approx(result)
    assert result == figure(page.locator(".rank.own small").inner_text())
    verdicts = [each["verdict"] for answer in answers for each in answer.json()["decisions"]]
    expect(page.locator(".coach-decision.mistake")).to_have_count(verdicts.count("mistake"))
    expect(page.get_by_role("img", name=re.compile("^Running totals"))).to_be_visible()
    assert_fits(page)
    assert_accessible(page)


def test_a_review_survives_a_failed_request_and_new_rules_for_the_rematch(visit, server):
    room, page = started(visit, server, options={"tolerate": ["ERR_FAILED"]})
    play_to_the_end(page)
    with connect(server.socket_url(room["code"])) as socket:
        socket.send(json.dumps({"type": "hello", "protocol": 1, "token": room["token"]}))
        socket.send(json.dumps({"type": "configure", "settings": {"rules": "standard"}}))
        while '"rules":"standard"' not in socket.recv(PATIENCE):
            pass
    page.reload()
    page.route("**/api/review", lambda route: route.abort(), times=1)
    button(page, REVIEW).click()
    button(page, "Try again").click()
    expect(page.locator(".coach-decision")).to_have_count(3)


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en-GB", ["Could be better", "Right for the score", "Mind the score", "not judged"]),
        ("ja-JP", ["おしい", "点差を見た好判断", "点差に注意", "評価に含めていません"]),
    ],
)
def test_the_review_explains_each_kind_of_verdict(visit, server, locale, words):
    page = with_sources(visit(locale=locale, **SMALL_PHONE), server)
    page.evaluate(OPEN_REVIEW, staged_match())
    for text in words:
        expect(page.get_by_role("dialog")).to_contain_text(text)
    mistake = page.locator(".coach-decision.mistake")
    expect(mistake.locator("dd")).to_have_count(2)
    expect(mistake.locator(".coach-why")).to_contain_text(re.compile(r"3\.\d\d"))
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("switch").click()
    expect(page.locator(".coach-decision")).to_have_count(2)


def staged_match():
    rounds = [
        position("1-4-5 7 8 9 10-7", bet("3000"), DRAW, left=9),
        position("2-6 7 8 9 10-7", bet("2000"), left=8, by="cover"),
        position("1 4 7-2 8 10-7", bet("0010"), scores=(26, 34), left=1),
        position("2-6 9 7 8 10-7", bet("1000"), scores=(38, 22), left=0),
    ]
    results = [result for _, result in rounds]
    return to_builtins({"rules": STANDARD, "rounds": 10, "results": results, "seat": 1})
