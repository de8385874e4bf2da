from itertools import count

import pytest
from playwright.sync_api import expect

from oichokabu.feedback.text import MAX_COMMENT, MAX_REPORT
from oichokabu.version import RELEASED, VERSION
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.playing import button, tap, unfold
from tests.browser.stage import Stage
from tests.support.node import Node
from tests.support.processes import RedisServer
from tests.support.waiting import wait_until

_STRANGERS = count(1)
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked') }})"


@pytest.fixture(scope="module")
def site(tmp_path_factory, clock, secrets):
    """With a Redis of its own, since every other test's visit would move the counters."""
    with (
        RedisServer(tmp_path_factory.mktemp("redis")) as redis,
        Node(redis.url, clock, secrets) as node,
    ):
        yield node


@pytest.fixture
def visit(visit):
    """Each test's browser has to be a stranger to the site that they share."""
    return lambda *url, **options: visit(*url, seed=next(_STRANGERS), **options)


def unfolded(page):
    page.locator(".feedback summary").click()
    return page


def counts(site):
    return site.get("/api/feedback").json()


def counter(page, name):
    return page.locator(f"[data-counter={name}]")


def test_a_reload_is_no_view_even_over_plain_http_with_storage_blocked(visit, site):
    views = str(counts(site)["views"] + 1)
    page = visit(site.url.replace("127.0.0.1", "game.test"), script=NO_STORAGE, real_clock=True)
    wait_until(lambda: str(counts(site)["views"]) == views, "the view, with the panel folded")
    page.reload()
    unfolded(page)
    expect(counter(page, "views")).to_have_text(views)
    page.get_by_label("Your comment").fill("Nice cards")
    tap(page, "Post")
    expect(page.get_by_text("Posted. Thank you!")).to_be_visible()


@pytest.mark.slow
def test_only_someone_who_has_played_is_asked_for_a_rating(visit, site):
    table = Stage(visit, site.url, "Aiko").start().play()
    page = table.open(url=table.watch_link)
    expect(page.locator(".chart")).to_be_visible()
    expect(page.locator(".rating-offer")).to_have_count(0)
    page.goto(site.url)
    expect(unfolded(page).get_by_label("Your comment")).to_be_visible()
    expect(page.locator(".stars")).to_have_count(0)


def test_a_rating_given_after_a_match_can_be_changed_on_the_start_page(visit, site):
    before = counts(site)
    page = Stage(visit, site.url, "Aiko").start().play().open("Aiko")
    page.clock.run_for(0)
    tap(page, "2 out of 5 stars")
    expect(page.get_by_text("You can change it")).to_be_visible()
    page.goto(site.url)
    unfolded(page)
    expect(button(page, "2 out of 5 stars")).to_have_attribute("aria-pressed", "true")
    with page.expect_response("**/ratings"):
        tap(page, "5 out of 5 stars")
    expect(counter(page, "ratings")).to_have_text(str(before["ratings"] + 1))
    added = [now - then for now, then in zip(counts(site)["stars"], before["stars"], strict=True)]
    assert added == [0, 0, 0, 0, 1]


@pytest.mark.slow
def test_a_draft_outlives_every_mishap_and_is_then_published_as_text(visit, site):
    page = unfolded(visit(site.url, locale="ja", tolerate=[422, "ERR_INTERNET_DISCONNECTED"]))
    box, problem = page.get_by_label("コメントを書く"), page.locator(".composer .problem")
    box.fill("おまえはﾊﾞｶだ")
    tap(page, "投稿する")
    expect(problem).to_contain_text("「バカ」")
    expect(page.locator(".composer-head")).to_contain_text(f"8 / {MAX_COMMENT}")
    assert_accessible(page)
    page.reload()
    unfolded(page)
    expect(box).to_have_value("おまえはﾊﾞｶだ")

    box.fill(text := "<img src=x onerror=alert(1)>勝ってばかり")
    page.get_by_label("ニックネーム").fill("<b>さくら</b>")
    page.context.set_offline(True)
    tap(page, "投稿する")
    expect(problem).to_contain_text("通信を確認")
    page.context.set_offline(False)
    button(page, "投稿する").dblclick()
    expect(page.locator(".comment-text", has_text="勝ってばかり")).to_have_text([text])
    expect(page.locator(".byline bdi").first).to_have_text("<b>さくら</b>")
    expect(box).to_have_value("")


def test_a_kanji_conversion_survives_redraws_and_its_enter_sends_nothing(visit, site):
    page = unfolded(visit(site.url, locale="ja"))
    keyboard, box = page.context.new_cdp_session(page), page.get_by_label("コメントを書く")
    box.focus()
    for typed in ("お", "おや", "親"):
        ends = {"selectionStart": len(typed), "selectionEnd": len(typed)}
        keyboard.send("Input.imeSetComposition", {"text": typed, **ends})
    keyboard.send("Input.insertText", {"text": "親"})
    expect(box).to_have_value("親")
    page.get_by_label("ニックネーム").focus()
    page.evaluate("addEventListener('submit', () => { window.submitted = true })")
    enter = {"type": "keyDown", "key": "Enter", "text": "\r"}
    keyboard.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 229})
    assert page.evaluate("window.submitted") is None


@pytest.mark.slow
def test_older_comments_are_paged_in_and_can_be_answered(visit, site):
    for number in range(11):
        body = {"browser": "b" * 16, "name": "W" * 20, "text": f"No. {number} {'W' * 80}"}
        site.post("/api/feedback/comments", json=body)
    page = unfolded(visit(site.url, viewport={"width": 320, "height": 568}))
    expect(page.locator(".thread")).to_have_count(10)
    tap(page, "Show older comments")
    thread = page.locator(".thread").nth(10)
    expect(thread).to_contain_text("No. 0 ")
    button(thread, "Reply").click()
    expect(thread).to_contain_text("real name, school, address or contact details")
    assert_fits(page)
    page.keyboard.type("Agreed")
    button(page.locator(".thread").first, "Reply").click()
    expect(page.locator(".thread").first.locator("textarea")).to_have_value("")
    button(thread, "Reply").click()
    button(thread, "Post reply").click()
    expect(thread.locator(".replies .comment-text")).to_have_text("Agreed")
    expect(counter(page, "comments")).to_have_text(str(counts(site)["comments"]))
    tap(page, "Comment rules")
    expect(page.get_by_role("dialog")).to_contain_text("Be kind")


@pytest.mark.slow
def test_a_bug_report_says_what_is_attached_and_is_not_published(visit, site):
    page = unfolded(visit(site.url, viewport={"width": 1280, "height": 800}))
    tap(page, "Report a bug")
    for words in (f"version ({VERSION})", "real name", "IP address", f"0 / {MAX_REPORT}"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    page.get_by_label("What went wrong?").fill("A card vanished")
    assert_accessible(page)
    tap(page, "Send")
    expect(page.get_by_text("Your report has been sent")).to_be_visible()
    assert "vanished" not in site.get("/api/feedback/comments").text


def test_switched_off_it_leaves_only_the_version_and_its_notes(visit, start_node):
    node = start_node(no_feedback=True)
    page = visit(node.url)
    expect(page.locator(".version")).to_contain_text(f"Version {VERSION}")
    expect(page.locator(".version time")).to_have_attribute("datetime", RELEASED)
    tap(unfold(page, "Settings"), "What’s new")
    expect(page.locator(".dialog h3").first).to_have_text(f"Version {VERSION}")
    expect(page.locator(".feedback")).to_have_count(0)
    assert node.get("/api/feedback").status_code == 404
    assert "feedback" not in node.get("/openapi.json").text
