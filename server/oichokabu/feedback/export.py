"""Feedback as a file, for a spreadsheet or a program."""

import csv
import io
import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec import Struct, structs

# A spreadsheet runs a cell that starts like a formula, and reads "3-4" as a date.
_NOT_READ_AS_TEXT = re.compile(r"\s*[=+\-@＝＋－＠]|[\W\d]+$")
# One that expects semicolons ignores our quotes, and starts a cell after each of them or a line.
_INNER_FORMULA = re.compile(r"(?<=[;\n])(?=[\s\"]*(?:=|[+\-@][^\s;]*[(|]))")


def as_json(entries: Sequence[Struct]) -> bytes:
    rows = [_row(entry) for entry in entries]
    return (json.dumps(rows, ensure_ascii=False, indent=2) + "\n").encode()


def as_csv(entries: Sequence[Struct], shape: type[Struct]) -> bytes:
    table = io.StringIO()
    writer = csv.DictWriter(table, shape.__struct_fields__, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row in map(_row, entries):
        writer.writerow(
            row | {name: _without_formulas(str(row[name])) for name in {"name", "text"} & {*row}}
        )
    # Without the byte order mark, Excel in Japan reads the file as Shift JIS.
    return table.getvalue().encode("utf-8-sig")


def _row(entry: Struct) -> dict[str, object]:
    row = structs.asdict(entry)
    return row | {"at": f"{datetime.fromtimestamp(row['at'] / 1000, UTC):%Y-%m-%dT%H:%M:%SZ}"}


def _without_formulas(text: str) -> str:
    return ("'" if _NOT_READ_AS_TEXT.match(text) else "") + _INNER_FORMULA.sub("'", text)
