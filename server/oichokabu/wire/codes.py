"""Room codes, as the server writes them and as people type them."""

import re
import unicodedata

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 8
WATCH_CODE_LENGTH = 12

_LOOK_ALIKES = str.maketrans("OIL", "011")
_LINK = re.compile(r"/(?:R|W|WS)/([^/?#]*)/?(?:[?#].*)?$", re.DOTALL)
_LATIN_OR_DIGIT = re.compile("[0-9A-Z]")


def parse_code(text: str) -> str | None:
    """The invitation or watch code in what someone typed or pasted, a whole link included."""
    plain = unicodedata.normalize("NFKC", text).upper()
    link = _LINK.search(plain)
    typed = link[1] if link else plain.partition("?")[0]
    code = "".join(_LATIN_OR_DIGIT.findall(typed)).translate(_LOOK_ALIKES)
    well_formed = len(code) in (CODE_LENGTH, WATCH_CODE_LENGTH) and "U" not in code
    return code if well_formed else None


def is_watch_code(code: str) -> bool:
    return len(code) == WATCH_CODE_LENGTH
