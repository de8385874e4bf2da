"""Writes each log record on one line, with secrets hidden: as JSON, or as text on a terminal.

Text from outside is escaped in both forms, so it can neither forge a line nor control a terminal.
"""

import json
import logging
import re
import sys
from datetime import UTC, datetime

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}
_SECRET_FIELD = re.compile("token|password|secret|^code$|^(watch|room)_code$")
_HIDDEN = "[hidden]"
# The full-width space, and the joiners that emoji and several scripts are spelled with.
_HARMLESS = "\u3000\u200c\u200d"

# Libraries quote URLs, paths and Redis keys in their errors, so secrets are also found by shape.
_SECRETS = re.compile(
    r"""
      (?<=://) \S+ (?=@)                                    # a URL's user and password
    | (?<=password=) [^\s&]+
    | (?: (?<=/ws/) | (?<=/r/) | (?<=/w/) | (?<=/c/) | (?<=/contests/) | (?<=/rooms/) ) [^\s"/]+
    | (?<![0-9A-Za-z]) (?: [0-9A-HJKMNP-TV-Z]{4} ){2,3} (?![0-9A-Za-z])   # a room's codes
    | (?<![\w-]) (?=[\w-]*[A-Z0-9]) (?![A-Z_]+\b) (?!(?:[A-Z][a-z]{2,})+\b) [\w-]{22,}  # a token
    """,
    re.VERBOSE | re.ASCII,
)


def printable(text: str) -> str:
    """Spells out line breaks, escape codes and other characters that do not show."""
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)


def _safe(name: str, value: object) -> object:
    if _SECRET_FIELD.search(name):
        return _HIDDEN
    if value is None or isinstance(value, int | float):
        return value
    return _SECRETS.sub(_HIDDEN, str(value))


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(self.fields(record))

    def fields(self, record: logging.LogRecord) -> dict[str, object]:
        time = datetime.fromtimestamp(record.created, UTC)
        fields: dict[str, object] = {
            "time": time.isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
        }
        for name, value in vars(record).items():
            if name not in _STANDARD_FIELDS:
                fields.setdefault(name, value)
        if record.exc_info:
            fields["exception"] = self.formatException(record.exc_info)
        return {name: _safe(name, value) for name, value in fields.items()}


class TextFormatter(JsonFormatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = self.fields(record)
        del fields["time"], fields["logger"], fields["pid"]
        words = [self.formatTime(record, "%H:%M:%S"), fields.pop("level"), fields.pop("message")]
        trace = str(fields.pop("exception", "")).splitlines()
        words += [f"{name}={json.dumps(v, ensure_ascii=False)}" for name, v in fields.items()]
        lines = [" ".join(map(str, words)), *(f"  | {line}" for line in trace)]
        return "\n".join(map(printable, lines))


def configure_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(TextFormatter() if sys.stderr.isatty() else JsonFormatter())
    # At lower levels, libraries log paths and frames, which contain codes and tokens.
    root_level = logging.ERROR if level == "error" else logging.WARNING
    logging.basicConfig(level=root_level, handlers=[handler], force=True)
    logging.getLogger("oichokabu").setLevel(level.upper())
    logging.captureWarnings(True)
