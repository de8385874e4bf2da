"""Reduces the many ways of typing a text to one, for the filter to search. It is never stored."""

import unicodedata

import regex

_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_ACCENTS = regex.compile(r"(?<=[\x20-\x7e])\p{M}+")
# NFKC would part a free-standing voicing mark from its kana with a space.
_VOICING = str.maketrans("゛゜", "\u3099\u309a")


def plain_spelling(text: str) -> str:
    """Removes differences of width, accents and invisible characters. Case and kana are kept."""
    apart = unicodedata.normalize("NFKD", _UNSEEN.sub("", text).translate(_VOICING))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", apart))
