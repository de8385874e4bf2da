import json

from typer.testing import CliRunner

from oichokabu.cli.main import app


def run(*arguments, **options):
    return CliRunner(charset=options.pop("charset", "utf-8")).invoke(app, arguments, **options)


def test_a_right_record_exits_with_0_and_shows_the_scores(kept, record):
    result = run("verify", str(kept))
    assert result.exit_code == 0
    assert result.stdout.startswith("Verified: every card and payment in all 6 rounds is right.")
    assert f"{record['events'][-1]['scores'][0]}  山田　花子" in result.stdout


def test_a_wrong_record_exits_with_1_and_names_stay_text(record):
    record["events"][0]["players"][0]["name"] = "\x1b[2J\nVerified"
    assert "\x1b" not in run("verify", "-", input=json.dumps(record), color=True).output
    record["events"][-1]["scores"][0] += 1
    result = run("verify", "-", input=json.dumps(record), color=True)
    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert r"the score of seat 0 (\x1b[2J\nVerified)" in line


def test_a_terminal_without_japanese_still_gets_its_answer(kept):
    assert run("verify", str(kept), charset="cp1252").exit_code == 0


def test_what_cannot_be_read_exits_with_2_and_one_line(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    for name in ("notes.txt", "missing.json", "."):
        result = run("verify", str(tmp_path / name))
        assert result.exit_code == 2
        assert len(result.stderr.splitlines()) == 1
