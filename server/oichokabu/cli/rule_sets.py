"""The `--rules` option of the commands that study the game."""

import re
import unicodedata
from typing import Annotated, get_args, get_type_hints

import typer
from msgspec.structs import asdict, replace

from oichokabu.cli.options import fail
from oichokabu.game.rules import NAMED_RULES, Rules

RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="RULES",
        help="standard, kansai or strong_dealer, and any switches to change, "
        "as in kansai,ties=dealer,arashi=false.",
    ),
]

_NAMED: dict[str, Rules] = {str(name): rules for name, rules in NAMED_RULES.items()}
_ON_OFF = {"true": True, "false": False, "on": True, "off": False}


def parse_rules(text: str) -> Rules:
    plain = unicodedata.normalize("NFKC", text).lower().replace("-", "_")
    # Dropping JSON's punctuation lets a room's `rules` setting be pasted as it is.
    parts = re.findall(r"[\w=]+", re.sub(r'"?\s*[=:]\s*"?', "=", plain))
    rules = _NAMED[parts.pop(0)] if parts and parts[0] in _NAMED else Rules()
    for part in parts:
        switch, _, value = part.partition("=")
        rules = replace(rules, **{switch: _setting(switch, value)})
    return rules


def describe_rules(rules: Rules) -> str:
    """In the form that `parse_rules` reads."""
    for name, named in NAMED_RULES.items():
        if rules == named:
            return name
    changed = asdict(rules).items() - asdict(Rules()).items()
    return ",".join(f"{switch}={str(value).lower()}" for switch, value in sorted(changed))


def _setting(switch: str, value: str) -> str | bool:
    kinds = get_type_hints(Rules)
    if switch not in kinds:
        fail(
            f"Bad value for --rules: {switch!r}. Start with one of {', '.join(NAMED_RULES)}, "
            f"or set the switches {', '.join(kinds)}.",
            status=2,
        )
    words: dict[str, str | bool] = {word: word for word in get_args(kinds[switch])} or {**_ON_OFF}
    if value not in words:
        fail(f"Bad value for --rules: {switch} is one of {', '.join(words)}.", status=2)
    return words[value]
