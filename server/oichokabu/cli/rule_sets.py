"""The `--rules` option of the commands that study the game."""

import json
import re
import unicodedata
from typing import Annotated

import typer
from msgspec.structs import asdict, replace

from oichokabu.cli.options import fail
from oichokabu.game.rules import NAMED_RULES, SWITCHES, Rules, SwitchValue

RulesOption = Annotated[
    str,
    typer.Option(
        "--rules",
        metavar="RULES",
        help=f"One of {', '.join(NAMED_RULES)}, and any switches to change, "
        "as in kansai,ties=dealer,arashi=false.",
    ),
]

_NAMED: dict[str, Rules] = {str(name): rules for name, rules in NAMED_RULES.items()}
_WORDS: dict[str, SwitchValue] = {"true": True, "false": False, "on": True, "off": False}


def parse_rules(text: str) -> Rules:
    plain = unicodedata.normalize("NFKC", text).lower().replace("-", "_")
    # Dropping JSON's punctuation lets a room's `rules` setting be pasted as it is.
    parts = re.findall(r"[\w=]+", re.sub(r'"?\s*[=:]\s*"?', "=", plain))
    rules = _NAMED[parts.pop(0)] if parts and parts[0] in _NAMED else Rules()
    for part in parts:
        switch, _, value = part.partition("=")
        rules = replace(rules, **{switch: _switch_value(switch, value)})
    return rules


def describe_rules(rules: Rules) -> str:
    """The rules as text that `parse_rules` can read back."""
    for name, named in NAMED_RULES.items():
        if rules == named:
            return name
    changed = asdict(rules).items() - asdict(Rules()).items()
    return ",".join(f"{switch}={str(value).lower()}" for switch, value in sorted(changed))


def _switch_value(name: str, text: str) -> SwitchValue:
    if not (switch := SWITCHES.get(name)):
        fail(
            f"Bad value for --rules: {name!r}. Start with one of {', '.join(NAMED_RULES)}, "
            f"or set the switches {', '.join(SWITCHES)}.",
            status=2,
        )
    words = {json.dumps(value).strip('"'): value for value in switch.values}
    words = _WORDS if type(switch.default) is bool else words
    numbers = {str(number): number for number in switch.numbers or ()}
    if text not in words and text not in numbers:
        span = [f"{switch.numbers[0]} to {switch.numbers[-1]}"] if switch.numbers else []
        fail(f"Bad value for --rules: {name} is one of {', '.join([*words, *span])}.", status=2)
    return {**words, **numbers}[text]
