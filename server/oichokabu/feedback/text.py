"""Checks the length of what people write, and the content of what will be public."""

import re
from typing import Literal, TypeAlias

from oichokabu.feedback.contacts import find_contact
from oichokabu.feedback.spelling import plain_spelling
from oichokabu.feedback.words import WordList
from oichokabu.wire.text import MAX_NAME, readable_characters

# In code points, of up to four bytes each, so that any text within its limit fits into a body.
MAX_COMMENT = 500
MAX_REPORT = 1000
_MAX_COMMENT_LINES = 12

Reason: TypeAlias = Literal[
    "empty", "too_long", "url", "email", "phone", "abusive", "comment_gone", "thread_full"
]
_MESSAGES: dict[Reason, str] = {
    "empty": "There is nothing to read in it.",
    "too_long": "It is too long.",
    "url": "It holds a URL.",
    "email": "It holds an e-mail address.",
    "phone": "It holds a phone number.",
    "abusive": "It holds an abusive word.",
    "comment_gone": "There is no such comment to reply to.",
    "thread_full": "That comment takes no more replies.",
}


class Refused(Exception):
    """`found` is the part of the text at fault, if one is."""

    def __init__(self, reason: Reason, field: str, found: str = "") -> None:
        super().__init__(_MESSAGES[reason])
        self.reason = reason
        self.field = field
        self.found = found


def clean_report(text: str) -> str:
    return _clean(text, MAX_REPORT)


def clean_comment(text: str, words: WordList) -> str:
    # Further lines are run together, so that no comment pushes the others off the screen.
    *lines, rest = _clean(text, MAX_COMMENT).split("\n", _MAX_COMMENT_LINES - 1)
    return _fit_for_public("\n".join([*lines, re.sub(r"\n+", " ", rest)]), "text", words)


def clean_nickname(name: str, words: WordList) -> str:
    characters = readable_characters(name)
    if len(characters) > MAX_NAME:
        raise Refused("too_long", "name")
    return _fit_for_public("".join(characters), "name", words)


def _clean(text: str, most: int) -> str:
    lines = ["".join(readable_characters(line)) for line in text.replace("\t", " ").splitlines()]
    kept = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
    if not kept:
        raise Refused("empty", "text")
    if len(kept) > most:
        raise Refused("too_long", "text")
    return kept


def _fit_for_public(text: str, field: str, words: WordList) -> str:
    plain = plain_spelling(text)
    if contact := find_contact(plain):
        raise Refused(contact.kind, field, contact.text)
    if word := words.find(plain):
        raise Refused("abusive", field, word)
    return text
