"""Finds URLs, e-mail addresses and phone numbers, and leaves scores, dates and prose alone.

We undo the usual disguises, and then let libraries do the finding. Doubtful cases are allowed.
"""

import re
from typing import Literal, NamedTuple, TypeAlias

from linkify_it import LinkifyIt
from linkify_it.tlds import TLDS
from phonenumbers import Leniency, PhoneNumberMatcher

Kind: TypeAlias = Literal["url", "email", "phone"]


class Contact(NamedTuple):
    kind: Kind
    text: str


_OPEN, _CLOSE = r"[(\[{<「【]", r"[)\]}>」】]"
_SURE_ENDINGS = "com|org|jp|net|xyz|biz"
_PROVIDERS = "gmail|yahoo|icloud|outlook|hotmail|docomo|ezweb|softbank"
_DISGUISES = [
    (re.compile(pattern, re.IGNORECASE | re.ASCII), plain)
    for pattern, plain in [
        (r"(?:h?tt|hxx)(ps?) ?: ?/ ?/ ?", r" htt\1://"),
        (rf" ?{_OPEN} ?(?:\.|dot|ドット|どっと) ?{_CLOSE} ?", "."),
        (r"(?<=\w)(?<!\bthe)(?<!\ba)(?: dot | ?(?:ドット|どっと) ?| \. ?)", "."),
        (r"\.(?:コム(?![ァ-ー])|こむ)", ".com"),
        (r"\.(?:ネット|ねっと)", ".net"),
        (r"\.(?:ジェーピー|じぇーぴー)", ".jp"),
        # "Good game. Com is too strong" goes on as a sentence; an address stops, or has a path.
        (r"(?<=\w)(?:[.,] |[,。・] ?)(?=(?:com|org|jp)(?:/|$|(?-i:(?<=[a-z]))[^ -~]))", "."),
        (rf"(?<=\w) ?(?:{_OPEN} ?(?:at|@) ?{_CLOSE}|(?<= )@ |(?:アット|あっと)(?:マーク)?) ?", "@"),
        (rf"(?<=\w)@({_PROVIDERS})(?![\w.])", r"@\1.com"),
        (rf"[ぁ-ヿ一-鿿](?=\.(?:{_SURE_ENDINGS})\b)", "x"),
        # linkify needs a space where Japanese has none.
        (r"[^ -~]+", " "),
    ]
]
_SAID_AT = re.compile(r"(?<=\w) at (?=[\w-]+ dot )", re.IGNORECASE)
_SPACED_OUT = re.compile(r"(?<![!-~])[!-~](?: [!-~]){4,}(?![!-~])")
_LINKS = LinkifyIt(options={"fuzzy_ip": True}).tlds(TLDS)
# Endings that people also write after a full stop without a space, or that name a kind of file.
_ALSO_WORDS = re.compile(
    "ad|ai|am|an|as|at|be|by|do|gg|ha|how|id|im|in|is|it|lol|ma|md|my|new|no|now|one|play|pm|py|sh|"
    "so|to|wow|you|best|day|fun|game|here|hot|like|love|next|plus|read|review|wtf|zip"
)

_REGIONS = ("JP", "US", "GB", "FR", "CN", "KR")
_DIGITS = str.maketrans("〇○◯零一二三四五六七八九壱弐参‐‑‒–—―−ー〜~", "0000123456789123" + "-" * 10)
_BROKEN_UP_MOBILE = re.compile(
    r"(?<![\d.])0\D{0,3}[5789]\D{0,3}0(?:[-.・/_の,、() ]{0,3}\d){8}(?!\d)"
)
_FEWEST_DIGITS = 10
_NO_NUMBER = re.compile(r"0?1234567890?|9876543210|.*0{5}.*")


def find_contact(plain: str) -> Contact | None:
    """The text must have been through `plain_spelling`."""
    line = " ".join(plain.split())
    return _find_link(line) or _find_phone(line)


def _find_link(line: str) -> Contact | None:
    line = _SAID_AT.sub("@", _SPACED_OUT.sub(lambda letters: letters[0].replace(" ", ""), line))
    for disguise, plain in _DISGUISES:
        line = disguise.sub(plain, line)
    for link in _LINKS.match(line) or []:
        if link.schema == "mailto:":
            return Contact("email", link.raw)
        if link.schema or not _may_be_prose(link.raw):
            return Contact("url", link.raw)
    return None


def _may_be_prose(name: str) -> bool:
    """Whether a name without a scheme, such as "fun.it", may be words with a space missing."""
    ending = name.rpartition(".")[2]
    if re.search(rf"[/:]|^www\.|\.(?:{_SURE_ENDINGS})$", name, re.IGNORECASE):
        return False
    if ending.isdigit():
        return len(name.partition(".")[0]) < 3  # A version, or scores.
    return bool(_ALSO_WORDS.fullmatch(ending.lower()))


def _find_phone(line: str) -> Contact | None:
    digits = line.translate(_DIGITS)
    if sum(map(str.isdigit, digits)) < _FEWEST_DIGITS:
        return None
    if found := _BROKEN_UP_MOBILE.search(digits):
        return Contact("phone", line[found.start() : found.end()])
    digits = re.sub(r"(?<=\d)[・/_の](?=\d{3})|[^ -~]", "-", digits)
    for region in _REGIONS:
        # Exact grouping tells "302 825 3712" from the scores "30 28 25 37 12".
        for match in PhoneNumberMatcher(digits, region, Leniency.EXACT_GROUPING, max_tries=20):
            enough = sum(map(str.isdigit, match.raw_string)) >= _FEWEST_DIGITS
            decimals = digits.endswith("0.", 0, match.start)
            if enough and not decimals and not _NO_NUMBER.fullmatch(match.raw_string):
                return Contact("phone", line[match.start : match.end])
    return None
