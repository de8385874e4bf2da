"""Finds URLs, e-mail addresses and phone numbers, and leaves scores, dates and prose alone."""

import re
from typing import Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["url", "email", "phone"]


class Contact(NamedTuple):
    kind: Kind
    text: str


_LABEL = r"(?<![a-z0-9])[a-z0-9][a-z0-9-]{0,62}"
_HOST = rf"{_LABEL}(?:\.{_LABEL}){{0,4}}"
_END = r"(?![a-z0-9])"
_OPEN, _CLOSE = r"[(\[{<「【]", r"[)\]}>」】]"
_SAID_DOT = rf" ?(?:{_OPEN} ?(?:\.|dot|ドット|どっと) ?{_CLOSE}|(?<= )dot(?= )|ドット|どっと) ?"
_LOOSE_DOT = rf"(?:{_SAID_DOT}| \. ?|[。・])"
_AT = rf" ?(?:@|{_OPEN} ?(?:at|@) ?{_CLOSE}|{_OPEN}?(?:アット|あっと)(?:マーク|まーく)?{_CLOSE}?) ?"

# The more an ending is also a word, the more the rest has to look like an address.
_LIKELY = "com|org|jp|net|io|xyz|biz|co(?!-)|ne|コム(?![ァ-ー])|こむ|ジェーピー|じぇーぴー"
_CODES = "ai|au|br|ca|cc|ch|cn|de|dev|edu|eu|fm|fr|gl|gov|hk|kr|ly|nl|ru|sg|tk|tv|tw|uk|vn"
_WORDS = (
    "app|bet|blog|casino|click|cloud|club|games|info|link|live|me|moe|online|page|shop|site|"
    "space|store|tech|tokyo|top|us|vip|website|work"
)
_AFTER_A_DOT = (
    rf"(?:\.(?:{_LIKELY}|(?-i:{_CODES}|{_WORDS}))"
    rf"|{_LOOSE_DOT}(?:{_LIKELY})|{_SAID_DOT}(?:{_CODES}|{_WORDS}|gg|ネット|ねっと)"
    rf"|[.。,] ?(?:com|org|jp)){_END}"
)
_MAILBOX = r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}"
_EMAILS = [
    rf"{_MAILBOX}@{_HOST}\.[a-z]{{2,}}",
    rf"{_MAILBOX}{_AT}{_HOST}{_AFTER_A_DOT}",
    rf"{_MAILBOX} at {_HOST}{_SAID_DOT}(?:{_LIKELY}){_END}",
    rf"{_MAILBOX}{_AT}(?:gmail|yahoo|icloud|outlook|hotmail|docomo|ezweb|softbank){_END}",
]
_URLS = [
    r"(?:h?ttps?|hxxps?|ftp) ?: ?/ ?/ ?[!-~]*|[a-z]{2,12}://[!-~]+",
    # A row of w is also how Japanese writes laughter.
    rf"(?<![a-z])www(?:\.|{_SAID_DOT}){_LABEL}(?:\.|{_LOOSE_DOT})[a-z]{{2,}}",
    rf"(?!(?:the|a) dot ){_HOST}{_AFTER_A_DOT}",
    rf"{_HOST}\.(?-i:[a-z]{{2}})/[a-z0-9@]+",
    rf"[ぁ-ヿ一-鿿]{{1,12}}\.(?:com|jp|net|org){_END}",
    r"(?<![\d.])(?:[12]\d\d(?:\.\d{1,3}){3}|\d{1,3}(?:\.\d{1,3}){3}(?::\d{2,5}|/))",
]

_GAP = r"(?: ?[-.・/_の,、] ?| ?[()] ?| )"
_PHONES = [
    rf"0{_GAP}?[5789]{_GAP}?0(?:{_GAP}?\d){{8}}",  # A Japanese mobile, however it is broken up.
    rf"0[1-9]\d{{0,3}}{_GAP}?\d{{1,4}}{_GAP}?\d{{3,4}}",
    r"\+ ?[1-9](?:[ .()]{0,2}\d){9,14}",
    r"\+[1-9][\d-]{7,14}\d{3}",
    r"[2-9]\d\d(?:\) ?|[-. ])\d{3}[-. ]\d{4}",
    r"(?!\d*0{5})[1-9]\d{9,10}",
]
_DIGITS = str.maketrans("〇○◯零一二三四五六七八九壱弐参‐‑‒–—―−ー〜~", "0000123456789123" + "-" * 10)
_FEWEST_DIGITS = 10
_DIGITS_IN_ORDER = ("0123456789", "1234567890", "9876543210")

_FLAGS = re.IGNORECASE | re.ASCII
_EMAIL, _URL = re.compile("|".join(_EMAILS), _FLAGS), re.compile("|".join(_URLS), _FLAGS)
_PHONE = re.compile(rf"(?<!\d)(?<!\d\.)(?:{'|'.join(_PHONES)})(?![\d%])", _FLAGS)
_SPACED_OUT = re.compile(r"(?<![!-~])[!-~](?: [!-~]){4,}(?![!-~])")


def find_contact(plain: str) -> Contact | None:
    """Takes text in its plain spelling."""
    line = " ".join(plain.split())
    closed_up = _SPACED_OUT.sub(lambda letters: letters[0].replace(" ", ""), line)
    if found := _EMAIL.search(closed_up):
        return Contact("email", found[0])
    if found := _URL.search(closed_up):
        return Contact("url", found[0])
    for found in _PHONE.finditer(line.translate(_DIGITS)):
        if sum(map(str.isdigit, found[0])) >= _FEWEST_DIGITS and found[0] not in _DIGITS_IN_ORDER:
            return Contact("phone", line[found.start() : found.end()])
    return None
