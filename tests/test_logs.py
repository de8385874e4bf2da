import json
import logging
import sys

import pytest

from oichokabu.logs import JsonFormatter, TextFormatter, printable

FORMATTERS = [JsonFormatter(), TextFormatter()]
FORGERY = "山田\n12:00:00 error forged\r\x1b[2J\x9b\u2028\u202e\ud800"


def record(message, *, error=None, **extra):
    fields = {"msg": message, "name": "oichokabu.hub", "levelname": "INFO", **extra}
    if error:
        try:
            raise error
        except type(error):
            fields["exc_info"] = sys.exc_info()
    return logging.makeLogRecord(fields)


def test_a_record_becomes_one_json_object_with_its_fields():
    line = json.loads(JsonFormatter().format(record("Stored", seq=7, who="山田")))
    assert (line["level"], line["message"], line["seq"], line["who"]) == (
        "info",
        "Stored",
        7,
        "山田",
    )


@pytest.mark.parametrize("formatter", FORMATTERS)
def test_peoples_text_can_neither_start_a_line_nor_steer_a_terminal(formatter):
    text = formatter.format(record(FORGERY, who=FORGERY, error=ValueError(FORGERY)))
    first, *traceback = text.split("\n")
    assert "forged" in first
    assert all(line.startswith("  | ") for line in traceback)
    assert text.replace("\n", "").isprintable()


def test_real_names_are_printed_as_typed():
    name = "山田\u3000太郎 👨\u200d👩\u200d👧"
    assert printable(name) == name


@pytest.mark.parametrize("formatter", FORMATTERS)
@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Cannot reach redis://user:hunter2@db:6379", "hunter2"),
        ("Cannot reach redis://:a/b@hunter2@db", "hunter2"),
        ("Cannot reach unix:///redis?password=hunter2", "hunter2"),
        ('"WebSocket /ws/abcd-2345" failed', "abcd-2345"),
        ("EVALSHA on room:{7}:ABCD2345:state failed", "ABCD2345"),
        ("No room ABCD2345EFGH", "ABCD2345EFGH"),
        ("Frame {'token': 'q3-Zk8vTn_x41LmPa0sWdg'}", "q3-Zk8vTn_x41LmPa0sWdg"),
    ],
)
def test_secrets_are_hidden_wherever_they_stand(formatter, text, secret):
    logged = formatter.format(record(text, detail=text, error=OSError(text), token="plain"))
    assert text[:5].strip('"') in logged
    assert secret not in logged
    assert "plain" not in logged


def test_long_names_in_a_traceback_are_not_taken_for_tokens():
    text = "ConnectionRefusedError in _restart_when_it_is_dead: OICHOKABU_TRUSTED_PROXIES READONLY"
    assert json.loads(JsonFormatter().format(record(text)))["message"] == text
