"""People's text: kept as typed, less whatever could disturb the text around it."""

import regex

from oichokabu.wire.errors import Refusal

MAX_NAME = 20
MAX_CHAT = 140

# Joiners and tags stay: emoji, flags and several scripts are spelled with them.
_CONTROL = regex.compile(
    r"(?V1)[[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]--[\u200c\u200d\U000e0020-\U000e007f]]"
)
_VISIBLE = regex.compile(r"[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]")
_CHARACTER = regex.compile(r"\X")
# The longest emoji has ten code points; beyond that it is a tower of accents.
_MAX_CODE_POINTS_PER_CHARACTER = 12


def readable_characters(text: str) -> list[str]:
    """The characters as a reader counts them, or none if nothing in the text can be seen."""
    kept = _CONTROL.sub("", text).strip()
    if not _VISIBLE.search(kept):
        return []
    return [found[:_MAX_CODE_POINTS_PER_CHARACTER] for found in _CHARACTER.findall(kept)]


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
