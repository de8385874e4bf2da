import csv
import json

import pytest
from typer.testing import CliRunner

from oichokabu.cli.main import app
from oichokabu.feedback.entries import Report
from oichokabu.feedback.export import as_csv
from oichokabu.store.embedded import run_redis
from tests.support.node import Node
from tests.support.processes import free_port


def run(*arguments, status=0):
    result = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def send(server, route, **body):
    return server.post(f"/api/feedback/{route}", json={"browser": "a" * 16, **body}).json()


def test_the_embedded_redis_is_reached_while_its_server_runs_and_after(tmp_path, clock, secrets):
    where = "--data-dir", tmp_path
    with run_redis(tmp_path) as url, Node(url, clock, secrets) as node:
        send(node, "reports", text="札が消えた")
        send(node, "ratings", stars=4)
        first, second = (send(node, "comments", text=text)["id"] for text in ("one", "two"))
        send(node, "comments", text="re", reply_to=first)
        assert run("feedback", "delete", first, *where) == f"Deleted #{first} and its reply.\n"
        assert node.get("/api/feedback").json()["comments"] == 1
    assert "  | 札が消えた\n" in run("feedback", *where, "list")
    assert "Deleted" in run("feedback", "delete", f"＃{second}", *where)
    assert "Ratings   1, 4.0 stars on average" in (summary := run("feedback", *where))
    assert "Comments  0\nReports   1" in summary


def test_players_text_cannot_steer_the_terminal_or_pose_as_an_entry(redis):
    report = Report(1, 0, "1.0.0", "Safari 17", "\x1b[2J[red]a\n#9  forged\u202e")
    fields = {name: getattr(report, name) for name in report.__struct_fields__}
    redis.client.zadd("oichokabu:{feedback}:reports", {json.dumps(fields): 1})
    lines = run("feedback", "list", "Reports", "--redis-url", redis.url).splitlines()
    assert lines[1:3] == [r"  | \x1b[2J[red]a", r"  | #9  forged\u202e"]


def test_exports_hold_everything_and_say_that_they_are_utf8(site, redis, tmp_path):
    text = '親の"カブ"が,\n表示されない'
    send(site, "reports", text=text)
    send(site, "ratings", stars=2)
    where = "--redis-url", redis.url
    for name in ("out.csv", "out.json"):
        run("feedback", "export", "reports", "-o", tmp_path / name, *where)
    assert (tmp_path / "out.csv").read_bytes().startswith(b'\xef\xbb\xbf"id"')
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["text"] for row in csv.DictReader(file)] == [text]
    assert json.loads((tmp_path / "out.json").read_bytes())[0]["text"] == text
    assert run("feedback", "export", "ratings", *where).endswith('Z",2\n')


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        *[(text, "'" + text) for text in ("=1+1", "+A1", "-A1", "@SUM(A1)", "＝A1", " =A1", "3-4")],
        ("a;=1+1", "a;'=1+1"),
        ("a\n@SUM(A1)", "a\n'@SUM(A1)"),
        ("steps:\n- draw a = b", "steps:\n- draw a = b"),
    ],
)
def test_a_spreadsheet_finds_no_formula_in_the_export(text, cell):
    exported = as_csv([Report(1, 0, "1.0.0", "Safari 17", text)], Report).decode("utf-8-sig")
    assert next(csv.DictReader(exported.splitlines(keepends=True)))["text"] == cell


def test_mistakes_get_one_clear_line(redis, tmp_path):
    where, nowhere = ("--redis-url", redis.url), tmp_path / "typo"
    mistakes = [
        (("feedback", "delete", 7, *where), 1, "no comment or report #7"),
        (("feedback", "delete", "seven", *where), 2, "such as 12"),
        (("feedback", "export", "-o", tmp_path / "r.xlsx", *where), 2, "Use .csv"),
        (("feedback", "export", "-o", nowhere / "a.csv", *where), 1, "Cannot write"),
        (("feedback", "--data-dir", nowhere), 1, "No server has kept data"),
        (("feedback", "--redis-url", "nonsense"), 1, "not valid"),
        (("serve", "--port", free_port(), "--blocked-words", nowhere), 2, "cannot read"),
    ]
    for arguments, status, words in mistakes:
        (line,) = run(*arguments, status=status).splitlines()
        assert words in line
    assert not nowhere.exists()


def test_the_default_words_can_be_printed_for_editing():
    assert "\nばか, " in run("feedback", "words")
