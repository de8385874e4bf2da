import json

import pytest

from oichokabu.records.reading import Unreadable, read_events
from oichokabu.records.verify import verify

RESAVED = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 BE with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "Shift JIS": lambda text: text.encode("cp932"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "sorted and indented": lambda text: json.dumps(
        json.loads(text), indent="\t", sort_keys=True
    ).encode(),
    "numbers as decimals": lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
}


@pytest.mark.parametrize("form", RESAVED)
def test_a_record_saved_again_reads_the_same(kept, record, form):
    events = read_events(RESAVED[form](kept.read_text("utf-8")))
    assert events == record["events"]
    assert verify(events).settled == 6


@pytest.mark.parametrize("name", ["表", "ソ", "ソラ", "能", "十兵衛", "ｱｲｺ", "あ", "髙橋①"])
def test_a_name_saved_as_shift_jis_stays_that_name(record, name):
    for player in record["events"][0]["players"]:
        player["name"] = "Ben"
    record["events"][0]["players"][0]["name"] = name
    assert read_events(json.dumps(record, ensure_ascii=False).encode("cp932")) == record["events"]


def test_a_file_that_stops_anywhere_is_called_cut_off(kept):
    saved = kept.read_bytes()
    for length in range(40, len(saved) - 2, 97):
        with pytest.raises(Unreadable, match="cut off"):
            read_events(saved[:length])


@pytest.mark.parametrize(
    ("saved", "words"),
    [
        (b"", "empty"),
        (b"<!doctype html>", "not the record"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "not the record"),
        (b'{"detail": "There is no such room."}', "not the record"),
        (b"[" * 5000, "not the record"),
        (b'{"format": "oichokabu-record", "version": 3, "events": 0}', "Upgrade"),
        (b'{"format": "oichokabu-record", "events": []}', "no valid version"),
        (b'{"format": "oichokabu-record", "version": 1}', "no list of events"),
        (b'{"format": "oichokabu-record", "version": 1, "events": [3]}', "Event 1"),
        (b'{"format": "oichokabu-record",\n"version": 1,, "events": []}', "line 2"),
        (b'{"format": "oichokabu-record", "events": [{"card": 1, "card": 2}]}', "two values"),
    ],
    ids=lambda value: repr(value)[-24:],
)
def test_anything_else_is_refused_with_the_reason(saved, words):
    with pytest.raises(Unreadable, match=words):
        read_events(saved)
