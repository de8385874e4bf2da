import pytest

from oichokabu.feedback.browsers import browser_kind
from oichokabu.feedback.text import MAX_COMMENT, MAX_REPORT
from oichokabu.version import VERSION
from oichokabu.web.feedback import TEXTS_PER_ADDRESS, TEXTS_PER_BROWSER

BROWSER = "0123456789abcdef0123456789abcdef"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) Version/17.4 Mobile Safari/604.1"


def send(server, route, headers=None, **body):
    return server.post(f"/api/feedback/{route}", json={"browser": BROWSER, **body}, headers=headers)


def page(server, **params):
    return server.get("/api/feedback/comments", params=params).json()


def test_pages_run_newest_first_and_a_new_comment_does_not_shift_them(site):
    ids = [send(site, "comments", text=f"No. {number}").json()["id"] for number in range(20)]
    replies = [send(site, "comments", text=text, reply_to=ids[0]).json() for text in "ab"]
    first = page(site)
    send(site, "comments", text="late")
    second = page(site, before=first["next"])
    threads = first["threads"] + second["threads"]
    assert [thread["comment"]["id"] for thread in threads] == ids[::-1]
    assert (threads[-1]["replies"], second["next"]) == (replies, None)
    assert site.get("/api/feedback").json()["comments"] == 23


def test_no_id_or_address_is_stored_and_no_report_is_shown(site, redis):
    headers = {"User-Agent": IPHONE, "X-Forwarded-For": "203.0.113.9"}
    send(site, "views", headers)
    send(site, "ratings", headers, stars=4)
    send(site, "comments", headers, text="public")
    assert send(site, "reports", headers, text="private, see example.com").status_code == 201
    stored = ""
    for key in redis.client.keys("*feedback*"):
        read = {b"hash": ("HGETALL", key), b"zset": ("ZRANGE", key, 0, -1), b"string": ("GET", key)}
        stored += repr((key, redis.client.execute_command(*read[redis.client.type(key)])))
    assert f'"version":"{VERSION}","browser_kind":"Safari 17 on iPhone"' in stored
    assert not [secret for secret in (BROWSER, "203.0.113", "127.0.0.1") if secret in stored]
    (thread,) = page(site)["threads"]
    assert set(thread["comment"]) == {"id", "at", "reply_to", "name", "text"}
    assert site.get("/api/feedback/reports").status_code == 405


@pytest.mark.parametrize(
    ("route", "body", "reason", "field"),
    [
        ("comments", {"text": "０９０－１２３４－５６７８"}, "phone", "text"),
        ("comments", {"text": "hi", "name": "a@example.com"}, "email", "name"),
        ("comments", {"text": "hi", "name": "あ" * 21}, "too_long", "name"),
        ("comments", {"text": "hi", "reply_to": 99}, "comment_gone", "reply_to"),
        ("comments", {"text": "hi", "reply_to": 10**30}, "value_error", "reply_to"),
        ("reports", {"text": "あ" * (MAX_REPORT + 1)}, "too_long", "text"),
        ("reports", {"text": " "}, "empty", "text"),
        ("ratings", {"stars": 6}, "value_error", "stars"),
        ("views", {"browser": "short"}, "value_error", "browser"),
    ],
)
def test_a_refusal_names_its_reason_and_stores_nothing(site, redis, route, body, reason, field):
    response = send(site, route, **body)
    (fault,) = response.json()["detail"]
    assert (response.status_code, fault["type"], fault["loc"]) == (422, reason, ["body", field])
    assert not redis.client.keys("*feedback*")


def test_the_longest_texts_fit_into_a_body(site):
    assert send(site, "reports", text="𠮷" * MAX_REPORT).status_code == 201
    assert send(site, "comments", text="𠮷" * MAX_COMMENT, name="👨‍👩‍👧‍👦" * 20).status_code == 201


def test_another_site_cannot_post(site):
    assert send(site, "comments", {"Origin": "https://example.com"}, text="hi").status_code == 403


def test_damaged_data_is_a_503_and_the_game_goes_on(site, redis):
    redis.client.set("oichokabu:{feedback}:totals", "junk")
    assert site.get("/api/feedback").status_code == 503
    assert site.create_room()["code"]


def test_a_classroom_gets_through_with_the_operators_words_and_a_flood_does_not(
    tmp_path, redis, start_node
):
    (words := tmp_path / "words.txt").write_text("だいこん", "utf-8-sig")
    node = start_node(redis.url, blocked_words=words, no_rate_limits=False)

    def post(pupil, text):
        return send(node, "comments", browser=f"{pupil:016}", text=text).status_code

    assert (post(0, "ﾀﾞｲｺﾝ"), post(0, "ばか")) == (422, 201)
    assert {post(pupil, text) for pupil in range(1, 41) for text in "abc"} == {201}
    eager = [post(41, f"No. {number}") for number in range(TEXTS_PER_BROWSER.burst + 1)]
    assert (eager[-2], eager[-1], post(42, "hi")) == (201, 429, 201)
    assert 429 in (post(100 + number, "hi") for number in range(TEXTS_PER_ADDRESS.burst))


@pytest.mark.parametrize(
    ("agent", "kind"),
    [
        (IPHONE + " Line/14.5.0", "LINE 14 on iPhone"),
        ("(Linux; Android 14; Pixel 8) Chrome/131.0.0.0 Safari/537.36", "Chrome 131 on Android"),
        ("(Windows NT 10.0) Chrome/131.0.0.0 Safari/537.36 Edg/130.0", "Edge 130 on Windows"),
        ("=cmd|\x1b[2J", "Unknown browser"),
    ],
)
def test_a_browser_is_named_in_our_own_words(agent, kind):
    assert browser_kind(agent) == kind
