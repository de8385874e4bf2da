"""One spelling for the many ways to type the same thing. It is searched, and never stored."""

import unicodedata

import regex

_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_ACCENTS = regex.compile(r"(?<=[\x20-\x7e])\p{M}+")
# NFKC would part a free-standing voicing mark from its kana with a space.
_VOICING = str.maketrans("゛゜", "\u3099\u309a")


def plain_spelling(text: str) -> str:
    """Without widths, accents and invisible characters. Case and the kind of kana are kept."""
    apart = unicodedata.normalize("NFKD", _UNSEEN.sub("", text).translate(_VOICING))
    return unicodedata.normalize("NFC", _ACCENTS.sub("", apart))
