"""The titles and descriptions that chat apps and search engines show for our links."""

from typing import Literal, NamedTuple

Kind = Literal["start", "invitation", "watch", "replay"]


class Preview(NamedTuple):
    title: str
    description: str


_PREVIEWS: dict[Kind, dict[str, Preview]] = {
    "start": {
        "ja": Preview(
            "おいちょかぶ",
            "9に近いほうが勝ち。友だちやCPUと、登録なしでブラウザからすぐ遊べます。",
        ),
        "en": Preview(
            "Oicho-Kabu",
            "The Japanese card game of getting closest to nine. "
            "Play with friends or CPUs in your browser, with no account.",
        ),
    },
    "invitation": {
        "ja": Preview(
            "おいちょかぶのお誘いです",
            "リンクを開いて名前を入れるだけで、いっしょに遊べます。登録はいりません。",
        ),
        "en": Preview(
            "You're invited to play Oicho-Kabu",
            "Open the link, type a name and take a seat. No account needed.",
        ),
    },
    "watch": {
        "ja": Preview("おいちょかぶを観戦", "対局のようすをリアルタイムで見られます。"),
        "en": Preview("Watch Oicho-Kabu", "Follow this table live."),
    },
    "replay": {
        "ja": Preview("おいちょかぶのリプレイ", "対局を一手ずつ振り返れます。"),
        "en": Preview("An Oicho-Kabu replay", "Step through a match, move by move."),
    },
}


def preview(kind: Kind, language: str | None) -> Preview:
    """In both languages where the reader's is unknown."""
    if language:
        return _PREVIEWS[kind][language]
    ja, en = _PREVIEWS[kind]["ja"], _PREVIEWS[kind]["en"]
    return Preview(f"{ja.title} / {en.title}", f"{ja.description} {en.description}")
