"""Reads a record, even after an editor has changed its encoding or its layout."""

import json
from typing import Any, TypeAlias

from charset_normalizer import from_bytes

from oichokabu.records.format import FORMAT, VERSION
from oichokabu.wire.replay import UnreadableCause

RawEvent: TypeAlias = dict[str, Any]

MAX_RECORD_BYTES = 20_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp932"]
_NO_RECORD = "This is not the record of an Oicho-Kabu match."


class Unreadable(Exception):
    """There is nothing here to verify. The message says why, in one line."""

    def __init__(self, message: str, cause: UnreadableCause = "damaged") -> None:
        super().__init__(message)
        self.cause = cause


def read_events(saved: bytes) -> list[RawEvent]:
    if len(saved) > MAX_RECORD_BYTES:
        raise Unreadable(f"{_NO_RECORD} It is far too large.", "no_record")
    record = _parse(_decode(saved))
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise Unreadable(_NO_RECORD, "no_record")
    version, events = record.get("version"), record.get("events")
    if type(version) not in (int, float) or not version or version < 1:
        raise Unreadable("This record has no valid version number.")
    if version not in range(1, VERSION + 1):
        raise Unreadable(
            f"This record has version {version}, and this release reads up to {VERSION}. "
            "Upgrade oichokabu to verify it.",
            "newer",
        )
    if not isinstance(events, list):
        raise Unreadable("This record has no list of events.")
    for number, event in enumerate(events, 1):
        if not isinstance(event, dict) or not isinstance(event.get("type"), str):
            raise Unreadable(f"Event {number} of this record has no type.")
    return events


def _decode(saved: bytes) -> str:
    text = from_bytes(saved, cp_isolation=_ENCODINGS, threshold=1).best()
    if text is None:
        raise Unreadable(_NO_RECORD, "no_record")
    return str(text)


def _parse(text: str) -> object:
    text = text.lstrip("\ufeff").rstrip("\x1a\0").rstrip()
    if not text:
        raise Unreadable("The file is empty.", "empty")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        if FORMAT not in text and '"match_started"' not in text and '"events"' not in text:
            raise Unreadable(_NO_RECORD, "no_record") from None
        if _stops_short(text, error):
            raise Unreadable("The file is cut off. Save the record again.", "cut_off") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"The file is damaged: it is not valid JSON at {place}.") from None
    except (ValueError, RecursionError):
        raise Unreadable(_NO_RECORD, "no_record") from None


def _stops_short(text: str, error: json.JSONDecodeError) -> bool:
    rest = text[error.pos :]
    in_last_value = not any(mark in rest for mark in ",]}") and error.msg != "Extra data"
    return in_last_value or error.msg.startswith("Unterminated string")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # Readers disagree on which of two values counts, so one could be verified and the other shown.
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields and fields[name] != value:
            raise Unreadable(f"The file is damaged: the field {name!r:.40} has two values.")
        fields[name] = value
    return fields


def _number(text: str) -> float:
    """Some tools write 3 as 3.0."""
    number = float(text)
    return int(number) if number.is_integer() else number
