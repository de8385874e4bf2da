/** @import { Hand, Player, RoundSettled } from "../net/types.js" */
/** @import { Tenure } from "./cast.js" */

import { h } from "../base/dom.js";
import { numeral, signed, t } from "../base/i18n.js";
import { redraw } from "../base/mount.js";
import { dealMark, dealNote } from "../fairness/entry.js";
import { chip, nameTag } from "../table/chips.js";
import { cardFace } from "../table/hand.js";
import { backersOf, showdownOrder } from "../table/hands.js";
import { verdictOf } from "../table/story.js";
import { castOf } from "./cast.js";

/** The rounds that the reader has unfolded. Only these are drawn in full. @type {WeakSet<RoundSettled>} */
const unfolded = new WeakSet();

/** @param {RoundSettled[]} results @param {Player[]} players @param {number | null} viewer
 * @param {Tenure} [tenure] */
export function roundHistory(results, players, viewer, tenure) {
  if (!results.length) return h("p", { class: "note" }, t.ending.noRounds);
  return h(
    "div",
    { class: "history" },
    results.map((result) => entry(result, castOf(players, viewer, tenure, result.round))),
  );
}

/** @param {RoundSettled} result @param {ReturnType<typeof castOf>} cast */
function entry(result, cast) {
  const names = cast.map((player) => player.shown);
  const viewer = cast.findIndex((player) => player.own);
  /** @param {Event} event */
  function ontoggle({ target }) {
    if (target instanceof HTMLDetailsElement && target.open) unfolded.add(result);
    redraw();
  }
  return h(
    "details",
    { class: "fold ruled", key: `round-${result.round}`, ontoggle },
    h(
      "summary",
      null,
      h("span", null, t.ending.round(result.round)),
      h("span", { class: "note" }, t.ending.dealtBy, nameTag(names[result.dealer], names)),
      dealMark(result),
      viewer >= 0 && change(result.deltas[viewer]),
    ),
    unfolded.has(result) && [
      ...showdownOrder(result).map((hand) => shownHand(result, hand)),
      h(
        "ul",
        { class: "payments plain-list" },
        names.map((_, seat) => payment(result, names, seat)),
      ),
      dealNote(result),
    ],
  );
}

/** @param {number} delta */
const change = (delta) =>
  h("b", { class: ["change", delta > 0 && "gain", delta < 0 && "loss"] }, signed(delta));

/** @param {RoundSettled} result @param {Hand} hand */
function shownHand(result, hand) {
  const { line, detail } = verdictOf(result, hand);
  return h(
    "div",
    { class: "past-hand", key: hand },
    h("span", { class: "past-cards" }, result.hands[hand]?.cards.map(cardFace)),
    h(
      "div",
      null,
      h(
        "p",
        null,
        h("b", null, line),
        " ",
        backersOf(result, hand).map(({ seat, stake }) => chip(seat, stake)),
      ),
      hand !== "dealer" && h("p", { class: "note" }, detail),
    ),
  );
}

/** @param {RoundSettled} result @param {string[]} names @param {number} seat */
const payment = ({ deltas, scores }, names, seat) =>
  h(
    "li",
    null,
    chip(seat, ""),
    nameTag(names[seat], names),
    change(deltas[seat]),
    h("span", null, numeral(scores[seat])),
  );
