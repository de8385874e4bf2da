"""Finds listed words however they are spelled, but not inside innocent ones.

Japanese has no spaces, so a word in kana ends where the script changes or a particle follows.
"""

from importlib.resources import files
from itertools import groupby
from pathlib import Path

import regex

from oichokabu.feedback.spelling import plain_spelling

_HIRAGANA, _KATAKANA = "[ぁ-ゖ]", "[ァ-ヺー]"
_KANA_ONLY = regex.compile(f"(?:{_HIRAGANA}|{_KATAKANA})+")
_JAPANESE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]")
_TO_HIRAGANA = {code + 0x60: code for code in range(ord("ぁ"), ord("ゖ") + 1)}
_TO_KATAKANA = {hiragana: katakana for katakana, hiragana in _TO_HIRAGANA.items()}
_LOOK_ALIKES = {"a": "a@*а", "e": "e3*е", "i": "i1!*і", "o": "o0*о", "s": "s$", "u": "u*"}
_GAP = r"[\s.・*_/-]{1,3}"
_LETTER = r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{Hangul}]"

# Particles count only in hiragana: in katakana they are syllables of a longer word.
_PARTICLES_BEFORE = "は|が|も|の|な|って|から|とか"
_PARTICLES_AFTER = "だ|か|が|は|の|な|を|です|って|じゃ|ども|すぎ|みたい|ばっか"
# These count only at the end of a sentence: in いじわる, わ is a syllable.
_PARTICLES_AFTER += f"|(?:[ねよめやぞわ][なんろ]?)++(?!{_HIRAGANA})"
_WORDS_BEFORE = (
    "おまえ おまえら てめえ あんた こいつ あいつ やつ みんな "
    "まじ まじで ほんと ほんとに ほんとうに はやく くそ"
)
_WORDS_AFTER = "やろう やろー たれ もの げー んだ"


def default_list() -> str:
    return (files("oichokabu.feedback") / "words.txt").read_text("utf-8")


class WordList:
    """Reads the format that words.txt explains."""

    def __init__(self, source: str) -> None:
        lines = [line.partition("#")[0] for line in plain_spelling(source).lower().splitlines()]
        entries = [entry.strip() for line in lines for entry in regex.split("[,、]", line)]
        words = [entry for entry in entries if entry.strip("*") and not entry.startswith("!")]
        innocent = [entry[1:].strip() for entry in entries if entry.startswith("!")]
        self._innocent = _any_of([_spelled(phrase) for phrase in innocent if phrase])
        self._abusive = _any_of(_patterns(words))

    @classmethod
    def load(cls, path: Path | None) -> "WordList":
        return cls(path.read_text("utf-8-sig") if path else default_list())

    def find(self, plain: str) -> str | None:
        """The first listed word in a text, which must be in its plain spelling."""
        excused = [found.span() for found in self._innocent.finditer(plain, overlapped=True)]
        for found in self._abusive.finditer(plain):
            if not any(start <= found.start() < end for start, end in excused):
                return found[0]
        return None


def _any_of(patterns: list[str]) -> regex.Pattern[str]:
    return regex.compile("|".join(patterns) or "(?!)", regex.IGNORECASE)


def _patterns(words: list[str]) -> list[str]:
    kana = [word for word in words if _KANA_ONLY.fullmatch(word)]
    patterns = [_in_kana(kana)] if kana else []
    for word in words:
        stem = word.strip("*")
        if word not in kana:
            open_start = word.startswith("*") or _JAPANESE.search(word)
            open_end = word.endswith("*") or _JAPANESE.search(word)
            start = "" if open_start else f"(?<!{_LETTER})"
            patterns.append(start + _spelled(stem) + ("" if open_end else f"(?:e?s)?(?!{_LETTER})"))
        patterns.append(rf"(?<!\w){_GAP.join(map(_either, stem))}(?!\w)")
    return patterns


def _in_kana(words: list[str]) -> str:
    """One or more of the words in a row, with the edge of a word at each end."""
    listed, before, after = (
        "|".join(map(_spelled, sorted(group, key=len, reverse=True)))
        for group in (words, _WORDS_BEFORE.split(), _WORDS_AFTER.split())
    )
    edge = f"(?!(?<={_HIRAGANA}){_HIRAGANA}|(?<={_KATAKANA}){_KATAKANA})"
    # After a noun, が is the particle.
    start = f"(?!(?<=\\w)が)(?:{edge}|(?<={_PARTICLES_BEFORE}|{before}))"
    end = f"[ーっッぁぃぅぇぉァィゥェォ]*+(?:{edge}|(?={_PARTICLES_AFTER}|{after}))"
    return f"{start}(?:{listed}){{1,8}}{end}"


def _spelled(word: str) -> str:
    """A pattern for the word, in which a Latin letter or ー may be repeated, as in "fuuun"."""
    pattern = ""
    for letter, run in groupby(word):
        more = "," if letter.isascii() or letter == "ー" else ""
        pattern += f"{_either(letter)}{{{len(list(run))}{more}}}"
    return pattern


def _either(letter: str) -> str:
    kana = letter.translate(_TO_HIRAGANA) + letter.translate(_TO_KATAKANA)
    return f"[{regex.escape(_LOOK_ALIKES.get(letter, kana), special_only=False)}]"
