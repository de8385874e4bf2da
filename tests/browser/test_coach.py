import re

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from oichokabu.game.rules import Rules
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import button, files_fetched, tap, unfold
from tests.browser.sources import with_sources
from tests.cpu.positions import DRAW, STANDARD, bet, position
from tests.support.cards import stacked

SMALL_PHONE = {"viewport": {"width": 375, "height": 550}}
# Every hand has a choice under these rules, and the standard ones would allow none of 1 or 9.
FREE_CHOICE = Rules(must_draw_low=False, may_draw_high=True)
DEAL = stacked(A="8-3-4", B="2-3", C="5-10", D="7-9", dealer="4-5-2")
COACH_FILES = re.compile("static/(hint|review)-")
OPEN_REVIEW = """async (played) => {
    await (await import("/client/base/i18n.js")).loadGuide();
    await (await import("/client/coach/review.js")).openReview({ ...played, levels: () => [] });
}"""
REVIEW = re.compile("Review your play")


def figure(text):
    return float(text.replace("−", "-").lstrip("±").rstrip("%"))


def switch_to_japanese(page):
    """Through the menu, over the dialog that is open."""
    page.locator("[data-key=menu]").dispatch_event("click")
    unfold(page, "Cards, language and more").get_by_label("日本語").click()
    page.keyboard.press("Escape")


def against_a_cpu(stage):
    return stage("Aiko", rules=FREE_CHOICE, pace="instant").start(DEAL, DEAL)


def open_hint(page, choices):
    assert_fits(page)
    assert page.evaluate("document.documentElement.scrollHeight") <= 550
    tap(page, "Hint")
    rows = page.locator(".coach-odds tbody tr")
    expect(rows.locator("th")).to_have_text([re.compile(f"^{name}") for name in choices])
    for row in rows.all():
        assert sum(map(figure, row.locator(".coach-share").all_inner_texts())) == 100
    expect(page.locator(".coach-advice")).to_have_text(re.compile(r"^[A-Z].{20,}\.$"))
    assert_fits(page)
    assert_accessible(page)


def test_a_lone_player_gets_hints_in_either_language_and_can_follow_them(stage):
    page = against_a_cpu(stage).open("Aiko", **SMALL_PHONE)
    fetched = files_fetched(page)
    page.reload()
    expect(button(page, "Hint")).to_be_visible()
    assert not COACH_FILES.search(str(fetched))
    open_hint(page, ["A", "B", "C", "D"])
    assert COACH_FILES.search(str(fetched))
    backed = page.locator(".coach-odds .advised").count()
    tap(page, page.locator(".dialog .primary[aria-disabled=false]"))
    assert backed > 0
    expect(page.locator(".slot.secret")).to_have_count(backed)
    open_hint(page, ["Stand", "Draw"])
    switch_to_japanese(page)
    expect(page.locator(".coach-advice")).to_have_text(re.compile("。$"))
    assert_fits(page)


@pytest.mark.parametrize("hints", [False, True])
def test_among_friends_hints_are_the_hosts_setting(stage, hints):
    page = stage("Aiko", "Ben", hints=hints).start(DEAL).open("Aiko")
    expect(page.locator(".dock.yours [data-key=bet]")).to_be_visible()
    expect(button(page, "Hint")).to_have_count(int(hints))


def test_a_hint_closes_when_its_turn_is_over(stage):
    table = against_a_cpu(stage)
    page = table.open("Aiko")
    tap(page, "Hint")
    expect(page.locator(".coach-odds")).to_be_visible()
    table.bet(1, 0, 0, 0)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_player_reviews_their_own_match_and_a_spectator_has_none(stage):
    table = against_a_cpu(stage)
    page, spectator = table.open("Aiko", **SMALL_PHONE), table.open(url=table.watch_link)
    answers = []
    page.on("response", lambda answer: answer.url.endswith("/review") and answers.append(answer))
    table.play().watch()
    expect(spectator.locator(".ending")).to_be_visible()
    expect(button(spectator, REVIEW)).to_have_count(0)
    tap(page, REVIEW)
    expect(page.locator(".coach-decision")).to_have_count(3)
    luck, skill, result = map(figure, page.locator(".coach-term b").all_inner_texts())
    assert luck + skill == pytest.approx(result)
    assert result == figure(page.locator(".rank.own small").inner_text())
    verdicts = [each["verdict"] for answer in answers for each in answer.json()["decisions"]]
    assert "mistake" in verdicts
    expect(page.locator(".coach-decision.mistake")).to_have_count(verdicts.count("mistake"))
    expect(page.get_by_role("img", name=re.compile("^Running totals"))).to_be_visible()
    assert_fits(page)
    assert_accessible(page)


@pytest.mark.slow
def test_a_review_survives_a_failed_request_and_new_rules_for_the_rematch(stage):
    table = against_a_cpu(stage).play()
    table.send("Aiko", "configure", settings={"rules": "standard"})
    page = table.open("Aiko", tolerate=["ERR_FAILED"])
    page.route("**/api/review", lambda route: route.abort())
    page.reload()
    tap(page, REVIEW)
    expect(button(page, "Try again")).to_be_visible()
    page.unroute("**/api/review")
    tap(page, "Try again")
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
