/** @import { Flaw } from "../net/types.js" */

import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { t } from "../base/i18n.js";

/** @param {Flaw} flaw */
export function flawText({ round, subject, hand, position }) {
  const { flaws } = t.replay;
  const what =
    subject === "card"
      ? flaws.card(hand === "dealer" ? null : hand, position ?? 1)
      : flaws[subject];
  return round ? t.replay.inRound(round, what) : what;
}

/** @param {Flaw} flaw */
export const explainFlaw = (flaw) =>
  openDialog({
    title: () => t.replay.flawed,
    content: () => [
      h("p", { class: "problem" }, flawText(flaw)),
      h("p", null, t.replay.playsUpTo),
      h("p", { class: "note", lang: "en" }, flaw.message),
    ],
  });

/** @param {Flaw | null} flaw */
export const verdictLine = (flaw) =>
  h("p", { class: flaw ? "problem" : "note" }, flaw ? flawText(flaw) : t.replay.verified);
