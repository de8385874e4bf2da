/** @import { Flaw } from "../net/types.js" */

import { fold } from "../base/controls.js";
import { openDialog } from "../base/dialog.js";
import { h } from "../base/dom.js";
import { guide, isolated, t } from "../base/i18n.js";

/** @param {Flaw} flaw */
export function flawText(flaw) {
  const { round, after_round } = flaw;
  if (round) return guide.replay.inRound(round, whatIsWrong(flaw));
  return after_round ? guide.replay.afterRound(after_round, whatIsWrong(flaw)) : whatIsWrong(flaw);
}

/** @param {Flaw} flaw */
function whatIsWrong({ subject, hand, position, names }) {
  const { flaws, flawsOf } = guide.replay;
  if (subject === "card") return flaws.card(hand === "dealer" ? null : hand, position ?? 1);
  if (!names.length || subject === "chain" || subject === "cut_off") return flaws[subject];
  return flawsOf[subject](t.start.names(names.map(isolated)));
}

/** @param {Flaw} flaw */
export const explainFlaw = (flaw) =>
  openDialog({
    title: () => guide.replay.flawed,
    content: () => [
      h("p", { class: "problem" }, flawText(flaw)),
      h("p", null, guide.replay.playsUpTo),
      fold(
        "details",
        guide.replay.forDevelopers,
        h("p", { class: "note", lang: "en" }, flaw.message),
      ),
    ],
  });

/** A record that checks out says so only when asked. @param {Flaw | null} flaw */
export const verdictLine = (flaw) =>
  flaw
    ? h("p", { class: "problem" }, flawText(flaw))
    : fold("check", t.fairness.check, h("p", { class: "note" }, guide.replay.verified));
