import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { strings } from "../base/i18n.js";

/** What each release brings for players, newest first. */
const notes = strings(
  {
    "1.0.0": [
      "The first release. Play Oicho-Kabu with friends by sending them a link, with no account.",
      "CPUs of three strengths fill empty seats, and anyone can watch.",
      "Play with hanafuda, kabufuda or playing cards, by standard, Kansai or your own rules.",
      "Ask for a hint, and see afterwards what was luck and what was skill.",
      "Replay a finished match, and check that its deals were fair.",
      "If your connection drops, come back and carry on from your seat.",
    ],
  },
  {
    "1.0.0": [
      "おいちょかぶを公開しました。リンクを送るだけで、登録なしで友だちと遊べます。",
      "空いた席には、強さを3段階から選べるCPUが入ります。観戦もできます。",
      "札は花札・株札・トランプの3種類。ルールは標準や関西風のほか、自分でも決められます。",
      "迷ったときはヒントを見られます。勝負のあとは、運と実力を分けて振り返れます。",
      "終わった対戦はリプレイで見直せます。札が公正に配られたかも確かめられます。",
      "通信が切れても、同じ席に戻って続きから遊べます。",
    ],
  },
);

/** @param {{ version: string, notes: string }} t */
export function openReleaseNotes(t) {
  const release = (/** @type {keyof typeof notes} */ version) => [
    h("h3", null, `${t.version} ${version}`),
    h("ul", { class: "points" }, ...notes[version].map((note) => h("li", null, note))),
  ];
  const versions = /** @type {(keyof typeof notes)[]} */ (Object.keys(notes));
  openDialog({ title: () => t.notes, content: () => versions.map(release) });
}
