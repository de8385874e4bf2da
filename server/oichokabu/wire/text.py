"""People's text. It is kept as typed, except for what could disturb the text around it."""

import unicodedata
from functools import lru_cache

import regex
from confusable_homoglyphs.confusables import is_confusable

from oichokabu.wire.errors import Refusal

MAX_NAME = 20
MAX_CHAT = 140

# Joiners and tags stay: emoji, flags and several scripts are spelled with them.
_CONTROL = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]--[\u200c\u200d\U000e0020-\U000e007f]]"
)
# Unicode calls the last four symbols, not ignorable, but each is drawn as a blank.
_UNSEEN = r"\s\p{Default_Ignorable_Code_Point}\u2800\U0001d159\U00013441\U00013442"
_INVISIBLE = regex.compile(f"[{_UNSEEN}]")
_VISIBLE = regex.compile(rf"[^{_UNSEEN}\p{{M}}]")
_CHARACTER = regex.compile(r"\X")
# The longest emoji has ten code points; beyond that it is a tower of accents.
_MAX_CODE_POINTS_PER_CHARACTER = 12


def readable_characters(text: str) -> list[str]:
    """The characters as a reader counts them, or none if nothing in the text can be seen."""
    kept = _CONTROL.sub("", text).strip()
    if not _VISIBLE.search(kept):
        return []
    return [found[:_MAX_CODE_POINTS_PER_CHARACTER] for found in _CHARACTER.findall(kept)]


@lru_cache(maxsize=4096)
def appearances(name: str) -> frozenset[str]:
    """Two names can pass for each other if they share one of these."""
    plain = unicodedata.normalize("NFKD", _INVISIBLE.sub("", name))
    # Both cases are tried, because a capital I looks like l, and is also the capital of i.
    spellings = ("".join(map(_prototype, text)) for text in (plain, plain.casefold()))
    return frozenset(unicodedata.normalize("NFKD", text).casefold() for text in spellings)


@lru_cache(maxsize=4096)
def _prototype(character: str) -> str:
    """What Unicode's table of confusables maps a character to."""
    alike = _look_alikes(character)
    # The library lists each pair both ways round. A prototype has many look-alikes, and each of
    # those has only the prototype; of a lone pair, either will do.
    if len(alike) != 1:
        return character
    lone_pair = len(alike[0]) == 1 and len(_look_alikes(alike[0])) == 1
    return min(character, alike[0]) if lone_pair else alike[0]


def _look_alikes(character: str) -> list[str]:
    found = is_confusable(character, greedy=True)
    return [each["c"].strip("\u200e") for each in found[0]["homoglyphs"]] if found else []


def clean_name(name: str) -> str:
    characters = readable_characters(name)
    if not characters:
        raise Refusal("bad_message", "The name is empty.", "name_empty")
    if len(characters) > MAX_NAME:
        raise Refusal("bad_message", f"A name has at most {MAX_NAME} characters.", "name_too_long")
    return "".join(characters)


def clean_chat(text: str) -> str:
    characters = readable_characters(text.replace("\n", " "))
    if not characters:
        raise Refusal("bad_message", "The message is empty.", "text_empty")
    if len(characters) > MAX_CHAT:
        message = f"A message has at most {MAX_CHAT} characters."
        raise Refusal("bad_message", message, "text_too_long")
    return "".join(characters)
