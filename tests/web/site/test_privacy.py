"""What the privacy page is told of this server."""

import pytest
from pydantic import ValidationError

from oichokabu.config import Config
from tests.support.pages import Page

DAY = 86_400_000


async def test_it_has_an_address_and_this_servers_settings(visit):
    site = await visit(no_feedback=True)
    assert Page(await site.get("/privacy")).root == "http://localhost:8000/"
    assert (await site.get("/privacy.json")).json() == {
        "room_ms": 30 * DAY,
        "group_ms": 400 * DAY,
        "lobby_ms": DAY,
        "feedback": False,
        "tunnel": False,
        "notice": "",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
async def test_a_notice_is_given_as_it_was_saved(visit, tmp_path, encoding):
    (tmp_path / "notice.txt").write_text("連絡先:\r\n<b>me@example.com</b>\r\n", encoding)
    facts = (await (await visit(notice=tmp_path / "notice.txt")).get("/privacy.json")).json()
    assert facts["notice"] == "連絡先:\n<b>me@example.com</b>"


@pytest.mark.parametrize(
    ("saved", "why"),
    [
        (None, "cannot read"),
        ("連絡先".encode("shift_jis"), "must be saved as UTF-8"),
        (b"x" * (16 * 1024 + 1), "is over 16 KiB"),
    ],
    ids=["missing", "Shift_JIS", "too long"],
)
def test_a_notice_that_cannot_be_shown_is_refused_with_the_cause(tmp_path, saved, why):
    if saved:
        (tmp_path / "notice.txt").write_bytes(saved)
    with pytest.raises(ValidationError, match=why):
        Config(notice=tmp_path / "notice.txt")
