"""The crowd's names, scores and ranks, worked out from its picks."""

from collections import Counter
from functools import cached_property
from heapq import nsmallest
from zlib import crc32

from msgspec.structs import replace

from oichokabu.game.events import RoundSettled
from oichokabu.game.hands import HandValue
from oichokabu.game.rules import Rules
from oichokabu.game.showdown import play_out_field
from oichokabu.hub.viewer import Viewer, encode_frame
from oichokabu.store.picks import Picker
from oichokabu.wire.crowd import CrowdRank, CrowdResult, CrowdScore

_TOP = 10
# These are Japanese words in Latin letters, each with an emoji that old phones can show.
_MASCOTS = (
    "🦊 Kitsune,🐱 Neko,🐰 Usagi,🐼 Panda,🐻 Kuma,🐯 Tora,🐢 Kame,🐳 Kujira,🐬 Iruka,🐧 Pengin,"
    "🐨 Koara,🦉 Fukuro,🐤 Hiyoko,🐑 Hitsuji,🦒 Kirin,🦦 Rakko,🐉 Ryu,🌸 Sakura,🍁 Momiji,🎍 Take,"
    "🌻 Himawari,🌙 Tsuki,⭐ Hoshi,🌈 Niji,⛄ Yuki,🗻 Fuji,🌊 Nami,🎆 Hanabi,🍡 Dango,🍙 Onigiri,"
    "🍣 Sushi,🍜 Ramen,🍵 Matcha,🍊 Mikan,🍓 Ichigo,🍎 Ringo,🍉 Suika,🍈 Meron,🌰 Kuri,🍮 Purin"
)
_NAMES = _MASCOTS.split(",")


def name_of(viewer: str, number: int) -> str:
    """The name is unique, because each viewer in a crowd has a different number."""
    return f"{_NAMES[crc32(viewer.encode()) % len(_NAMES)]} {number}"


class CrowdScores:
    """The scores after the last of `results`. Add every picker before asking for a frame."""

    def __init__(self, results: tuple[RoundSettled, ...], rules: Rules) -> None:
        self.round = len(results)
        fields = [play_out_field(result, rules) for result in results]
        self._field = fields[-1]
        self._pays: list[dict[str, int]] = [
            {"-": 0, **{hand: pays for hand, (_, pays) in field.items()}} for field in fields
        ]
        self._scores: dict[str, tuple[int, int]] = {}

    def add(self, picker: Picker) -> None:
        if picks := picker.picks[: self.round].rstrip("-"):
            score = sum(map(dict.__getitem__, self._pays, picks))
            self._scores[picker.id] = score, picker.number

    def frame_for(self, viewer: Viewer) -> bytes:
        you = None
        if found := self._scores.get(viewer.crowd_id):
            score, number = found
            you = CrowdRank(name_of(viewer.crowd_id, number), score, self._ranks[score])
        return encode_frame(replace(self._result, you=you))

    @cached_property
    def _ranks(self) -> dict[int, int]:
        ranks, ahead = {}, 0
        counts = Counter(score for score, _ in self._scores.values())
        for score in sorted(counts, reverse=True):
            ranks[score] = ahead + 1
            ahead += counts[score]
        return ranks

    @cached_property
    def _result(self) -> CrowdResult:
        # Among equal scores, the viewer who joined first is listed first.
        best = nsmallest(_TOP, ((-score, n, id) for id, (score, n) in self._scores.items()))
        shown = {hand: each for hand, (each, _) in self._field.items()}
        return CrowdResult(
            round=self.round,
            pays=tuple(pays for _, pays in self._field.values()),
            hands={hand: each.cards for hand, each in shown.items()},
            values={hand: HandValue(each.points, each.yaku) for hand, each in shown.items()},
            top=tuple(CrowdScore(name_of(id, number), -score) for score, number, id in best),
            players=len(self._scores),
            you=None,
        )
